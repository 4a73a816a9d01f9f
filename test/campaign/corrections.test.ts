import { expect, test } from 'vitest';
import { changesOn } from '../../src/campaign/changes.ts';
import { chartSummary } from '../../src/campaign/charts/words.ts';
import { chartRoll } from '../../src/campaign/charts/roll.ts';
import { eventWords } from '../../src/campaign/event-words.ts';
import { chartsOf } from '../../src/data/charts.ts';
import { flakGrid } from '../../src/ocs/charts/flak-words.ts';
import { refitGrid } from '../../src/ocs/charts/refit-words.ts';
import { figureEdits } from '../../src/ocs/corrections/figures.ts';
import { monthGrid } from '../../src/ocs/month-grid.ts';
import { correct, retract } from '../../src/campaign/corrections/commands.ts';
import { formatErrata, previewErrata, readErrata } from '../../src/campaign/corrections/errata.ts';
import { campaignKind } from '../../src/campaign/kind.ts';
import { resultOf } from '../../src/campaign/steps/slots.ts';
import { rollSlot, rollTheRest } from '../../src/campaign/steps/roll.ts';
import { reworkSlot } from '../../src/campaign/steps/rework.ts';
import { closeTurn } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { correctorOf } from '../../src/data/corrector.ts';
import { replay } from '../../src/kernel/replay.ts';
import { applyEdits } from '../../src/ocs/corrections/apply.ts';
import { correctable } from '../../src/ocs/corrections/correctable.ts';
import { cellMark } from '../../src/ocs/corrections/mark.ts';
import { rowEdits } from '../../src/ocs/corrections/row-drafts.ts';
import { writtenGrid } from '../../src/ocs/corrections/written.ts';
import { loadGame } from '../../src/ocs/load-game.ts';
import { movementGrid } from '../../src/ocs/terrain/grids.ts';
import { caseBlue, smolensk } from '../support/games.ts';
import { slot, table } from './play.ts';

const supply = slot('axis', 'supply');
// On 1 Oct 1941 the status is 6 + 2 + 0 + 2, where the booklet's row 6-8 has 13.
const cell = (value, column = '10') => [{ op: 'cell', table: 'axis/supply', row: '6-8', column, value }];
const rollSeven = (game) =>
  game.on(rollSlot, slot('axis', 'supply', 0, game.state.game), {
    supply: [{ total: 7, faces: [], typed: true }],
  });
const sp = (record) => resultOf(record, supply).sp;

test('a correction holds from the open turn, and until it is taken back', () => {
  const game = rollSeven(table()).on(rollTheRest).on(closeTurn).on(correct, cell('14'), 'Errata');
  rollSeven(game).on(rollTheRest).on(closeTurn);
  rollSeven(game.on(retract, game.now.corrections[0].event.id));
  expect(game.state.records.map(sp)).toEqual([13, 14, 13]);
  expect(game.state.game).toBe(caseBlue);
  expect(discrepancies(game.replay)).toEqual([]);
});

test('a step already rolled is offered for rework, and verifies either way', () => {
  const game = rollSeven(table()).on(correct, cell('14'));
  const [change] = changesOn(game.state, game.now);
  expect(change.text).toContain('14 SP');
  expect(discrepancies(game.replay)).toEqual([]);
  game.on(reworkSlot, change.slot).on(rollTheRest).on(closeTurn);
  expect(sp(game.state.records[0])).toBe(14);
  expect(discrepancies(game.replay)).toEqual([]);
});

const files = caseBlue.correctable.corrector().filesOf(caseBlue);

/** Case Blue as a later release might ship it. */
function release(edits) {
  const tables = Object.entries(applyEdits(files, edits)).filter(([name]) => !name.startsWith('series/'));
  const own = Object.fromEntries(tables);
  return campaignKind(correctable(loadGame(own), (game) => correctorOf(game, own)));
}

test('under a later release, a correction that it has drops away, and one that does not fit is left out', () => {
  const { entries } = table().on(correct, cell('14')).replay;
  const under = (edits) => replay(release(edits), entries).state.current.corrections[0];
  expect(under(cell(14)).idle).toBe(true);
  const renamed = (row, head) => ({
    op: 'row',
    table: 'axis/supply',
    row,
    head,
    cells: files['axis/supply'].rows[row],
  });
  expect(under([renamed('6-8', '6-7'), renamed('9-10', '8-10')]).fault).toContain('no row "6-8"');
});

