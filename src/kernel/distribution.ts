import { FACES } from './dice.ts';
import { memo } from './memo.ts';

/** Exact probabilities: each outcome with its chance. Outcomes are compared as `Map` keys are. */
export type Distribution<T> = ReadonlyMap<T, number>;

export function certain<T>(outcome: T): Distribution<T> {
  return new Map([[outcome, 1]]);
}

function addChance<T>(to: Map<T, number>, outcome: T, p: number): void {
  to.set(outcome, (to.get(outcome) ?? 0) + p);
}

/** Follows each outcome with a further chance event. */
export function chain<T, U>(first: Distribution<T>, next: (outcome: T) => Distribution<U>): Distribution<U> {
  const result = new Map<U, number>();
  first.forEach((p, outcome) => next(outcome).forEach((q, then) => addChance(result, then, p * q)));
  return result;
}

/** Runs a rule over every outcome, and merges those that give the same result. */
export function mapOutcomes<T, U>(from: Distribution<T>, rule: (outcome: T) => U): Distribution<U> {
  const result = new Map<U, number>();
  from.forEach((p, outcome) => addChance(result, rule(outcome), p));
  return result;
}

/** The chances of `length` whole numbers, from `lowest` up. Long sums are much quicker in this form. */
interface Run {
  readonly lowest: number;
  readonly length: number;
  readonly chances: Float64Array;
  readonly mean: number;
}

/** One of the things to add: each result as its distance from the lowest, and its chance. */
interface Part {
  readonly lowest: number;
  readonly width: number;
  readonly shifts: readonly number[];
  readonly chances: readonly number[];
  readonly mean: number;
}

function partOf(distribution: Distribution<number>): Part {
  const values = [...distribution.keys()];
  const lowest = Math.min(...values);
  return {
    lowest,
    width: Math.max(...values) - lowest,
    shifts: values.map((value) => value - lowest),
    chances: [...distribution.values()],
    mean: mean(distribution),
  };
}

function addShifted(to: Float64Array, from: Float64Array, length: number, shift: number, p: number): void {
  for (let i = 0; i < length; i++) to[i + shift] = (to[i + shift] ?? 0) + p * (from[i] ?? 0);
}

/** Adds the parts one by one, between two buffers. The run that `visit` sees is overwritten afterwards. */
function addUp(distributions: readonly Distribution<number>[], visit?: (run: Run) => void): Run {
  const known = memo(partOf);
  const parts = distributions.map(known);
  const size = parts.reduce((total, { width }) => total + width, 1);
  let run: Run = { lowest: 0, length: 1, chances: new Float64Array(size).fill(1, 0, 1), mean: 0 };
  let spare: Float64Array = new Float64Array(size);
  parts.forEach(({ lowest, width, shifts, chances, mean }) => {
    const next = spare.fill(0, 0, run.length + width);
    for (let i = 0; i < shifts.length; i++)
      addShifted(next, run.chances, run.length, shifts[i] ?? 0, chances[i] ?? 0);
    spare = run.chances;
    run = { lowest: run.lowest + lowest, length: run.length + width, chances: next, mean: run.mean + mean };
    visit?.(run);
  });
  return run;
}

function distributionOf({ lowest, length, chances }: Run): Distribution<number> {
  const result = new Map<number, number>();
  for (let i = 0; i < length; i++) {
    const p = chances[i] ?? 0;
    if (p > 0) result.set(lowest + i, p);
  }
  return result;
}

/** The total of independent whole-number results, in rising order. */
export function convolve(parts: readonly Distribution<number>[]): Distribution<number> {
  return distributionOf(addUp(parts));
}

/** The total of `count` six-sided dice. */
export const diceTotals = memo((count: number): Distribution<number> => {
  const die = new Map(FACES.map((face) => [face, 1 / FACES.length]));
  return convolve(Array.from({ length: count }, () => die));
});

export function chanceOf<T>(distribution: Distribution<T>, test: (outcome: T) => boolean): number {
  let chance = 0;
  for (const [outcome, p] of distribution) if (test(outcome)) chance += p;
  return Math.min(1, chance);
}

export function mean(distribution: Distribution<number>): number {
  let total = 0;
  distribution.forEach((p, value) => (total += value * p));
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

/** Each end is the lowest value that is matched or undercut with at least that end's chance. */
function spreadOf({ lowest, chances, mean }: Run): Spread {
  const rounding = 1e-12;
  let below = 0;
  let low = 0;
  let high = 0;
  for (; (below += chances[high] ?? 1) < 1 - TAIL - rounding; high++) {
    if (below < TAIL - rounding) low++;
  }
  return { mean, low: lowest + low, high: lowest + high };
}

export interface Total extends Spread {
  readonly distribution: Distribution<number>;
}

/** As `convolve`, with the spread. `each` is given the spread of the total after each part. */
export function totalOf(parts: readonly Distribution<number>[], each?: (spread: Spread) => void): Total {
  const run = addUp(parts, each && ((soFar) => each(spreadOf(soFar))));
  return { ...spreadOf(run), distribution: distributionOf(run) };
}

/** The chance of less than `value`, and half the chance of the same. It averages one half, however few the dice. */
export function midPercentile(distribution: Distribution<number>, value: number): number {
  return chanceOf(distribution, (outcome) => outcome < value) + (distribution.get(value) ?? 0) / 2;
}
