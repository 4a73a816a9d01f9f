import Fraction from 'fraction.js';
import type { Explained } from '../../../kernel/explain.ts';
import { range } from '../../../kernel/lists.ts';
import type { Post } from './events.ts';
import type { Roster } from './roster.ts';
import { percentOf, roundHalf } from './rounding.ts';

/** The number of this side's own player turns. */
export function ownTurns({ terms, options }: Roster): number {
  return terms.turns - Number(options.halfTurn && !terms.movesFirst);
}

/** The multiplier for a module that enters on `turn`, if one can. */
export function factorOf(roster: Roster, turn: number): Fraction | undefined {
  const { turns, factors, closedTurns } = roster.rules.reinforcements;
  const length = ownTurns(roster);
  const row = factors[length];
  if (!row) return turn <= length - closedTurns ? new Fraction(length, length - turn + 1) : undefined;
  const printed = row[turns.indexOf(turn)];
  return typeof printed === 'number' ? new Fraction(printed) : undefined;
}

export function entryTurns(roster: Roster): number[] {
  return range(2, ownTurns(roster)).filter((turn) => factorOf(roster, turn));
}

/** What a module has to spend. On a barred turn it earns no bonus. */
export function modulePoints(
  roster: Roster,
  turn: number,
  points: number,
): Explained<number, 'set-aside' | 'factor'> {
  const factor = factorOf(roster, turn) ?? new Fraction(1);
  const length = ownTurns(roster);
  const printed = length in roster.rules.reinforcements.factors;
  return {
    value: roundHalf(factor.mul(points)),
    steps: [
      { rule: 'set-aside', value: points },
      { rule: 'factor', value: printed ? factor.valueOf() : factor.toFraction() },
    ],
    cell: { table: 'reinforcements', row: String(length), column: String(turn) },
    readings: printed ? [] : [3],
  };
}

/** How many turns planes stay, and the modifier to their entry roll. */
export function airSupport({ terms, options, rules }: Roster, post: Post): { stay: number; drm: number } {
  const playerTurns = terms.turns * 2 - Number(options.halfTurn);
  return {
    stay: percentOf(playerTurns, rules.planeStayPercent).floor().valueOf(),
    drm: post === 'start' ? 0 : post - 1,
  };
}
