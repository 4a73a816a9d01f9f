import { expect, test } from 'vitest';
import { chartRoll } from '../../src/campaign/charts/roll.ts';
import { combatLuck } from '../../src/campaign/luck/combat.ts';
import { typedTotal } from '../../src/kernel/dice.ts';
import { table } from './play.ts';

const rolled = (chart, side, totals) => (campaign) => {
  const { event } = chartRoll(campaign, chart, (dice) => {
    for (const [label, total] of Object.entries(totals)) dice(label, 2, typedTotal(total, 2));
    return { value: 0, title: chart, inputs: {}, result: '', side };
  });
  return [event];
};

const game = table()
  .do(rolled('combat', 'axis', { surprise: 12, combat: 9 }))
  .do(rolled('combat', 'soviet', { surprise: 2, combat: 10 }))
  .do(rolled('barrage', 'soviet', { barrage: 12 }))
  .do(rolled('combat', undefined, { surprise: 12, combat: 12 }))
  .do(rolled('dice', 'axis', { combat: 12 }));

test("a side's luck counts its own high rolls and its opponent's low ones", () => {
  const { measures, unowned } = combatLuck(game.state, 'axis');
  expect(measures.map(({ name, rolls, actual }) => [name, rolls, actual])).toEqual([
    ['Surprise rolls', 2, 10],
    ['Combat rolls', 2, -1],
    ['Barrage rolls', 1, -5],
  ]);
  // The best of 36 × 36 pairs, and the worst of 36 throws, with the tie counted as half.
  expect(measures[0].percentile).toBeCloseTo(1 - 0.5 / 1296, 9);
  expect(measures[2].percentile).toBeCloseTo(0.5 / 36, 9);
  expect(unowned).toBe(1);
});

test("one side's good luck is the other's bad", () => {
  expect(combatLuck(game.state, 'soviet').measures.map(({ actual }) => actual)).toEqual([-10, 1, 5]);
});
