import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  certain,
  convolve,
  diceTotals,
  mean,
  midPercentile,
  totalOf,
} from '../../src/kernel/distribution.ts';
import { sum } from '../../src/kernel/lists.ts';

/** Odd dice: each a list of equally likely faces. */
const dice = fc.array(fc.array(fc.integer({ min: -5, max: 9 }), { minLength: 1, maxLength: 5 }), {
  minLength: 1,
  maxLength: 4,
});
const oddsOf = (faces: number[]) =>
  new Map(faces.map((face) => [face, faces.filter((other) => other === face).length / faces.length]));
const everyTotal = (all: number[][]) =>
  all
    .reduce((totals, faces) => totals.flatMap((total) => faces.map((face) => total + face)), [0])
    .sort((a, b) => a - b);

test('a convolution is the count of every throw, in rising order', () => {
  fc.assert(
    fc.property(dice, (all) => {
      const counted = oddsOf(everyTotal(all));
      const total = convolve(all.map(oddsOf));
      expect([...total.keys()]).toEqual([...counted.keys()]);
      for (const [value, p] of counted) expect(total.get(value)).toBeCloseTo(p, 12);
    }),
  );
});

test('running totals give the mean and the 10th and 90th percentiles of every throw so far', () => {
  fc.assert(
    fc.property(dice, (all) => {
      const spreads = [];
      const total = totalOf(all.map(oddsOf), (spread) => spreads.push(spread));
      expect(total).toEqual({ ...spreads.at(-1), distribution: convolve(all.map(oddsOf)) });
      expect(spreads).toHaveLength(all.length);
      spreads.forEach((spread, i) => {
        const totals = everyTotal(all.slice(0, i + 1));
        expect(spread).toEqual({
          mean: expect.closeTo(sum(totals) / totals.length, 10),
          low: totals[Math.ceil(totals.length / 10) - 1],
          high: totals[Math.ceil((totals.length * 9) / 10) - 1],
        });
      });
    }),
  );
});

test('two dice usually make 4 to 10, and nothing at all makes 0', () => {
  expect(totalOf([diceTotals(2)])).toMatchObject({ mean: expect.closeTo(7, 12), low: 4, high: 10 });
  expect(convolve([])).toEqual(certain(0));
  expect(mean(certain(3))).toBe(3);
});

test('a mid-percentile splits the ties, so it averages one half', () => {
  expect(midPercentile(diceTotals(2), 7)).toBeCloseTo(0.5, 12);
  expect(midPercentile(diceTotals(2), 12)).toBeCloseTo(35.5 / 36, 12);
  expect(midPercentile(certain(4), 4)).toBe(0.5);
  expect(midPercentile(diceTotals(2), 1)).toBe(0);
  fc.assert(
    fc.property(dice, (all) => {
      const total = convolve(all.map(oddsOf));
      expect(sum([...total].map(([value, p]) => p * midPercentile(total, value)))).toBeCloseTo(0.5, 10);
    }),
  );
});

test('halves and quarters add up as whole numbers do', () => {
  const total = totalOf([oddsOf([0.5, 1]), oddsOf([0.25, 2])]);
  expect([...total.distribution]).toEqual([0.75, 1.25, 2.5, 3].map((sp) => [sp, 1 / 4]));
  expect(total).toMatchObject({ mean: 1.875, low: 0.75, high: 3 });
});
