import type { Turn } from '../calendar.ts';
import type { Piece, Schedule, ScheduleEntry } from './schedule.ts';

/** An order of arrival cut down to the pieces that a question is about. To work out the rest takes many times as long. */
export function onlyPieces(schedule: Schedule, isWanted: (piece: Piece) => boolean): Schedule {
  const turns: Record<Turn, ScheduleEntry[]> = {};
  for (const [turn, entries] of Object.entries(schedule.turns)) {
    for (const entry of entries) {
      const counters = entry.counters.filter(isWanted);
      if (counters.length > 0) (turns[turn] ??= []).push({ ...entry, counters });
    }
  }
  return { ...schedule, turns };
}
