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
import { groupBy, range, sum } from '../../kernel/lists.ts';
import type { Geography } from '../maps.ts';
import { allocate, keptPoints } from '../repls/allocation.ts';
import { replModifiers, replPoints, replRollCount, type Points } from '../repls/repls.ts';
import type { Side } from '../side.ts';
import type { Situation } from '../situation.ts';
import { cached, type Plan } from './plan.ts';

const TWO_DICE = diceTotals(2);

const addTo = (a: Distribution<number>, b: Distribution<number>): Distribution<number> => convolve([a, b]);

/** What is left of one point, or of one loss, after its die. A face that is rolled again counts for nothing. */
function pointOdds(
  game: Geography,
  side: Side,
  situation: Situation,
  kind: string,
  sign: number,
): Distribution<number> {
  if (sign === 0) return certain(0);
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
  const known = cached<Distribution<number>>();
  const keptOf = (kind: string, count: number): Distribution<number> =>
    known(`${count} ${kind}`, () => {
      const sign = Math.sign(count);
      return count === sign
        ? pointOdds(game, side, situation, kind, sign)
        : addTo(keptOf(kind, count - sign), keptOf(kind, sign));
    });
  const kept = (kinds: readonly string[]): Distribution<number> =>
    chain(rolled, (points) => kinds.map((kind) => keptOf(kind, points[kind] ?? 0)).reduce(addTo));
  return { rolled, kept: (kinds) => known(kinds.join(), () => kept(kinds)) };
}

/** Gives the odds of a side's repl roll in any situation, and remembers them. */
export function replOddsFor(game: Geography, side: Side): (situation: Situation) => ReplOdds {
  const known = cached<ReplOdds>();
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
  const alike = [...groupBy(rolls, (odds) => odds)];
  return side.repls.columns.map(({ id: kind }) => {
    const of = (points: Points): number => points[kind] ?? 0;
    const settled = sum(known.repls.map(of));
    const rolled = sum(alike.map(([odds, { length }]) => length * mean(mapOutcomes(odds.rolled, of))));
    const parts = alike.map(([odds, { length }]) =>
      Array<Distribution<number>>(length).fill(odds.kept([kind])),
    );
    const distribution = convolve([certain(settled)].concat(...parts));
    return { kind, rolled: settled + rolled, distribution, ...spreadOf(distribution) };
  });
}
