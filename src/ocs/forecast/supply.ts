import {
  certain,
  chanceOf,
  diceTotals,
  mapOutcomes,
  mean,
  runningTotals,
  type Distribution,
  type Spread,
} from '../../kernel/distribution.ts';
import { found } from '../../kernel/errors.ts';
import type { Turn } from '../calendar.ts';
import type { Geography } from '../maps.ts';
import type { Side } from '../side.ts';
import type { Situation } from '../situation.ts';
import { supplyPoints, supplyStatus } from '../supply/supply.ts';
import { cached, type Plan } from './plan.ts';

const TWO_DICE = diceTotals(2);

/** The SPs of one roll. */
export function supplyOdds(side: Side, options: Situation['options'], status: number): Distribution<number> {
  return mapOutcomes(TWO_DICE, (total) => supplyPoints(side, options, status, total).sp);
}

export interface SupplyTurn {
  readonly turn: Turn;
  readonly status: number;
  readonly mean: number;
  /** The SPs rolled from the first turn up to and including this one. */
  readonly total: Spread;
}

/** Rolled SPs alone. Those that the schedule brings are in the time line. */
export interface SupplyForecast extends Spread {
  readonly distribution: Distribution<number>;
  readonly turns: readonly SupplyTurn[];
}

export function forecastSupply(game: Geography, { side, situations, first, known }: Plan): SupplyForecast {
  const byStatus = cached<Distribution<number>>();
  const rolls = situations.map((situation) => {
    const { turn, options } = situation;
    const status = supplyStatus(game, side, situation).value;
    const sp = turn === first ? known.sp : undefined;
    const odds = sp === undefined ? byStatus(status, () => supplyOdds(side, options, status)) : certain(sp);
    return { turn, status, odds };
  });
  const { total, spreads } = runningTotals(rolls.map(({ odds }) => odds));
  const turns = rolls.map(({ turn, status, odds }, i) => ({
    turn,
    status,
    mean: mean(odds),
    total: found(spreads[i], 'running total'),
  }));
  return { ...found(spreads.at(-1), 'turn to forecast'), distribution: total, turns };
}

export const chanceOfAtLeast = ({ distribution }: SupplyForecast, sp: number): number =>
  chanceOf(distribution, (total) => total >= sp);

/** More SPs than any game can roll. */
export const MAX_WANTED = 9999;
