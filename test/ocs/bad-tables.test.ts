import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { eventWords } from '../../src/campaign/event-words.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { closeTurn } from '../../src/campaign/turn.ts';
import { range } from '../../src/kernel/lists.ts';
import { TableFaults } from '../../src/kernel/table.ts';
import { loadGame } from '../../src/ocs/load-game.ts';
import { table } from '../campaign/play.ts';
import { editedFiles } from '../support/game-files.ts';
import { smolensk } from '../support/games.ts';

const refuses = (game) => (name, message, change) =>
  expect(() => loadGame(editedFiles(game, (files) => change(files[name], files)))).toThrow(
    `${name}: ${message}`,
  );

const renamed = (rows, from, to) => {
  Object.defineProperty(rows, to, { value: rows[from], enumerable: true });
  delete rows[from];
};

describe('a mistake in a table names table, row and cause', () => {
  it.each([
    ['weather', 'row Oct 12-19: has 7 cells for 8 columns', (t) => t.rows['Oct 12-19'].pop()],
    ['weather', 'row Oct 12-19: there is a gap: nothing covers 4', (t) => (t.rows['Oct 12-19'][0] = '1-3')],
    ['weather', 'row Oct 12-19: 1-5 and 5-6 overlap at 5', (t) => (t.rows['Oct 12-19'][0] = '1-5')],
    ['weather', '12 Nov 1941 has no weather row', (t) => delete t.rows['Nov 12-15']],
    ['weather', 'Mod Freeze: unknown water "pond"', (t) => (t.grounds[4].frozen = ['pond'])],
    ['axis/supply', 'row 4-5: has 14 cells for 13 columns', (t) => t.rows['4-5'].push(1)],
    ['axis/supply', 'rows: there is a gap: nothing covers 9', (t) => delete t.rows['9-10']],
    ['axis/supply', 'status: unknown row "dak"', (t) => (t.status.rows.dak = [1, 1, 1, 1, 1])],
    ['axis/supply', 'row 4-5: column 1 or less: "two" is not a number', (t) => (t.rows['4-5'][0] = 'two')],
    ['axis/repls', 'rows: there is a gap: nothing covers 2', (t) => delete t.rows[2]],
    ['axis/caps', 'row from: nothing covers the first turn', (t) => (t.from[0] = '1941-11')],
    ['axis/caps', 'Black Sea: unknown fact "odessa"', (t) => (t.seas[0].needs = ['odessa'])],
  ])('in Case Blue, %s: %s', refuses('case-blue'));

  it.each([
    ['game', 'calendar: a game can last 10 years at most', (t) => (t.calendar.last = '9999-01-01')],
    ['game', 'calendar: 1944-02-28 is not a turn', (t) => (t.calendar.without = ['1944-02-28'])],
    ['game', 'there is more than one side "axis"', (t) => t.sides.push('axis')],
    ['game', 'sides: 0: "constructor" is a reserved word', (t) => (t.sides[0] = 'constructor')],
    ['game', 'lacks: a list can have 500 entries at most', (t) => (t.lacks = range(0, 500).map(String))],
    ['game', 'name: "" should not be empty', (t) => (t.name = ' ')],
    ['weather', 'columns: there is more than one for the ground Dry', (t) => (t.columns[1] = 'dry')],
    ['weather', 'there is more than one ground "Mud"', (t) => (t.grounds[3].name = 'Mud')],
    ['weather', 'row Sept 26-Oct 1: has 4 cells for 0 columns', (t) => delete t.columns],
    ['weather', 'row Mud: a row for a ground can give only the flight', (t) => (t.rows.Mud = t.rows.March)],
    ['weather', 'streaks: River ice: turns: 0 should be from 1 to 99', (t) => (t.streaks[0].turns = 0)],
    ['weather-flight', 'there is more than one row for "dry"', (t) => (t.rows.dry = t.rows.Mud)],
    ['axis/supply', 'this table is empty', (_, files) => (files['axis/supply'] = null)],
    ['axis/supply', 'this table is missing', (_, files) => delete files['axis/supply']],
    ['axis/suply', 'nothing in the game names this table', (_, files) => (files['axis/suply'] = {})],
    ['axis/supply', 'rows: "__proto__" is a reserved word', (t) => renamed(t.rows, '2-3', '__proto__')],
    [
      'axis/supply',
      'rows: 4-5 and 2-99999999999 overlap at 4',
      (t) => renamed(t.rows, '2-3', '2-99999999999'),
    ],
    [
      'axis/supply',
      'row 2-3: column Cities: 1e+300 is beyond the limit of 999',
      (t) => (t.rows['2-3'][0] = 1e300),
    ],
    [
      'axis/supply',
      'row 2-3: column Cities: 0.3 is not in wholes or quarters',
      (t) => (t.rows['2-3'][0] = 0.3),
    ],
    ['axis/supply', 'dice: "1000d6" is not like 1d6', (t) => (t.dice = '1000d6')],
    ['axis/supply', 'only repls can have "allocation"', (t) => (t.allocation = { rows: { '1-6': 'map' } })],
    ['axis/repls', 'row 5-7: column Pax: 100 is beyond the limit of 99', (t) => (t.rows['5-7'][0] = 100)],
    ['axis/repls', 'there is more than one column "pax"', (t) => (t.columns[1] = 'PAX')],
    ['axis/repls', '"constructor" is a reserved word', (t) => (t.columns[0] = 'Constructor')],
    [
      'soviet/supply',
      'modifiers: item 1: value: 1000000 should be from -99 to 99',
      (t) => (t.modifiers[0].value = 1e6),
    ],
    ['axis/panzer-losses', 'when: "to" (1943-10-01) is before "from"', (t) => (t.when.from = '1943-10-05')],
    ['axis/panzer-losses', 'row 2-6: column Result: the cell is empty', (t) => (t.rows['2-6'] = [''])],
    [
      'event-check',
      'there are several columns, so "status" or "from" must pick one',
      (t) => t.columns.push('More'),
    ],
    ['axis/side', 'step special-repls: unknown earlier step "repls"', (t) => t.steps.reverse()],
  ])('in The Third Winter, %s: %s', refuses('third-winter'));
});

