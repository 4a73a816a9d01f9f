// A roll belongs to the units that made it, whatever they or their formation are called afterwards.
import type { Game, Played } from './game.ts';
import { movers, type March } from './movement.ts';
import { formations, inPlay } from './roster.ts';
import type { Tables } from './schema.ts';
import type { MovePurpose, Side } from './vocabulary.ts';

export interface MoveTarget {
  readonly day: number;
  readonly side: Side;
  readonly formation: string;
  readonly purpose: MovePurpose;
}

type Move = Played<'move'>;

export function rollsOf(game: Game, { day, side, purpose }: Omit<MoveTarget, 'formation'>): Move[] {
  return game.moves.filter((made) => made.day === day && made.side === side && made.purpose === purpose);
}

export const tookPart = (made: Move, id: string): boolean =>
  made.outcome.allowances.some(({ unit }) => unit === id);

/** Those of a formation that have yet to make this roll. */
export function marchOf(game: Game, target: MoveTarget): March {
  const { side, formation, purpose } = target;
  const rolls = rollsOf(game, target);
  const members = formations(game, side).get(formation) ?? [];
  const units = members.filter(({ id }) => !rolls.some((made) => tookPart(made, id)));
  return { units, purpose, air: game.forces[side].air };
}

/** The roll that stands for a formation; nothing while it has one to make. */
export function moveMade(tables: Tables, game: Game, target: MoveTarget): Move | undefined {
  const rolls = rollsOf(game, target);
  const members = formations(game, target.side).get(target.formation) ?? [];
  const byMembers = (made: Move): boolean => members.some(({ id }) => tookPart(made, id));
  // The name has passed to other units if those that rolled under it are all elsewhere.
  const passedOn = (made: Move): boolean =>
    members.length > 0 && !byMembers(made) && inPlay(game).some(({ id }) => tookPart(made, id));
  const own = rolls.findLast((made) => made.formation === target.formation && !passedOn(made));
  if (own) return own;
  const waiting = movers(tables, marchOf(game, target).units, target.purpose);
  return waiting.length > 0 ? undefined : rolls.findLast(byMembers);
}
