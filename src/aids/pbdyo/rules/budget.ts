import type { Roster } from './roster.ts';
import { percentOf, roundHalf } from './rounding.ts';

export function balancePoints({ terms, options }: Roster): number {
  return roundHalf(percentOf(terms.budget, options.balance));
}

/** The budget of which limits and prices are a share. */
function baseBudget(roster: Roster): number {
  return roster.terms.budget + (roster.rulings.has('balanced') ? balancePoints(roster) : 0);
}

export function elrStepCost(roster: Roster): number {
  return percentOf(baseBudget(roster), roster.rules.elrPercent).floor().valueOf();
}

export function upgradeCost(roster: Roster): number {
  return roundHalf(percentOf(baseBudget(roster), roster.list.upgrade?.percent ?? 0));
}

/** The least and the most that can be set aside for reinforcements. */
export function reinforcementLimits(roster: Roster): { least: number; most: number } {
  const share = (percent: number): number => percentOf(baseBudget(roster), percent).valueOf();
  const [least, most] = roster.terms.reinforcements;
  return { least: share(least), most: share(most) };
}

export function artilleryLimit(roster: Roster): number {
  const { budget, below, above } = roster.rules.artillery.modules;
  const base = baseBudget(roster);
  return base > budget || (base === budget && roster.rulings.has('fifty')) ? above : below;
}

export function fortificationLimit(roster: Roster): number {
  return percentOf(baseBudget(roster), roster.rules.fortifications.budgetPercent).ceil().valueOf();
}
