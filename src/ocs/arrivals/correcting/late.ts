// Played turns stand, so what a correction changes in them is put on the open turn: counters to bring, and to take back.
import { groupBy } from '../../../kernel/lists.ts';
import { turnText, type Turn } from '../../calendar.ts';
import type { PlayedSoFar } from '../../game.ts';
import { unitOf } from '../counters.ts';
import type { Listed, Schedule, ScheduleEntry } from '../schedule.ts';

/** The entry of the tables that an entry, or a late part of one, comes from. */
export const originOf = (id: string): string => id.replace(/--.*/, '');

/** One counter's move. Two of one `key` and opposite `sign` cancel. */
interface Move {
  readonly key: string;
  readonly sign: number;
  readonly entry: ScheduleEntry;
  readonly turn: Turn;
  readonly counter: Listed;
}

const isPlacing = ({ kind }: ScheduleEntry): boolean => ['arrive', 'remove', 'exchange'].includes(kind);

function movesOf(schedule: Schedule, keep: (entry: ScheduleEntry, turn: Turn) => boolean): Move[] {
  return Object.entries(schedule.turns).flatMap(([turn, entries]) =>
    entries
      .filter((entry) => keep(entry, turn))
      .flatMap((entry) =>
        entry.counters.map((counter) => {
          const { kind, sets, to } = entry;
          const route = [isPlacing(entry) ? 'placing' : kind, ...[...sets, to].sort()];
          const back = kind === 'remove' || counter.role === 'out' || (to !== undefined && to < sets.join());
          return {
            key: [...route, unitOf(schedule, counter).unit].join(),
            sign: back ? -1 : 1,
            entry,
            turn,
            counter,
          };
        }),
      ),
  );
}

type Route = Omit<ScheduleEntry, 'id' | 'counters'>;

function forwards({ entry, sign }: Move): Route {
  const { kind, sets, to, at, place, ask, fromPool, spares, returns, among } = entry;
  if (kind === 'exchange') return { kind: sign > 0 ? 'arrive' : 'remove', sets };
  const given = Object.entries({ to, at, place, ask, fromPool, spares, returns, among }).filter(
    ([, value]) => value,
  );
  return { kind, sets, ...Object.fromEntries(given) };
}

/** The other kinds have no opposite. */
function backwards({ entry, sign }: Move): Route | undefined {
  if (entry.to) return { kind: 'transfer', sets: [entry.to], to: entry.sets.join() };
  return isPlacing(entry) ? { kind: sign > 0 ? 'remove' : 'arrive', sets: entry.sets } : undefined;
}

/** `tables` has the corrections, `played` the turns as they were played, and `ids` are the corrected entries'. */
export function lateEntries(
  tables: Schedule,
  played: Schedule,
  ids: readonly string[],
  past: PlayedSoFar,
): ScheduleEntry[] {
  const done = past.turns.flatMap((turn) => played.turns[turn] ?? []).map(({ id }) => id);
  const origins = new Set([...ids, ...done.filter((id) => id !== originOf(id)).map(originOf)]);
  const wanted = movesOf(
    tables,
    ({ id }, turn) => origins.has(id) && (past.turns.includes(turn) || done.includes(id)),
  );
  const made = movesOf(played, ({ id }, turn) => origins.has(originOf(id)) && past.turns.includes(turn));
  const balance = new Map<string, number>();
  const shift = (key: string, by: number): void => void balance.set(key, (balance.get(key) ?? 0) + by);
  for (const { key, sign } of wanted) shift(key, sign);
  for (const { key, sign } of made) shift(key, -sign);

  const owed = (moves: readonly Move[], direction: number): Move[] =>
    moves.filter(({ key, sign }) => {
      const isOwed = (balance.get(key) ?? 0) * sign * direction > 0;
      if (isOwed) shift(key, -sign * direction);
      return isOwed;
    });
  const isPlaced = ({ entry, counter }: Move): boolean =>
    past.done.includes(`${entry.id}.${counter.n}`) || past.done.includes(entry.id);
  const parts = [
    ...owed(made.filter(isPlaced), -1).map((move) => ({
      move,
      route: backwards(move),
      why: 'Takes back a move of',
    })),
    ...owed(wanted, 1).map((move) => ({ move, route: forwards(move), why: 'Was due on' })),
  ];
  const idOf = ({ move, route }: (typeof parts)[number]): string =>
    `${originOf(move.entry.id)}--${[route?.kind, route?.sets.join('-'), past.open].join('-').replaceAll('.', '')}`;
  return [...groupBy(parts, idOf)].flatMap(([id, group]): ScheduleEntry[] => {
    const [first] = group;
    if (!first?.route) return [];
    const counters = group.map(({ move }, i): Listed => {
      const counter = { ...move.counter, n: i + 1 };
      delete counter.role;
      return counter;
    });
    return [
      { ...first.route, id, counters, corrected: true, note: `${first.why} ${turnText(first.move.turn)}.` },
    ];
  });
}
