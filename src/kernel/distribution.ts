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

/** A total so far, as a list: `chances[i]` is the chance of `lowest + i * unit`. */
interface Run {
  readonly lowest: number;
  readonly unit: number;
  readonly chances: readonly number[];
  readonly mean: number;
}

function added({ lowest, unit, chances, mean: before }: Run, part: Distribution<number>): Run {
  const least = Math.min(...part.keys());
  const width = (Math.max(...part.keys()) - least) / unit;
  const next = Array<number>(chances.length + width).fill(0);
  for (const [value, p] of part) {
    const shift = (value - least) / unit;
    for (let i = 0; i < chances.length; i++) next[i + shift] = (next[i + shift] ?? 0) + p * (chances[i] ?? 0);
  }
  return { lowest: lowest + least, unit, chances: next, mean: before + mean(part) };
}

function addUp(parts: readonly Distribution<number>[], visit?: (run: Run) => void): Run {
  const whole = parts.every((part) => [...part.keys()].every(Number.isInteger));
  let run: Run = { lowest: 0, unit: whole ? 1 : 1 / 4, chances: [1], mean: 0 };
  for (const part of parts) {
    run = added(run, part);
    visit?.(run);
  }
  return run;
}

const distributionOf = ({ lowest, unit, chances }: Run): Distribution<number> =>
  new Map(chances.map((p, i) => [lowest + i * unit, p] as const).filter(([, p]) => p > 0));

/** The total of independent results, in rising order. Each is a whole number, or whole quarters. */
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
function spreadOf({ lowest, unit, chances, mean }: Run): Spread {
  const rounding = 1e-12;
  let below = 0;
  let low = 0;
  let high = 0;
  for (; (below += chances[high] ?? 1) < 1 - TAIL - rounding; high++) {
    if (below < TAIL - rounding) low++;
  }
  return { mean, low: lowest + low * unit, high: lowest + high * unit };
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
