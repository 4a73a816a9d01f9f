// Combat supply: who pays in tokens, who falls back on internal stocks, and who has neither.
import { sum } from '../../kernel/lists.ts';
import { sizeOf, stepsLeft, type Unit, type UnitRules } from './units.ts';

/** Internal stocks are allowed only when supply on the map falls short. */
export const SOURCES = ['tokens', 'stocks', 'none'] as const;
export type Source = (typeof SOURCES)[number];

export interface Payment {
  /** For each unit, in the order given. */
  readonly sources: readonly Source[];
  /** Tokens that leave the map, with the wasted ones. */
  readonly spent: number;
  /** Tokens lost because they fell short of a multi-step unit, which then used its stocks. */
  readonly wasted: number;
}

const fallback = (unit: Unit): Source => (unit.stocks === 'exhausted' ? 'none' : 'stocks');

/**
 * Pays from `available` tokens, or from plenty when that is `null`. The rules leave the order to the player:
 * this takes exhausted units first, as they have nothing else, and then the largest.
 */
export function payForAttack(rules: UnitRules, units: readonly Unit[], available: number | null): Payment {
  const cost = (unit: Unit): number => stepsLeft(unit) * rules.supply.attackPerStep;
  const need = (unit: Unit): number => Number(fallback(unit) === 'none');
  const sources = units.map(fallback);
  let spent = 0;
  for (const [i, unit] of [...units.entries()].sort(
    ([, a], [, b]) => need(b) - need(a) || cost(b) - cost(a),
  )) {
    if (spent + cost(unit) > (available ?? Infinity)) continue;
    sources[i] = 'tokens';
    spent += cost(unit);
  }
  const wasted = sources.includes('stocks') ? (available ?? spent) - spent : 0;
  return { sources, spent: spent + wasted, wasted };
}

export function payForDefence(rules: UnitRules, units: readonly Unit[], from: Source): Payment {
  const { defence, smallDefence, smallDefenceRe } = rules.supply;
  const cost = sum(units.map(sizeOf)) <= smallDefenceRe ? smallDefence : defence;
  return {
    sources: units.map((unit) => (from === 'stocks' ? fallback(unit) : from)),
    spent: from === 'tokens' && units.length > 0 ? cost : 0,
    wasted: 0,
  };
}
