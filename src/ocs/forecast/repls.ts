import { FACES } from '../../kernel/dice.ts';
import {
  certain,
  chain,
  diceTotals,
  mapOutcomes,
  mean,
  totalOf,
  type Distribution,
  type Total,
} from '../../kernel/distribution.ts';
import { sum } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import type { Geography } from '../maps.ts';
import { allocate, keptPoints, pointsToAllocate } from '../repls/allocation.ts';
import { replModifiers, replPoints, replRollCount } from '../repls/repls.ts';
import type { Side } from '../side.ts';
import type { Situation } from '../situation.ts';
import { perPeriod, type Plan } from './plan.ts';

const TWO_DICE = diceTotals(2);

const addTo = (a: Distribution<number>, b: Distribution<number>): Distribution<number> =>
  chain(a, (x) => mapOutcomes(b, (y) => x + y));

/** What is left of so many points, or losses, after their dice. A face that is rolled again counts for nothing. */
function keptOdds(
  game: Geography,
  side: Side,
  situation: Situation,
  kind: string,
): (count: number) => Distribution<number> {
  const kept = memo((count: number): Distribution<number> => {
    const sign = Math.sign(count);
    const points = { [kind]: sign };
    if (pointsToAllocate(game, side, situation, points).length === 0) return certain(count);
    if (count !== sign) return addTo(kept(count - sign), kept(sign));
    const settled = FACES.map((face) => allocate(game, side, situation, points, (i) => [face][i])).filter(
      ({ waiting }) => waiting.length === 0,
    );
    return mapOutcomes(
      new Map(settled.map((result) => [result, 1 / settled.length])),
      ({ allocation }) => keptPoints(points, allocation)[kind] ?? 0,
    );
  });
  return kept;
}

/** One repl roll. */
interface ReplOdds {
  /** The mean of one kind before allocation. */
  readonly rolled: (kind: string) => number;
  /** The points of these kinds, added together, that reach the table. */
  readonly kept: (kinds: readonly string[]) => Distribution<number>;
}

/** Gives the odds of a side's repl roll in any situation, and remembers them. */
export function replOddsFor(game: Geography, side: Side): (situation: Situation) => ReplOdds {
  const placing = ({ maps, focus, options }: Situation): string => JSON.stringify([maps, focus, options]);
  const keptIn = memo(
    (situation: Situation) => memo((kind: string) => keptOdds(game, side, situation, kind)),
    placing,
  );
  const oddsIn = (situation: Situation): ReplOdds => {
    const rolled = mapOutcomes(TWO_DICE, (total) => replPoints(game, side, situation, total).points);
    const keptOf = keptIn(situation);
    const kept = (kinds: readonly string[]): Distribution<number> =>
      chain(rolled, (points) => kinds.map((kind) => keptOf(kind)(points[kind] ?? 0)).reduce(addTo));
    return {
      rolled: (kind) => mean(mapOutcomes(rolled, (points) => points[kind] ?? 0)),
      kept: memo(kept, String),
    };
  };
  return memo(oddsIn, (situation) => JSON.stringify(replModifiers(side, situation)) + placing(situation));
}

/** The points of one kind that reach the table. */
export interface ReplForecast extends Total {
  readonly kind: string;
  /** The mean before allocation, with a roll that is already made taken as it ended. */
  readonly rolled: number;
}

export function forecastRepls(game: Geography, { side, situations, first, known }: Plan): ReplForecast[] {
  const oddsIn = replOddsFor(game, side);
  const rollsOn = perPeriod(side, (situation) => ({
    odds: oddsIn(situation),
    due: replRollCount(game, side, situation),
  }));
  const counts = new Map<ReplOdds, number>();
  situations.forEach((situation) => {
    const { odds, due } = rollsOn(situation);
    const made = situation.turn === first ? known.repls.length : 0;
    counts.set(odds, (counts.get(odds) ?? 0) + Math.max(0, due - made));
  });
  const rolls = [...counts].map(([odds, count]) => ({ odds, count }));
  return side.repls.columns.map(({ id: kind }) => {
    const settled = sum(known.repls.map((points) => points[kind] ?? 0));
    const rolled = sum(rolls.map(({ odds, count }) => count * odds.rolled(kind)));
    const parts = rolls.map(({ odds, count }) => Array<Distribution<number>>(count).fill(odds.kept([kind])));
    return { kind, rolled: settled + rolled, ...totalOf([certain(settled)].concat(...parts)) };
  });
}
