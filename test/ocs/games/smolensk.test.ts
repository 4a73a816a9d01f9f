import { describe, expect, it } from 'vitest';
import { remindersOn } from '../../../src/ocs/reminders.ts';
import { smolensk as game } from '../../support/games.ts';
import {
  engine,
  expectCalendar,
  replsFor,
  rowFor,
  rowOn,
  stateFor,
  TOTALS,
  transcribed,
} from './transcribed.ts';

const copy = transcribed('smolensk');
const { roll, weather, caps, expectExtra } = engine(game);

it('has the calendar and the seven scenarios', () => expectCalendar(game, copy));

it('rolls one die for flight on every turn, and none for the ground', () => {
  const table = copy.table('Flight');
  for (const turn of copy.turns) {
    for (const die of TOTALS['1d6']) {
      const flight = stateFor(table, rowOn(table, turn), die);
      expect(weather({ turn }, undefined, die)).toEqual({
        result: { ground: 'dry', flight },
        thrown: ['flight'],
      });
    }
  }
});

it.each(copy.scenarios)(
  'starts scenario $id with its weather, caps and markers',
  ({ id, first, firstWeather, start }) => {
    expect(`${weather({ turn: first, scenario: id }).result.flight} flight`).toBe(firstWeather.toLowerCase());
    const second = copy.turns[copy.turns.indexOf(first) + 1];
    expect(weather({ turn: second, scenario: id }, undefined, 1).result.flight).toBe('limited');
    for (const [side, { rail, ...markers }] of Object.entries(start)) {
      const counts = game.scenarios.find((one) => one.id === id).counts[side.toLowerCase()];
      expect([caps(side.toLowerCase(), first)[0], ...Object.values(counts)]).toEqual([
        rail,
        ...Object.values(markers),
      ]);
    }
  },
);

describe.each(copy.sides)('the %s side', (side) => {
  const id = side.toLowerCase();

  it('gets the supply of its period', () => {
    for (const turn of copy.turns) {
      expect(TOTALS['2d6'].map((total) => roll(`${id}/supply`, turn, total).sp)).toEqual(
        TOTALS['2d6'].map((total) => Number(rowFor(copy.table('Supply', side, turn), total))),
      );
    }
  });

  it('gets its repls, at -1 from 19 August', () => {
    const table = copy.table('Replacements', side);
    for (const turn of copy.turns) {
      expect(TOTALS['2d6'].map((total) => roll(`${id}/repls`, turn, total).gives)).toEqual(
        TOTALS['2d6'].map((total) => replsFor(table, turn < '1941-08-19' ? total : total - 1)),
      );
    }
  });

  it('rolls for special repls', () => expectExtra(`${id}/special-repls`, copy.table('Special', side)));

  it('has its rail cap, and no sea cap', () => {
    const table = copy.table('Rail cap');
    expect(copy.turns.map((turn) => caps(id, turn))).toEqual(
      copy.turns.map((turn) => [Number(rowOn(table, turn)[table.columns.indexOf(side)]), null]),
    );
  });
});

it('rolls Axis random events', () => expectExtra('axis/random-events', copy.table('Random events')));

it('rolls the variable exit, for the last time on a 1 or a 6', () => {
  expectExtra('axis/variable-exit', copy.table('Variable exit'));
  expect(TOTALS['1d6'].filter((die) => roll('axis/variable-exit', '1941-08-19', die).final)).toEqual([1, 6]);
});

it('recalls the Frontal Reserves and the freed divisions on their turns alone', () => {
  for (const turn of copy.turns) {
    const on = (name) => copy.table(name).rows.filter(([date]) => date === turn);
    const said = (name) =>
      remindersOn(game.sides[1], turn).flatMap((one) => (one.name.startsWith(name) ? one.text : []));
    expect(said('Frontal')).toEqual(
      on('Frontal').map(([, sp, from, into]) =>
        expect.stringContaining(`${sp} SP. Convert ${from} into ${into}.`),
      ),
    );
    expect(
      said('Slow')
        .join()
        .match(/\d of \w+/g) ?? [],
    ).toEqual(on('Slow').map(([, army, n]) => `${n} of ${army}`));
  }
});
