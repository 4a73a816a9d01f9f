import { FACES } from './dice.ts';

/** Exact probabilities: each outcome with its chance. Outcomes are compared as `Map` keys are. */
export type Distribution<T> = ReadonlyMap<T, number>;

export function certain<T>(outcome: T): Distribution<T> {
  return new Map([[outcome, 1]]);
}

/** Follows each outcome with a further chance event. */
export function chain<T, U>(first: Distribution<T>, next: (outcome: T) => Distribution<U>): Distribution<U> {
  const result = new Map<U, number>();
  for (const [outcome, p] of first) {
    for (const [then, q] of next(outcome)) result.set(then, (result.get(then) ?? 0) + p * q);
  }
  return result;
}

/** Runs a rule over every outcome, and merges those that give the same result. */
export function mapOutcomes<T, U>(from: Distribution<T>, rule: (outcome: T) => U): Distribution<U> {
  return chain(from, (outcome) => certain(rule(outcome)));
}

/** The chances of a run of whole numbers, from `lowest` up. Long sums are much quicker in this form. */
interface Run {
  readonly lowest: number;
  readonly chances: Float64Array;
}

const ZERO: Run = { lowest: 0, chances: Float64Array.of(1) };

function addShifted(to: Float64Array, from: Float64Array, shift: number, p: number): void {
  for (let i = 0; i < from.length; i++) to[i + shift] = (to[i + shift] ?? 0) + p * (from[i] ?? 0);
}

function add({ lowest, chances }: Run, part: Distribution<number>): Run {
  const min = Math.min(...part.keys());
  const next = new Float64Array(chances.length + Math.max(...part.keys()) - min);
  part.forEach((p, value) => addShifted(next, chances, value - min, p));
  return { lowest: lowest + min, chances: next };
}

function distributionOf({ lowest, chances }: Run): Distribution<number> {
  const result = new Map<number, number>();
  chances.forEach((p, i) => {
    if (p > 0) result.set(lowest + i, p);
  });
  return result;
}

/** The total of independent whole-number results, in rising order. */
export function convolve(parts: readonly Distribution<number>[]): Distribution<number> {
  return distributionOf(parts.reduce(add, ZERO));
}

/** The total of `count` six-sided dice. */
export function diceTotals(count: number): Distribution<number> {
  const die = new Map(FACES.map((face) => [face, 1 / FACES.length]));
  return convolve(Array.from({ length: count }, () => die));
}

export function chanceOf<T>(distribution: Distribution<T>, test: (outcome: T) => boolean): number {
  let chance = 0;
  for (const [outcome, p] of distribution) if (test(outcome)) chance += p;
  return Math.min(1, chance);
}

export function mean(distribution: Distribution<number>): number {
  let total = 0;
  for (const [value, p] of distribution) total += value * p;
  return total;
}

/** What to expect of a total: its mean, and its 10th and 90th percentiles. */
export interface Spread {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** The share of results that a `Spread` may leave out at each end. */
export const TAIL = 0.1;

/** The lowest value that is matched or undercut with at least this chance. */
function quantile({ lowest, chances }: Run, share: number): number {
  const rounding = 1e-12;
  let i = 0;
  for (let below = chances[0] ?? 1; below < share - rounding; below += chances[i] ?? 1) i++;
  return lowest + i;
}

const spreadOfRun = (run: Run, average: number): Spread => ({
  mean: average,
  low: quantile(run, TAIL),
  high: quantile(run, 1 - TAIL),
});

/** The spread of a whole-number result. */
export function spreadOf(distribution: Distribution<number>): Spread {
  return spreadOfRun(add(ZERO, distribution), mean(distribution));
}

/** As `convolve`, with the spread of the total after each part. */
export function runningTotals(parts: readonly Distribution<number>[]): {
  total: Distribution<number>;
  spreads: Spread[];
} {
  let run = ZERO;
  let average = 0;
  const spreads = parts.map((part) => {
    run = add(run, part);
    average += mean(part);
    return spreadOfRun(run, average);
  });
  return { total: distributionOf(run), spreads };
}

/** The chance of less than `value`, and half the chance of the same. It averages one half, however few the dice. */
export function midPercentile(distribution: Distribution<number>, value: number): number {
  return chanceOf(distribution, (outcome) => outcome < value) + (distribution.get(value) ?? 0) / 2;
}
