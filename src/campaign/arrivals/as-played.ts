// A played turn keeps the entries that it was played with, whatever the game's tables say later.
import { sameJson } from '../../kernel/hash.ts';
import { weakMemo } from '../../kernel/memo.ts';
import { hasSchedule } from '../../ocs/arrivals/owners.ts';
import type { Turn } from '../../ocs/calendar.ts';
import type { Game } from '../../ocs/game.ts';
import type { Side } from '../../ocs/side.ts';
import type { EventOf } from '../events.ts';
import { packEntry, unpackEntry, type PlayedEntry } from './played-entries.ts';

type Close = EventOf<'close'>;

const packed = ({ schedule }: Side, turn: Turn): PlayedEntry[] =>
  (schedule?.turns[turn] ?? []).map(packEntry);

/** What a `close` keeps of these sides' entries on these turns. */
export function entriesToKeep(sides: readonly Side[], turns: readonly Turn[]): NonNullable<Close['entries']> {
  return Object.fromEntries(
    sides
      .filter(hasSchedule)
      .map((side) => [side.id, Object.fromEntries(turns.map((turn) => [turn, packed(side, turn)]))]),
  );
}

function sideAsPlayed(side: Side, { entries }: Close): Side {
  const played = Object.entries(entries?.[side.id] ?? {});
  if (!side.schedule || played.every(([turn, kept]) => sameJson(kept, packed(side, turn)))) return side;
  // An entry that was played, and that the tables have on another turn, does not come twice.
  const ids = played.flatMap(([, kept]) => kept.map(({ id }) => id));
  const turns = [
    ...Object.entries(side.schedule.turns).map(
      ([turn, own]) => [turn, own.filter(({ id }) => !ids.includes(id))] as const,
    ),
    ...played.map(([turn, kept]) => [turn, kept.map(unpackEntry)] as const),
  ].sort(([a], [b]) => a.localeCompare(b));
  return { ...side, schedule: { ...side.schedule, turns: Object.fromEntries(turns) } };
}

// An undo folds the same closed turns again, and the screens are redrawn for any other game value.
const after = weakMemo((close: Close) =>
  weakMemo((game: Game): Game => {
    const [first, ...others] = game.sides;
    const sides = [sideAsPlayed(first, close), ...others.map((side) => sideAsPlayed(side, close))] as const;
    return sides.every((side, i) => side === game.sides[i]) ? game : { ...game, sides };
  }),
);

/** The game with the entries of a closed turn as they were played. Unless they differ, it is the same value. */
export const asPlayed = (game: Game, close: Close): Game => after(close)(game);
