import { FACES } from '../../kernel/dice.ts';
import {
  certain,
  chain,
  convolve,
  diceTotals,
  mapOutcomes,
  mean,
  spreadOf,
  type Distribution,
  type Spread,
} from '../../kernel/distribution.ts';
import { range, sum } from '../../kernel/lists.ts';
import type { Geography } from '../maps.ts';
import { allocate, keptPoints } from '../repls/allocation.ts';
import { replModifiers, replPoints, replRollCount, type Points } from '../repls/repls.ts';
import type { Side } from '../side.ts';
import type { Situation } from '../situation.ts';
import { cached, type Plan } from './plan.ts';

const TWO_DICE = diceTotals(2);

/** What is left of one point, or of one loss, after its die. A face that is rolled again counts for nothing. */
function pointOdds(
  game: Geography,
  side: Side,
  situation: Situation,
  kind: string,
  sign: number,
): Distribution<number> {
  const points = { [kind]: sign };
  const settled = FACES.map((face) => allocate(game, side, situation, points, (i) => [face][i])).filter(
    ({ waiting }) => waiting.length === 0,
  );
  return mapOutcomes(
    new Map(settled.map((result) => [result, 1 / settled.length])),
    ({ allocation }) => keptPoints(points, allocation)[kind] ?? 0,
  );
}

/** One repl roll. */
export interface ReplOdds {
  /** The points before allocation. */
  readonly rolled: Distribution<Points>;
  /** The points of these kinds, added together, that reach the table. */
  readonly kept: (kinds: readonly string[]) => Distribution<number>;
}

function replOdds(game: Geography, side: Side, situation: Situation): ReplOdds {
  const rolled = mapOutcomes(TWO_DICE, (total) => replPoints(game, side, situation, total).points);
  const byPoint = cached<string, Distribution<number>>();
  const byKinds = cached<string, Distribution<number>>();
  const each = (kind: string, count: number): Distribution<number>[] => {
    const sign = Math.sign(count);
    const one = (): Distribution<number> => pointOdds(game, side, situation, kind, sign);
    return range(1, Math.abs(count)).map(() => byPoint(`${kind} ${sign}`, one));
  };
  const kept = (kinds: readonly string[]): Distribution<number> =>
    chain(rolled, (points) => convolve(kinds.flatMap((kind) => each(kind, points[kind] ?? 0))));
  return { rolled, kept: (kinds) => byKinds(kinds.join(), () => kept(kinds)) };
}

/** Gives the odds of a side's repl roll in any situation, and remembers them. */
export function replOddsFor(game: Geography, side: Side): (situation: Situation) => ReplOdds {
  const known = cached<string, ReplOdds>();
  return (situation) => {
    const { maps, focus, options } = situation;
    const key = JSON.stringify([replModifiers(side, situation), maps, focus, options]);
    return known(key, () => replOdds(game, side, situation));
  };
}

/** The points of one kind that reach the table. */
export interface ReplForecast extends Spread {
  readonly kind: string;
  /** The mean before allocation, with a roll that is already made taken as it ended. */
  readonly rolled: number;
  readonly distribution: Distribution<number>;
}

export function forecastRepls(game: Geography, { side, situations, first, known }: Plan): ReplForecast[] {
  const oddsOn = replOddsFor(game, side);
  const rolls = situations.flatMap((situation) => {
    const made = situation.turn === first ? known.repls.length : 0;
    return range(made + 1, replRollCount(game, side, situation)).map(() => oddsOn(situation));
  });
  return side.repls.columns.map(({ id: kind }) => {
    const settled = sum(known.repls.map((points) => points[kind] ?? 0));
    const byOdds = cached<ReplOdds, number>();
    const before = (odds: ReplOdds): number =>
      byOdds(odds, () => mean(mapOutcomes(odds.rolled, (points) => points[kind] ?? 0)));
    const distribution = convolve([certain(settled), ...rolls.map(({ kept }) => kept([kind]))]);
    return { kind, rolled: settled + sum(rolls.map(before)), distribution, ...spreadOf(distribution) };
  });
}
