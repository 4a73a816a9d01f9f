import { describe, expect, test } from 'vitest';
import * as c from '../../../src/aids/star/rules/commands.ts';
import { tallyOf } from '../../../src/aids/star/rules/victory.ts';
import { play, shown, situation, tables } from './support.ts';

const MEETING = shown('attack', 'attack');

/** The Axis and Allied totals. */
function totals(from, ...commands) {
  const match = play(from, ...commands);
  return ['axis', 'allied'].map((side) => tallyOf(tables.victory, situation(match), match.state, side).value);
}
const axisUnit = (fate, worth, quantity = 1) =>
  c.putScore(tables, { id: 'unit', name: 'Unit', owner: 'axis', fate, quantity, worth });

describe('units', () => {
  test.each([
    ['eliminated', [0, 90]],
    ['captured', [0, 90]],
    ['prisoner-exit', [0, 180]],
    ['enemy-edge', [90, 0]],
    ['friendly-edge', [0, 90]],
    ['recalled', [0, 44]],
    ['special', [90, 0]],
  ])('two Axis units of cost 45, %s', (fate, expected) => {
    expect(totals(MEETING, axisUnit(fate, 45, 2))).toEqual(expected);
  });

  test.each([
    [10, -3, 'eliminated', 130],
    [9, -2, 'eliminated', 110],
    [10, -3, 'prisoner-exit', 260],
    [6, 1, 'captured', 50],
  ])(
    'R5.4 example: a leader of morale %i and modifier %i, %s, is worth %i',
    (morale, modifier, fate, worth) => {
      expect(totals(MEETING, axisUnit(fate, { morale, modifier }))).toEqual([0, worth]);
    },
  );

  test('a recalled leader and an unknown fate are refused', () => {
    expect(() => play(MEETING, axisUnit('recalled', { morale: 8, modifier: 0 }))).toThrow(
      'cannot befall a leader',
    );
    expect(() => play(MEETING, axisUnit('lost', 5))).toThrow('Unknown fate "lost"');
  });

  test('a struck entry scores nothing', () => {
    expect(totals(MEETING, axisUnit('eliminated', 9), c.strikeScore('unit'))).toEqual([0, 0]);
  });
});

describe('objectives', () => {
  const mill = c.putObjective('axis', { id: 'mill', name: 'Mill', points: 10 });

  test.each([
    ['attack', 'attack', 'axis', [30, 0]],
    ['attack', 'attack', 'allied', [0, 30]],
    ['attack', 'attack', 'nobody', [0, 0]],
    ['idle', 'attack', 'axis', [50, 0]],
    ['idle', 'attack', 'allied', [0, 50]],
    ['idle', 'attack', 'destroyed-by-allied', [0, -10]],
    ['idle', 'attack', 'destroyed-by-axis', [-10, 0]],
    ['idle', 'idle', 'axis', [20, 0]],
    ['idle', 'idle', 'allied', [0, 50]],
  ])('10 Axis points, %s against %s, ending %s', (axis, allied, holder, expected) => {
    expect(totals(shown(axis, allied), mill, c.reveal('objectives'), c.setControl('mill', holder))).toEqual(
      expected,
    );
  });

  test('count for nothing while secret, and are shown with the sheets', () => {
    const held = play(MEETING, mill, c.setControl('mill', 'axis'));
    expect(totals(held)).toEqual([0, 0]);
    expect(totals(held, c.reveal('sheets'))).toEqual([30, 0]);
  });
});

describe('the reroll chit', () => {
  test.each([
    ['attack', 'idle', [1900, 1500], [10, 0]],
    ['idle', 'attack', [1500, 1900], [0, 10]],
    ['attack', 'attack', [1900, 1500], [0, 10]],
    ['idle', 'idle', [1500, 1501], [10, 0]],
    ['idle', 'idle', [1500, 1500], [0, 0]],
    ['idle', 'idle', [null, 1500], [0, 0]],
  ])('starts as the rules say: %s against %s, rated %j', (axis, allied, ratings, expected) => {
    expect(totals(shown(axis, allied, { ratings, rerollChit: true }))).toEqual(expected);
  });

  test('scores for its last holder, and only when it is in use', () => {
    expect(totals(shown('attack', 'idle', { rerollChit: true }), c.giveRerollChit('allied'))).toEqual([
      0, 10,
    ]);
    expect(totals(shown('attack', 'idle'), c.giveRerollChit('allied'))).toEqual([0, 0]);
  });
});
