// Whose an entry is. Ids are unique across a game's orders of arrival, so a journal need not name the side.
import type { Game } from '../game.ts';
import type { Side } from '../side.ts';
import { findCounter, findEntry, type Counter, type Dated } from './counters.ts';
import type { Schedule } from './schedule.ts';

export type ScheduledSide = Side & { readonly schedule: Schedule };

export const hasSchedule = (side: Side): side is ScheduledSide => side.schedule !== undefined;

/** Whether the side has an order of arrival, here or still to be downloaded. */
export const hasArrivals = (side: Side): boolean => side.scheduleApart ?? hasSchedule(side);

/** The entry that an entry, order or counter id belongs to, with its turn and its side. */
export function locate(game: Game, id: string): (Dated & { side: ScheduledSide }) | undefined {
  for (const side of game.sides) {
    if (!hasSchedule(side)) continue;
    const dated = findEntry(side.schedule, id);
    if (dated) return { ...dated, side };
  }
  return undefined;
}

export const ownerOf = (game: Game, id: string): ScheduledSide | undefined => locate(game, id)?.side;

export function counterOf(game: Game, id: string): Counter | undefined {
  const owner = ownerOf(game, id);
  return owner && findCounter(owner.schedule, id);
}