test.each([
  [cell('many'), '"many" is not a number'],
  [cell('1', '14'), 'no column "14"'],
  [[{ op: 'row', table: 'axis/supply', row: '6-8', cells: null }], 'nothing covers 6'],
  [[{ op: 'cell', table: 'series/combat', row: '7', column: '1:1', value: 'X' }], '"X" is no result'],
  [[{ op: 'field', table: 'game', key: 'id', value: 'other' }], 'must keep it'],
  [[{ op: 'field', table: 'game', key: '__proto__', value: { a: 1 } }], 'reserved word'],
])('a bad correction is refused with its cause: %j', (edits, cause) => {
  expect(() => table().on(correct, edits)).toThrow(cause);
});

test('repeating a correction does nothing, and the order of arrival is not read again', () => {
  const game = table().on(correct, cell('14'));
  const { game: first } = game.state;
  expect(game.on(correct, cell(14)).replay.entries).toHaveLength(3);
  expect(game.on(rollTheRest).on(closeTurn).state.game).toBe(first);
  expect(game.on(correct, cell('15')).state.game.sides[0].schedule).toBe(first.sides[0].schedule);
});

test('a row is split in one correction, which a later one then rests on', () => {
  const place = { table: 'axis/supply' };
  const grid = writtenGrid(files, place);
  const rows = grid.rows.flatMap((row) =>
    row.head === '6-8'
      ? [
          { ...row, head: '6' },
          { head: '7-8', cells: row.cells.with(9, '16') },
        ]
      : row,
  );
  const game = rollSeven(table().on(correct, rowEdits(place, grid, rows)));
  expect(sp(game.now)).toBe(16);
  game.on(correct, [{ ...cell('17')[0], row: '7–8' }]);
  expect(() => game.on(retract, game.now.corrections[0].event.id)).toThrow(
    'A later correction rests on this',
  );
});

test('a played turn keeps an entry that is struck later', () => {
  const game = table().playTo('1941-10-05');
  const ids = (one, turn) => one.sides[0].schedule.turns[turn].map(({ id }) => id);
  const strikes = ['1941-10-01', '1941-10-05'].map((turn) => ({
    op: 'entry',
    side: 'axis',
    id: ids(caseBlue, turn)[0],
    turn,
    entry: null,
  }));
  game.on(correct, strikes);
  expect(ids(game.state.game, '1941-10-01')).toEqual(ids(caseBlue, '1941-10-01'));
  const open = game.state.game.sides[0].schedule.turns['1941-10-05'];
  expect(open.slice(0, -1).map(({ id }) => id)).toEqual(ids(caseBlue, '1941-10-05').slice(1));
  // What the struck entry brought is taken back on the open turn.
  expect(open.at(-1)).toMatchObject({ kind: 'remove', sets: ['gbii'] });
  expect(discrepancies(game.replay)).toEqual([]);
});

test('only the drawn cell that holds a corrected figure is marked', () => {
  const edits = [{ op: 'cell', table: 'terrain-movement', row: 'hills', column: 'Lt Mud Leg', value: '2' }];
  const { game } = table().on(correct, edits).state;
  const grid = movementGrid(game.reference.terrain, game.weather.grounds);
  const marked = grid.rows.flatMap((row) => row.cells.filter((_, i) => cellMark(game, grid, row, i)));
  expect(marked).toEqual(['2 · 6 · 2']);
});

test('an errata set is taken once, by its own game alone', () => {
  const made = table().on(correct, cell('14'), 'Errata').on(correct, cell('15'));
  const text = formatErrata(made.state);
  const changes = (game) =>
    previewErrata(game.state, readErrata(text, caseBlue)).flatMap(({ changed }) =>
      changed.map(({ from, to }) => [from, to]),
    );
  expect(changes(table())).toEqual([
    ['13', '14'],
    ['14', '15'],
  ]);
  expect(changes(made)).toEqual([]);
  expect(() => readErrata(text, smolensk)).toThrow('These errata are for "case-blue"');
});

