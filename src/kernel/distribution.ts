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

/** The total of independent whole-number results, in rising order. */
export function convolve(parts: readonly Distribution<number>[]): Distribution<number> {
  let lowest = 0;
  let totals = Float64Array.of(1);
  for (const part of parts) {
    const min = Math.min(...part.keys());
    const next = new Float64Array(totals.length + Math.max(...part.keys()) - min);
    for (const [value, p] of part) {
      for (let i = 0, at = value - min; i < totals.length; i++, at++) {
        next[at] = (next[at] ?? 0) + p * (totals[i] ?? 0);
      }
    }
    lowest += min;
    totals = next;
  }
  const result = new Map<number, number>();
  totals.forEach((p, i) => {
    if (p > 0) result.set(lowest + i, p);
  });
  return result;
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
