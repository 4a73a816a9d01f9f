// Each command names its target (a day, a unit, a place in the log), so that repeating it does nothing.
import { checkAmount } from '../../../kernel/amounts.ts';
import { InputError } from '../../../kernel/errors.ts';
import { sameJson } from '../../../kernel/hash.ts';
import { checkName } from '../../../kernel/journal.ts';
import { playSeeded } from '../../../kernel/procedure.ts';
import type { Command } from '../../../kernel/replay.ts';
import { fight } from './combat.ts';
import type { Engagement, Force, GameEvent, Unit } from './events.ts';
import { unitOf, type Game, type Played } from './game.ts';
import { move } from './movement.ts';
import { marchOf, moveMade, tookPart, type MoveTarget } from './moves-made.ts';
import { inPlay, lose, SP } from './roster.ts';
import type { Tables } from './schema.ts';
import { muster } from './strength.ts';
import { reorganise, supplyTonight } from './supply.ts';
import type { Link, Side } from './vocabulary.ts';

type GameCommand = Command<GameEvent, Game>;

export function setForce(side: Side, fields: Partial<Force>): GameCommand {
  return (game) => {
    const force = { ...game.forces[side], ...fields };
    force.name = checkName(force.name);
    return sameJson(force, game.forces[side]) ? [] : [{ type: 'force', side, force }];
  };
}

/** Adds a unit, or overrules anything about one. */
export function saveUnit(tables: Tables, draft: Unit): GameCommand {
  return (game) => {
    const name = checkName(draft.name);
    const others = [...game.units.values()].filter(({ id, side }) => id !== draft.id && side === draft.side);
    const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
    if (others.some((other) => same(other.name, name))) {
      throw new InputError('bad-name', `${game.forces[draft.side].name} already has a unit called ${name}.`);
    }
    // A formation keeps the spelling that it was first given.
    const typed = draft.formation.trim() && checkName(draft.formation);
    const formation = others.find((other) => same(other.formation, typed))?.formation ?? typed;
    const before = game.units.get(draft.id);
    const start = draft.arm === 'air' ? tables.air.strikeSp : draft.start;
    const sp = before ? draft.sp : start;
    checkAmount('The starting SP', start, SP);
    if (!draft.removed) checkAmount('The SP now', sp, { ...SP, max: start });
    const daysCut = before?.supply === draft.supply ? before.daysCut : 0;
    const grounded =
      draft.arm === 'air' ? ({ formation: '', supply: 'supplied', link: 'full' } as const) : {};
    const unit = { ...draft, name, formation, start, sp, daysCut, ...grounded };
    return sameJson(unit, before) ? [] : [{ type: 'unit', unit }];
  };
}

export function dropUnit(unit: string): GameCommand {
  return (game) => (game.units.has(unit) ? [{ type: 'drop', unit }] : []);
}

export function tick(day: number, phase: string, done: boolean): GameCommand {
  return (game) =>
    game.day === day && game.ticked.has(phase) !== done ? [{ type: 'tick', phase, done }] : [];
}

export function setLink(ids: readonly string[], link: Link): GameCommand {
  return (game) => {
    const units = ids.filter((id) => unitOf(game, id).link !== link);
    return units.length > 0 ? [{ type: 'link', units, link }] : [];
  };
}

export function rollMove(tables: Tables, target: MoveTarget, typed: readonly number[]): GameCommand {
  return (game, { seed }) => {
    const { day, side, formation, purpose } = target;
    if (game.day !== day || moveMade(tables, game, target)) return [];
    const march = marchOf(game, target);
    const { throws: dice, result } = playSeeded(
      () => move(tables, march),
      seed,
      [day, purpose, side, formation],
      typed,
    );
    const events: GameEvent[] = [
      { type: 'move', side, formation, purpose, air: march.air, dice, outcome: result },
    ];
    const [only, ...rest] = new Set(result.allowances.map(({ unit }) => unit));
    if (result.airLoss > 0 && only !== undefined && rest.length === 0) {
      events.push({
        type: 'air-loss',
        move: game.moves.length,
        change: lose(unitOf(game, only), result.airLoss),
      });
    }
    return events;
  };
}

/** The air losses that still need a unit to take them, with the units that can. */
export function owedLosses(game: Game): { index: number; made: Played<'move'>; units: Unit[] }[] {
  return game.moves.flatMap((made, index) => {
    if (made.outcome.airLoss === 0 || game.airLosses.has(index)) return [];
    return [
      {
        index,
        made,
        units: inPlay(game).filter(({ id }) => tookPart(made, id)),
      },
    ];
  });
}

/** Gives the air loss of the move at `index` to a unit, or with `null` waives it. */
export function takeAirLoss(index: number, id: string | null): GameCommand {
  return (game) => {
    const owed = owedLosses(game).find((loss) => loss.index === index);
    if (!owed) return [];
    const unit = owed.units.find((candidate) => candidate.id === id);
    if (id !== null && !unit) throw new InputError('unknown-unit', 'That unit was not in the move.');
    return [{ type: 'air-loss', move: index, change: unit ? lose(unit, owed.made.outcome.airLoss) : null }];
  };
}

export function rollCombat(
  tables: Tables,
  index: number,
  engagement: Engagement,
  typed: readonly number[],
): GameCommand {
  return (game, { seed }) => {
    if (game.combats.length !== index) return [];
    const { throws: dice, result } = playSeeded(
      () => fight(tables, muster(tables, game, engagement)),
      seed,
      ['combat', index],
      typed,
    );
    return [{ type: 'combat', engagement, dice, outcome: result }];
  };
}

export function reorganised(game: Game, id: string): Played<'reorganise'> | undefined {
  return game.reorganisations.findLast(({ day, change }) => day === game.day && change.unit === id);
}

export function rollReorganisation(
  tables: Tables,
  day: number,
  id: string,
  typed: readonly number[],
): GameCommand {
  return (game, { seed }) => {
    if (game.day !== day || reorganised(game, id)) return [];
    const { throws: dice, result } = playSeeded(
      () => reorganise(tables, unitOf(game, id)),
      seed,
      [day, 'reorganise', id],
      typed,
    );
    return [{ type: 'reorganise', dice, change: result }];
  };
}

export function endDay(tables: Tables, day: number): GameCommand {
  return (game) => {
    if (game.day !== day) return [];
    const supplies = inPlay(game).flatMap((unit) => {
      const next = supplyTonight(tables, game.forces[unit.side], unit);
      return next.supply === unit.supply && next.daysCut === unit.daysCut ? [] : [{ unit: unit.id, ...next }];
    });
    return [{ type: 'end-day', supplies }];
  };
}