it('reads the dashes of a table that was pasted from a PDF', () => {
  const game = loadGame(
    editedFiles('smolensk', ({ weather, 'axis/repls': repls }) => {
      weather.rows = { 'July 8–Sept 8': [1, '2–6'] };
      renamed(repls.rows, '11-12', '11 – 12');
      repls.rows[8][0] = '—';
    }),
  );
  const results = (played) =>
    table({ game: played })
      .playTo('1941-09-08')
      .state.records.map(({ events }) => events);
  expect(results(game)).toEqual(results(smolensk));
});

it('refuses a game with any one value spoiled, or else plays it', () => {
  const places = (part, path) =>
    Object.entries(part).flatMap(([key, value]) => [
      [...path, key],
      ...(typeof value === 'object' && value !== null ? places(value, [...path, key]) : []),
    ]);
  const rolled = Object.entries(editedFiles('third-winter', () => {})).filter(
    ([name]) => !/terrain|rebuild/.test(name),
  );
  const paths = fc.constantFrom(...places(Object.fromEntries(rolled), []));
  const values = fc.constantFrom(
    undefined,
    null,
    '',
    0,
    -1,
    1e21,
    0.5,
    'toString',
    'x'.repeat(200),
    [],
    {},
    true,
  );
  const check = (path, value) => {
    const files = editedFiles('third-winter', (all) => {
      path.slice(0, -1).reduce((part, key) => part[key], all)[path.at(-1)] = value;
    });
    let game;
    try {
      game = loadGame(JSON.parse(JSON.stringify(files)));
    } catch (error) {
      expect(error).toBeInstanceOf(TableFaults);
      expect(error.message).not.toMatch(/Cannot read|is not a function|not iterable|undefined/);
      return;
    }
    const [{ events }] = table({ game }).on(rollTheRest).on(closeTurn).state.records;
    expect(JSON.stringify(events.map((event) => eventWords(game, event)))).not.toMatch(/undefined|NaN/);
  };
  fc.assert(fc.property(paths, values, check), { numRuns: 60, seed: 1943 });
});
