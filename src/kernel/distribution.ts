import { FACES } from './dice.ts';
import { sum, unique } from './lists.ts';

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

function addShifted(to: Float64Array, from: Float64Array, shift: number, p: number): void {
  for (let i = 0; i < from.length; i++) to[i + shift] = (to[i + shift] ?? 0) + p * (from[i] ?? 0);
}

/** Adds the parts one by one, between two buffers. The run that `visit` sees is overwritten afterwards. */
function addUp(
  parts: readonly Distribution<number>[],
  visit?: (run: Run, part: Distribution<number>) => void,
): Run {
  const ends = new Map(
    unique(parts).map((part) => [part, [Math.min(...part.keys()), Math.max(...part.keys())]]),
  );
  const steps = parts.map((part) => {
    const [min = 0, max = 0] = ends.get(part) ?? [];
    return { part, min, width: max - min };
  });
  const size = 1 + sum(steps.map(({ width }) => width));
  const buffers = new Float64Array(2 * size);
  let run: Run = { lowest: 0, chances: Float64Array.of(1) };
  steps.forEach(({ part, min, width }, i) => {
    const { lowest, chances } = run;
    const start = (i % 2) * size;
    const next = buffers.subarray(start, start + chances.length + width).fill(0);
    part.forEach((p, value) => addShifted(next, chances, value - min, p));
    run = { lowest: lowest + min, chances: next };
    visit?.(run, part);
  });
  return run;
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
  return distributionOf(addUp(parts));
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
const TAIL = 0.1;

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
  return spreadOfRun(addUp([distribution]), mean(distribution));
}

/** As `convolve`, with the spread of the total after each part. */
export function runningTotals(parts: readonly Distribution<number>[]): {
  total: Distribution<number>;
  spreads: Spread[];
} {
  const spreads: Spread[] = [];
  const total = addUp(parts, (run, part) =>
    spreads.push(spreadOfRun(run, (spreads.at(-1)?.mean ?? 0) + mean(part))),
  );
  return { total: distributionOf(total), spreads };
}

/** The chance of less than `value`, and half the chance of the same. It averages one half, however few the dice. */
export function midPercentile(distribution: Distribution<number>, value: number): number {
  return chanceOf(distribution, (outcome) => outcome < value) + (distribution.get(value) ?? 0) / 2;
}
