// A corrected order of arrival as a campaign under way meets it.
import { byId } from '../../../kernel/lists.ts';
import { memo } from '../../../kernel/memo.ts';
import type { Corrector, Game, PlayedSoFar } from '../../game.ts';
import type { Side } from '../../side.ts';
import { hasArrivals, hasSchedule, type ScheduledSide } from '../owners.ts';
import type { Schedule } from '../schedule.ts';
import { lateEntries } from './late.ts';

/** The same game, unless `change` gives some side other turns. */
function withTurns(game: Game, change: (side: ScheduledSide) => Schedule['turns'] | undefined): Game {
  const changed = (side: Side): Side => {
    const turns = hasSchedule(side) && change(side);
    return turns ? { ...side, schedule: { ...side.schedule, turns } } : side;
  };
  const [first, ...others] = game.sides;
  const sides = [changed(first), ...others.map(changed)] as const;
  return sides.every((side, i) => side === game.sides[i]) ? game : { ...game, sides };
}

const scheduleIn = ({ sides }: Game, side: Side): Schedule | undefined => byId(sides, side.id)?.schedule;

/** Where the printed game has no order of arrival, an entry's first writing is no correction. */
const marked = (printed: Game, game: Game, ids: readonly string[]): Game =>
  withTurns(game, (side) => {
    const own = new Set(
      printed.sides.some((one) => one.id === side.id && hasArrivals(one))
        ? ids
        : ids.filter((id, i) => ids.indexOf(id) < i),
    );
    const turns = Object.entries(side.schedule.turns);
    if (!turns.some(([, entries]) => entries.some(({ id }) => own.has(id)))) return undefined;
    return Object.fromEntries(
      turns.map(([turn, entries]) => [
        turn,
        entries.map((one) => (own.has(one.id) ? { ...one, corrected: true as const } : one)),
      ]),
    );
  });

const withLate = (tables: Game, played: Game, ids: readonly string[], past: PlayedSoFar): Game =>
  withTurns(played, (side) => {
    const { turns } = side.schedule;
    const own = { ...past, turns: past.turns.filter((turn) => past.kept.includes(`${side.id} ${turn}`)) };
    const late = lateEntries(scheduleIn(tables, side) ?? side.schedule, side.schedule, ids, own);
    if (late.length === 0) return undefined;
    const all = Object.entries({ ...turns, [past.open]: [...(turns[past.open] ?? []), ...late] });
    return Object.fromEntries(all.sort(([a], [b]) => a.localeCompare(b)));
  });

export function entriesInPlay(printed: Game): Corrector['inPlay'] {
  // Every tap folds the same corrections again, and the screens are redrawn for any other game value.
  const markedOnce = memo((game: Game) =>
    memo((ids: readonly string[]) => marked(printed, game, ids), String),
  );
  const lateOnce = memo((tables: Game) =>
    memo((played: Game) =>
      memo(
        ([ids, past]: [readonly string[], PlayedSoFar]) => withLate(tables, played, ids, past),
        (input) => JSON.stringify(input),
      ),
    ),
  );
  return (game, ids, asPlayed, past) => {
    const tables = markedOnce(game)(ids);
    return lateOnce(tables)(asPlayed(tables))([ids, past]);
  };
}
