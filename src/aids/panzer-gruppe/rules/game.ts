import { InputError } from '../../../kernel/errors.ts';
import type { Entry } from '../../../kernel/journal.ts';
import type { Change, Force, GameEvent, Unit } from './events.ts';
import { isGone, type Side } from './vocabulary.ts';

/** A stored roll, with the day on which it was made. */
export type Played<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }> & { day: number };

export interface Game {
  day: number;
  forces: Record<Side, Force>;
  units: Map<string, Unit>;
  /** The phases ticked today. */
  ticked: Set<string>;
  moves: Played<'move'>[];
  /** By index into `moves`, the air losses that have been settled. */
  airLosses: Map<number, Change | null>;
  combats: Played<'combat'>[];
  reorganisations: Played<'reorganise'>[];
  /** The roster as each past day ended. */
  evenings: ReadonlyMap<string, Unit>[];
}

export function unitOf(game: Game, id: string): Unit {
  const unit = game.units.get(id);
  if (!unit) throw new InputError('unknown-unit', 'That unit is not on the roster.');
  return unit;
}

function apply(game: Game, event: GameEvent): void {
  const patch = (id: string, fields: Partial<Unit>): void =>
    void game.units.set(id, { ...unitOf(game, id), ...fields });
  const suffer = ({ unit, to, fate }: Change): void => patch(unit, { sp: to, removed: isGone(fate) });
  switch (event.type) {
    case 'force':
      game.forces[event.side] = event.force;
      break;
    case 'unit':
      game.units.set(event.unit.id, event.unit);
      break;
    case 'drop':
      game.units.delete(event.unit);
      break;
    case 'tick':
      game.ticked[event.done ? 'add' : 'delete'](event.phase);
      break;
    case 'link':
      for (const id of event.units) patch(id, { link: event.link });
      break;
    case 'move':
      game.moves.push({ ...event, day: game.day });
      break;
    case 'air-loss':
      game.airLosses.set(event.move, event.change);
      if (event.change) suffer(event.change);
      break;
    case 'combat':
      game.combats.push({ ...event, day: game.day });
      event.outcome.changes.forEach(suffer);
      break;
    case 'reorganise':
      game.reorganisations.push({ ...event, day: game.day });
      suffer(event.change);
      break;
    case 'end-day':
      for (const { unit, ...fields } of event.supplies) patch(unit, fields);
      game.evenings.push(new Map(game.units));
      game.ticked.clear();
      game.day++;
  }
}

export function fold(entries: readonly Entry<GameEvent>[]): Game {
  const game: Game = {
    day: 1,
    forces: {
      blue: { name: 'Blue', endurance: null, air: null },
      red: { name: 'Red', endurance: null, air: null },
    },
    units: new Map(),
    ticked: new Set(),
    moves: [],
    airLosses: new Map(),
    combats: [],
    reorganisations: [],
    evenings: [],
  };
  for (const { event } of entries) apply(game, event);
  return game;
}
