import { describe, expect, it } from 'vitest';
import { kind } from '../../../src/aids/pbdyo/kind.ts';
import { record, rollEntry } from '../../../src/aids/pbdyo/rules/commands.ts';
import {
  airSupport,
  entryTurns,
  factorOf,
  modulePoints,
  ownTurns,
} from '../../../src/aids/pbdyo/rules/reinforcements.ts';
import { typedTotal } from '../../../src/kernel/dice.ts';
import { run, undoTo } from '../../../src/kernel/replay.ts';
import { build, buy, module, open, options, own, side, tables } from './support.ts';

const game = (turns: number, movesFirst = true) =>
  build(
    own('german-1945', 'ss', { turns: Math.ceil(turns), movesFirst }),
    options({ halfTurn: turns % 1 > 0 }),
  ).roster;

it('7.5 turns are 8 for the attacker and 7 for the defender', () => {
  expect([ownTurns(game(7.5)), ownTurns(game(7.5, false))]).toEqual([8, 7]);
});

it('the defender of 8.5 turns gets 32 for 20 on turn 4, and 40 on turn 5', () => {
  expect([4, 5].map((turn) => modulePoints(game(8.5, false), turn, 20).value)).toEqual([32, 40]);
});

it('rounds a tie upward where floating point would not', () => {
  expect(modulePoints(game(9), 6, 12.5).value).toBe(29);
});

it.each([
  [6, 2, 1.2],
  [6, 4, 2],
  [6, 5, undefined],
  [14, 2, 1.1],
  [14, 12, 4.7],
  [14, 13, undefined],
  [7, 4, 1.7],
  [8, 6, 2.6],
  [10, 4, 1.5],
  [11, 8, 2.7],
  [11, 9, 3.6],
  [5, 2, 1.25],
  [15, 13, 5],
  [15, 14, undefined],
])('with %d turns, turn %d has the factor %s', (turns, turn, factor) => {
  expect(factorOf(game(turns), turn)?.valueOf()).toBe(factor);
});

it('offers only the turns that have a factor', () => {
  expect([entryTurns(game(6)), entryTurns(game(3))]).toEqual([[2, 3, 4], []]);
  expect(build(side('tac-4', 'polish'), module('rifle', 5, 2)).complaints).toEqual([
    'No module can enter on turn 5 of a game of this length.',
  ]);
});

it('keeps modules within their share and their own points', () => {
  const italian = side('tac-1', 'italian');
  expect(
    build(italian, module('superga', 2, 6), module('superga', 7, 5), buy(6, 'I3', { place: 7 })),
  ).toMatchObject({ left: { value: 34 }, complaints: [] });
  expect(build(italian, module('superga', 4, 11.5), buy(8, 'I3', { place: 4 })).complaints).toEqual([
    'The module for turn 4 is 2.5 SPP over its budget.',
    '11.5 SPP are set aside for reinforcements; the most is 11.25.',
  ]);
  expect(build(own('german-1945', 'ss', { budget: 80, reinforcements: [20, 50] })).complaints).toEqual([
    '0 SPP are set aside for reinforcements; the least is 16.',
  ]);
});

it('recalls planes after 2 of 7.5 turns, and gives +3 on turn 4', () => {
  expect(airSupport(game(7.5), 4)).toEqual({ stay: 2, drm: 3 });
  expect([6.5, 7, 9.5, 10].map((turns) => airSupport(game(turns), 'start').stay)).toEqual([1, 2, 2, 3]);
});

describe('random entry', () => {
  const start = open(own('german-1945', 'ss'), module('ss', 4, 10, true));
  const rolled = (...faces: number[]) =>
    faces.reduce((before, face, i) => run(kind, before, rollEntry('ss', 4, i, typedTotal(face, 1))), start);
  const results = (...faces: number[]) =>
    rolled(...faces).state!.modules[0]!.rolls.map(({ enters }) => enters);

  it('a player who refuses turn 3 and fails on turn 4 enters on turn 5', () => {
    expect(results(2, 4, 6)).toEqual([true, false, true]);
    expect(results(3, 3)).toEqual([false, true]);
  });

  it('never goes back to a fixed turn', () => {
    expect(() => run(kind, rolled(2), record(tables, module('ss', 4, 10)))).toThrow('cannot go back');
  });

  it('ignores a repeated tap, and rolls the same die after an undo', () => {
    const once = run(kind, start, rollEntry('ss', 4, 0));
    expect(run(kind, once, rollEntry('ss', 4, 0))).toBe(once);
    const undone = run(kind, once, undoTo(once.entries.length));
    expect(undone.state!.modules[0]!.rolls).toEqual([]);
    expect(run(kind, undone, rollEntry('ss', 4, 0)).state!.modules).toEqual(once.state!.modules);
  });
});