test('an errata set may be typed as YAML', () => {
  const text =
    'errata: 1\ngame: case-blue\ncorrections:\n  - edits: [{ op: cell, table: axis/repls, row: 7, column: Pax, value: 3 }]';
  expect(previewErrata(table().state, readErrata(text, caseBlue))[0].changed).toMatchObject([
    { row: '7', from: '2', to: '3' },
  ]);
});

test('an errata set past a limit is refused', () => {
  const levels = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`);
  expect(() => readErrata(['errata: 1', 'a0: &a0 [x]', ...levels].join('\n'), caseBlue)).toThrow('aliases');
  expect(() => readErrata(`errata: 1\n#${'x'.repeat(1e6)}`, caseBlue)).toThrow('1 MB');
  expect(() => readErrata('errata: 2', caseBlue)).toThrow('newer Adjutant');
});

test.each([
  ['corrections: []', 'game: is missing'],
  ['game: case-blue\ncorrections: none', 'corrections: "none" should be a list in brackets'],
  ['game: case-blue\ncorrections: [{ edits: [{ op: cel }] }]', 'item 1: op: "cel" should be "cell" or "row"'],
  [
    'game: case-blue\ncorrections: [{ edits: [{ op: cell, table: axis/repls, row: 7, value: 3 }] }]',
    'edits: item 1: column: is missing',
  ],
])('a faulty errata set is refused in plain words: %j', (text, words) => {
  expect(() => readErrata(`errata: 1\n${text}`, caseBlue)).toThrow(words);
});

test('a chart roll keeps word of the corrections that its table had when it was rolled', () => {
  const game = table();
  const roll = (chart) =>
    chartRoll(game.state, chart, () => ({ value: 0, title: 'Roll', inputs: {}, result: 'No loss.' })).event;
  expect(chartSummary(roll('flak'))).toBe('No loss');
  game.on(correct, [{ op: 'field', table: 'series/flak', key: 'lossAtLeast', value: 12 }]);
  expect(chartSummary(roll('flak'))).toBe('No loss (corrected table)');
  expect(eventWords(game.state.game, roll('flak')).details.join()).toContain('11 → 12');
  expect(roll('combat')).not.toHaveProperty('corrected');
});

test('figures that are written outside a grid are corrected one by one', () => {
  const game = table();
  const tap = (grid, label, ...cells) => {
    const row = grid.rows.find((one) => one.label === label);
    const files = game.state.game.correctable.corrector().filesOf(game.state.game);
    game.on(correct, figureEdits(files, grid.origin.table, row.figures, cells));
    return game.now.corrections.at(-1).event.changed.map(({ from, to }) => `${from} > ${to}`);
  };
  const charts = () => chartsOf(game.state.game);
  const refit = () => refitGrid(charts().airBaseTable, []);
  const months = () => monthGrid(game.state.game, game.state.game.sides[1]);

  tap(flakGrid(charts().flakTable), '11 or more', '12');
  expect(flakGrid(charts().flakTable).rows.map(({ label }) => label)).toEqual(['11 or less', '12 or more']);

  expect(tap(refit(), 'Level 2', '5', '6')).toEqual(['refits 4 > refits 5']);
  expect(refit().rows.map(({ cells }) => cells.join())).toEqual(['1,4', '2,5', '5,6', '6,7']);
  expect(refit().rows.map((row) => cellMark(game.state.game, refit(), row, 0) !== undefined)).toEqual([
    false,
    false,
    true,
    false,
  ]);

  // December's figure also stands for January and February, which keep it.
  expect(tap(months(), 'Dec 1941', 'eatg', '3')).toEqual([
    '1941-12: gbii > 1941-12: eatg',
    '1941-12: 1 > 1941-12: 3',
  ]);
  expect(
    months()
      .rows.slice(1, 5)
      .map(({ cells }) => cells.join()),
  ).toEqual(['GBII,0', 'EatG,3', 'GBII,1', 'GBII,1']);
  expect(() => tap(months(), 'Dec 1941', 'EatG', 'many')).toThrow('should be a number');
});
