// Whose an entry is. Ids are unique across a game's orders of arrival, so a journal need not name the side.
import type { Game } from '../game.ts';
import type { Side } from '../side.ts';
import { findCounter, findEntry, type Counter } from './counters.ts';
import type { Schedule } from './schedule.ts';

export type ScheduledSide = Side & { readonly schedule: Schedule };

export const hasSchedule = (side: Side): side is ScheduledSide => side.schedule !== undefined;

/** Whether the side has an order of arrival, here or still to be downloaded. */
export const hasArrivals = (side: Side): boolean => side.scheduleApart ?? hasSchedule(side);

/** The side that has the entry, order or counter of this id. */
export const ownerOf = (game: Game, id: string): ScheduledSide | undefined =>
  game.sides.filter(hasSchedule).find(({ schedule }) => findEntry(schedule, id));

export function counterOf(game: Game, id: string): Counter | undefined {
  const owner = ownerOf(game, id);
  return owner && findCounter(owner.schedule, id);
}
