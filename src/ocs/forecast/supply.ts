import {
  certain,
  chanceOf,
  diceTotals,
  mapOutcomes,
  mean,
  totalOf,
  type Distribution,
  type Spread,
  type Total,
} from '../../kernel/distribution.ts';
import { found } from '../../kernel/errors.ts';
import { memo } from '../../kernel/memo.ts';
import type { Turn } from '../calendar.ts';
import type { Geography } from '../maps.ts';
import type { Side } from '../side.ts';
import type { Situation } from '../situation.ts';
import { supplyPoints, supplyStatus } from '../supply/supply.ts';
import { sureOr } from './chance.ts';
import { perPeriod, type Plan } from './plan.ts';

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
export interface SupplyForecast extends Total {
  readonly turns: readonly SupplyTurn[];
}

export function forecastSupply(game: Geography, { side, situations, first, known }: Plan): SupplyForecast {
  const statusOn = perPeriod(side, (situation) => supplyStatus(game, side, situation).value);
  const oddsAt = memo((status: number) => supplyOdds(side, situations[0]?.options ?? [], status));
  const meanOf = memo(mean);
  const rolls = situations.map((situation) => {
    const { turn } = situation;
    const status = statusOn(situation);
    return {
      turn,
      status,
      odds: turn === first && known.sp !== undefined ? certain(known.sp) : oddsAt(status),
    };
  });
  const turns: SupplyTurn[] = [];
  const whole = totalOf(
    rolls.map(({ odds }) => odds),
    (total) => {
      const { turn, status, odds } = found(rolls[turns.length], 'supply roll');
      turns.push({ turn, status, mean: meanOf(odds), total });
    },
  );
  return { ...whole, turns };
}

export const chanceOfAtLeast = ({ distribution }: SupplyForecast, sp: number): number =>
  sureOr(
    sp <= Math.min(...distribution.keys()),
    chanceOf(distribution, (total) => total >= sp),
  );

/** More SPs than any game can roll. */
export const MAX_WANTED = 9999;
