import { groupBy } from '../../kernel/lists.ts';
import { weakMemo } from '../../kernel/memo.ts';
import type { Turn } from '../calendar.ts';
import type { CounterType, Listed, Nation, Piece, Schedule, ScheduleEntry } from './schedule.ts';

/** A piece with all that is known of it, so that it can be named and drawn without the schedule. */
export interface Unit extends Piece, CounterType {
  /** The same wherever this counter is listed. Counters with no name of their own share one by type. */
  readonly unit: string;
  readonly nation: string;
  /** What is printed before the type, outside a formation: `Hun`, `SS`. */
  readonly prefix?: string;
}

/** One counter, aircraft or point of one entry. */
export interface Counter extends Unit, Omit<Listed, 'nation'> {
  /** `e12.3`. Stored in campaigns: never changes. */
  readonly id: string;
}

/** A name as a key that is safe in a URL. A formation's key is that of its name. */
export function nameKey(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}']/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

function unitKey(piece: Piece, prefix: string | undefined): string {
  const { formation, type, designation, values, all } = piece;
  // Only their values tell apart two unnumbered counters of one formation.
  const words = formation
    ? [formation, ...(all ? [] : [designation ?? values, type])]
    : [prefix, type, designation];
  return nameKey(words.join(' '));
}

const PLAIN: CounterType = { kind: 'ground', symbol: 'unknown' };

export function unitOf(schedule: Schedule, piece: Piece): Unit {
  // A played turn or a player's record may have a type or nation that the vocabulary lacks.
  const type = (Object.hasOwn(schedule.types, piece.type) && schedule.types[piece.type]) || PLAIN;
  const whose = piece.nation ?? type.nation ?? schedule.nations[0]?.id ?? '';
  const nation: Omit<Nation, 'name'> = schedule.nations.find(({ id }) => id === whose) ?? { id: whose };
  const branch = piece.branch && !piece.type.includes(piece.branch) ? piece.branch : undefined;
  const prefix = (piece.formation ?? type.nation) ? undefined : (nation.prefix ?? branch);
  return {
    ...piece,
    ...type,
    ...(prefix && { prefix }),
    nation: nation.id,
    unit: unitKey(piece, prefix),
  };
}

const counterId = (entry: string, n: number): string => `${entry}.${n}`;

const expanded = weakMemo((entry: ScheduleEntry, schedule: Schedule): readonly Counter[] =>
  entry.counters.map((listed) => ({
    ...listed,
    ...unitOf(schedule, listed),
    id: counterId(entry.id, listed.n),
  })),
);

/** An entry's counters, as scheduled. */
export const countersOf = (schedule: Schedule, entry: ScheduleEntry): readonly Counter[] =>
  expanded(entry, schedule);

export interface Dated {
  readonly turn: Turn;
  readonly entry: ScheduleEntry;
}

const entriesById = weakMemo((schedule: Schedule): ReadonlyMap<string, Dated> => {
  const index = new Map<string, Dated>();
  for (const [turn, entries] of Object.entries(schedule.turns))
    for (const entry of entries) index.set(entry.id, { turn, entry });
  return index;
});

/** The entry that an entry, order or counter id belongs to. */
export function findEntry(schedule: Schedule, id: string): Dated | undefined {
  const end = id.search(/[.:]/);
  return entriesById(schedule).get(end < 0 ? id : id.slice(0, end));
}

export function findCounter(schedule: Schedule, id: string): Counter | undefined {
  const entry = findEntry(schedule, id)?.entry;
  return entry && countersOf(schedule, entry).find((counter) => counter.id === id);
}

interface CounterGroup<T extends Unit> {
  /** Left out for the counters that belong to none, which are grouped by `kind`. */
  readonly formation?: string;
  readonly kind: Unit['kind'];
  readonly counters: readonly T[];
}

/** Formations in order of appearance, then independent units, aircraft and points. */
export function groupByFormation<T extends Unit>(counters: readonly T[]): CounterGroup<T>[] {
  const formations = [...groupBy(counters, (counter) => counter.formation)].flatMap(([formation, members]) =>
    formation ? [{ formation, kind: 'ground' as const, counters: members }] : [],
  );
  const loose = (['ground', 'air', 'point'] as const).map((kind) => ({
    kind,
    counters: counters.filter((counter) => !counter.formation && counter.kind === kind),
  }));
  return [...formations, ...loose.filter((group) => group.counters.length > 0)];
}
