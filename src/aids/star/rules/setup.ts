import { findBand } from '../../../kernel/bands.ts';
import type { Roll } from '../../../kernel/dice.ts';
import { found } from '../../../kernel/errors.ts';
import { unique } from '../../../kernel/lists.ts';
import { percentOf, total } from './amounts.ts';
import { enemyOf, SIDES, type Chit, type Seat, type Side, type Terms } from './events.ts';
import type { Match } from './match.ts';
import type { BoardRoll, Scenario, Tables } from './tables.ts';

type Player = Terms['players'][number];

/** What a side has to spend, and the chit that limits what it buys. */
export interface Allowance {
  readonly chit: Chit;
  readonly bonus: number;
  /** With the bonus. */
  readonly purchase: number;
  readonly fortification: number;
}

/** What both players know once the chits are shown. */
export interface Situation {
  readonly terms: Terms;
  readonly scenario: Scenario;
  readonly sides: Record<Side, Player & Allowance>;
}

/** A competitive roll: the lower wins, and a tie starts another round. Rounds count from 0. */
export function contestResult([first, second]: readonly [readonly Roll[], readonly Roll[]]): {
  round: number;
  winner?: Seat;
} {
  for (let round = 0; ; round++) {
    const [a, b] = [first[round], second[round]];
    if (!a || !b) return { round };
    if (a.total !== b.total) return { round, winner: a.total < b.total ? 0 : 1 };
  }
}

/** Who plays each side, once that is rolled or agreed. */
export function playersBySide(match: Match): Record<Side, Player> | undefined {
  const seat = match.agreedAxis ?? contestResult(match.contests.sides).winner;
  if (!match.terms || seat === undefined) return undefined;
  const [first, second] = match.terms.players;
  return seat === 0 ? { axis: first, allied: second } : { axis: second, allied: first };
}

function scenarioFor(tables: Tables, chits: readonly Chit[]): Scenario {
  const drawn = unique(chits);
  return found(
    tables.scenarios.find(
      ({ points }) => points.length === drawn.length && points.every(({ chit }) => drawn.includes(chit)),
    ),
    'scenario type',
  );
}

/** Nothing until the chits are shown, so that no figure can give one away. */
export function situationOf(tables: Tables, match: Match): Situation | undefined {
  const players = playersBySide(match);
  const { axis, allied } = match.chits;
  if (!match.terms || !players || !axis || !allied || !match.revealed.has('chits')) return undefined;
  const scenario = scenarioFor(tables, [axis, allied]);
  const equip = (side: Side, chit: Chit): Player & Allowance => {
    const points = found(
      scenario.points.find((row) => row.chit === chit),
      'points',
    );
    const [own, other] = [players[side].rating, players[enemyOf(side)].rating];
    const gap = own === null || other === null ? 0 : Math.max(0, other - own);
    const bonus = percentOf(gap, tables.purchase.ratingBonus);
    return { ...players[side], ...points, bonus, purchase: total([points.purchase, bonus]) };
  };
  return {
    terms: match.terms,
    scenario,
    sides: { axis: equip('axis', axis), allied: equip('allied', allied) },
  };
}

/** The attacker in an Assault. No other type has one. */
export function attackerOf({ sides }: Situation): Side | undefined {
  return SIDES.find((side) => sides[side].chit === 'attack' && sides[enemyOf(side)].chit === 'idle');
}

export function boardRolls({ scenario, terms }: Situation): BoardRoll[] {
  return scenario.rolls.filter(({ only }) => only === undefined || (only === 'deluxe') === terms.deluxe);
}

export function boardOutcome(step: BoardRoll, die: number): string {
  return findBand(step.results, die).result;
}
