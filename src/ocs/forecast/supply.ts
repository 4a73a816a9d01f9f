import { chanceOf, mean, totalOf, type Spread, type Total } from '../../kernel/distribution.ts';
import type { Turn } from '../calendar.ts';
import type { Game } from '../game.ts';
import type { Step } from '../steps/step.ts';
import { sureOr } from './chance.ts';
import type { Plan } from './plan.ts';
import { countOf, foreseenStep, meanOver, turnOddsOf, turnTotal, type Count } from './step-odds.ts';

export interface SupplyTurn {
  readonly turn: Turn;
  readonly mean: number;
  /** The SPs rolled from the first turn up to and including this one. */
  readonly total: Spread;
}

/** Rolled SPs alone. Those that the schedule brings are in the time line. */
export interface SupplyForecast extends Total {
  readonly step: Step;
  readonly turns: readonly SupplyTurn[];
  /** The mean for each, where the table has several. */
  readonly destinations: readonly { readonly id: string; readonly name: string; readonly mean: number }[];
}

export const countSp = (): Count => countOf(({ sp = 0 }) => sp);

export function forecastSupply(game: Game, plan: Plan): SupplyForecast | undefined {
  const step = foreseenStep(game, plan, 'supply');
  if (!step) return undefined;
  const rolls = turnOddsOf(game, plan, step);
  const sp = countSp();
  const parts = rolls.map((turn) => turnTotal(turn, sp));
  const totals: Spread[] = [];
  const whole = totalOf(parts, (total) => totals.push(total));
  const means = parts.map(mean);
  return {
    ...whole,
    step,
    turns: plan.situations.map(({ turn }, i) => ({ turn, mean: means[i] ?? 0, total: totals[i] ?? whole })),
    destinations: (step.awards.length > 1 ? step.awards : []).map(({ id, name }) => ({
      id,
      name,
      mean: meanOver(
        rolls,
        countOf(({ points }) => points[id] ?? 0),
      ),
    })),
  };
}

/** The mean alone, which takes no adding up of distributions. */
export function expectedSupply(game: Game, plan: Plan): number | undefined {
  const step = foreseenStep(game, plan, 'supply');
  return step && meanOver(turnOddsOf(game, plan, step), countSp());
}

export const chanceOfAtLeast = ({ distribution }: SupplyForecast, sp: number): number =>
  sureOr(
    sp <= Math.min(...distribution.keys()),
    chanceOf(distribution, (total) => total >= sp),
  );

/** More SPs than any game can roll. */
export const MAX_WANTED = 9999;
