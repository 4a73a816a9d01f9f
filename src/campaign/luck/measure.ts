// How the dice have run: a total against the exact distribution of the very rolls that made it.
import { midPercentile, totalOf, type Distribution, type Spread } from '../../kernel/distribution.ts';
import { sum } from '../../kernel/lists.ts';

export interface Measure extends Spread {
  readonly rolls: number;
  readonly actual: number;
  /** From 0 to 1: the share of games that would have had less, with half of those that had the same. */
  readonly percentile: number;
}

export function measure(rolls: readonly { odds: Distribution<number>; result: number }[]): Measure {
  const { distribution, ...spread } = totalOf(rolls.map(({ odds }) => odds));
  const actual = sum(rolls.map(({ result }) => result));
  return { ...spread, rolls: rolls.length, actual, percentile: midPercentile(distribution, actual) };
}

/** A result that the player set is no luck. */
export const isRolled = ({ how }: { how: string }): boolean => how !== 'overruled';
