import { rollDice, type Roll } from '../../../kernel/dice.ts';
import { InputError } from '../../../kernel/errors.ts';
import { sameJson } from '../../../kernel/hash.ts';
import type { Command } from '../../../kernel/replay.ts';
import type { Extras, RosterEvent, Slot } from './events.ts';
import { applyEvent, needModule } from './fold.ts';
import { leadersOf } from './leaders.ts';
import { lineAt, slotKey, type Roster, type Tables } from './roster.ts';

type RosterCommand = Command<RosterEvent, Roster | undefined>;

/** A roster's choices as plain JSON, without the tables. */
function choices(roster: Roster | undefined): unknown {
  if (!roster) return null;
  const { terms, options, modules, works, classes, halves, passengers, availability, mixes, posts } = roster;
  return [
    [terms, options, modules, works, [...roster.rulings].sort()],
    roster.lines.map(({ slot, copies }) => [slotKey(slot), copies]),
    [classes, halves, passengers, availability, mixes, posts].map((answers) => [...answers]),
  ];
}

function checkPoints(points: number): void {
  if (Number.isInteger(points * 2)) return;
  throw new InputError('bad-points', `SPP come in whole and half points, so ${points} will not do.`);
}

function checkPost(roster: Roster, { column, corps, post }: Extract<RosterEvent, { type: 'post' }>): void {
  if (leadersOf(roster, column, corps)?.room.get(post) !== 0) return;
  throw new InputError('bad-post', 'That part of the force has nobody for this leader to join.');
}

/** Records an event, unless it would change nothing. Each event sets a value, so a repeat does nothing. */
export function record(tables: Tables, event: RosterEvent): RosterCommand {
  return (roster) => {
    if (event.type === 'module') checkPoints(event.points);
    if (event.type === 'post' && roster) checkPost(roster, event);
    return sameJson(choices(roster), choices(applyEvent(tables, roster, event))) ? [] : [event];
  };
}

/** Changes some of the extras of one copy. An extra that is `undefined` is taken away. */
export function equip(slot: Slot, copy: number, change: Extras): RosterCommand {
  return (roster) => {
    checkPoints(change.opTank ?? 0);
    const before = roster && lineAt(roster, slot)?.copies[copy];
    const extras = { ...before, ...change };
    return sameJson(before, extras) ? [] : [{ type: 'equip', slot, copy, extras }];
  };
}

/** Gives PF or MOL to the first `count` copies in a slot, and to no others. */
export function giveCapability(slot: Slot, count: number): RosterCommand {
  return (roster) =>
    ((roster && lineAt(roster, slot)?.copies) ?? []).flatMap((extras, copy): RosterEvent[] => {
      const capability = copy < count;
      if (capability === Boolean(extras.capability)) return [];
      return [{ type: 'equip', slot, copy, extras: { ...extras, capability } }];
    });
}

/** Makes a module's roll for random entry. `attempt` counts from 0, the turn before its own. */
export function rollEntry(column: string, turn: number, attempt: number, typed?: Roll): RosterCommand {
  return (roster, { seed }) => {
    const highest = roster?.rules.reinforcements.randomEntry[attempt];
    if (!roster || highest === undefined || needModule(roster, column, turn).rolls.length !== attempt)
      return [];
    const roll = typed ?? rollDice(seed, ['entry', column, turn, attempt], 1);
    return [{ type: 'entry', column, turn, roll, enters: roll.total <= highest }];
  };
}
