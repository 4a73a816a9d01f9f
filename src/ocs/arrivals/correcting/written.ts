// A side's entries as its tables write them, and what keeps their ids and numbers sound when they are edited.
import * as v from 'valibot';
import { hashOf } from '../../../kernel/hash.ts';
import { byId, unique } from '../../../kernel/lists.ts';
import type { Turn } from '../../calendar.ts';
import { daysIn } from '../../corrections/apply-entry.ts';
import type { Edit, EditOf } from '../../corrections/edit.ts';
import { fieldsOf, itemsOf } from '../../corrections/written.ts';
import type { Game, GameFiles } from '../../game.ts';
import type { Side } from '../../side.ts';
import { findEntry } from '../counters.ts';
import { entrySchema, parseCounterNumbers, type EntryFields } from '../entry-schema.ts';
import type { ScheduleEntry } from '../schedule.ts';

/** What is edited: a side of a game with its corrections so far. */
export interface Tables {
  readonly game: Game;
  readonly files: GameFiles;
  readonly side: Side;
  /** The game without them, and every edit that the campaign has ever had, for the ids and numbers that are used up. */
  readonly printed: Game;
  readonly earlier: readonly Edit[];
}

export interface Written {
  readonly turn: Turn;
  readonly fields: EntryFields;
  readonly entry: ScheduleEntry;
}

export function writtenEntries({ files, side }: Tables): Written[] {
  return daysIn(files, side.id).flatMap(({ turn, entries }) =>
    entries.flatMap((fields) => {
      if (!v.is(entrySchema, fields)) return [];
      const entry = side.schedule && findEntry(side.schedule, fields.id)?.entry;
      return entry ? { turn, fields, entry } : [];
    }),
  );
}

export const LISTS = ['items', 'out', 'in'] as const;

const entryEdits = (edits: readonly Edit[]): EditOf<'entry'>[] => edits.filter((edit) => edit.op === 'entry');

/** A number that a struck counter had is never given again, as the journal may point at it. */
export function lastNumber({ printed, earlier, side }: Tables, { entry }: Written): number {
  const schedule = byId(printed.sides, side.id)?.schedule;
  const before = (schedule && findEntry(schedule, entry.id)?.entry.counters) ?? [];
  const keys = entryEdits(earlier)
    .filter(({ id }) => id === entry.id)
    .flatMap((edit) => LISTS.flatMap((list) => itemsOf(edit.entry?.[list])))
    .flatMap((item) => Object.keys(fieldsOf(item)));
  return Math.max(...[...before, ...entry.counters].map(({ n }) => n), ...keys.flatMap(parseCounterNumbers));
}

export function freshId(
  { earlier, side }: Tables,
  turn: Turn,
  entry: unknown,
  taken: readonly Edit[] = [],
): string {
  const used = new Set(entryEdits([...earlier, ...taken]).map(({ id }) => id));
  let id = `own-${hashOf([side.id, turn, entry]).slice(0, 8)}`;
  while (used.has(id)) id = `own-${hashOf(id).slice(0, 8)}`;
  return id;
}

const NUMBERED = ['ifDead', 'notIfPartial', 'alreadyRemoved', 'deadPile', 'reduced'] as const;

/** The entry with its lists of counters' numbers changed. A list, or a warning, that is left with none goes. */
export function renumbered<Fields extends Omit<EntryFields, 'id'>>(
  fields: Fields,
  numberFor: (n: number) => number | undefined,
): Fields {
  const change = (list: string | number): string =>
    list === 'all' ? list : unique(parseCounterNumbers(list).flatMap((n) => numberFor(n) ?? [])).join(' ');
  const lists = NUMBERED.flatMap((key) => {
    const list = fields[key];
    return list === undefined ? [] : [[key, change(list) || undefined] as const];
  });
  const warnings = fields.warnings
    ?.map((warning) =>
      warning.counters === undefined ? warning : { ...warning, counters: change(warning.counters) },
    )
    .filter(({ counters }) => counters !== '');
  return { ...fields, ...Object.fromEntries(lists), warnings: warnings?.length ? warnings : undefined };
}

export function entryEdit({ side }: Tables, id: string, turn: Turn, fields: object | null): EditOf<'entry'> {
  const entry =
    fields && Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  return { op: 'entry', side: side.id, id, turn, entry };
}

/** An offer stays open for good once the entry that ended it is struck. */
export function withOffersMended(tables: Tables, edits: readonly Edit[]): Edit[] {
  const edited = entryEdits(edits);
  const offers = writtenEntries(tables).flatMap(({ turn, fields }) => {
    const { id, ask } = fields;
    if (ask?.kind !== 'optional' || edited.some((edit) => edit.id === id)) return [];
    const { endedBy, ...offer } = ask;
    return edited.some((edit) => edit.id === endedBy && !edit.entry)
      ? entryEdit(tables, id, turn, { ...fields, ask: offer })
      : [];
  });
  return [...edits, ...offers];
}

/** The edit that adds items to a list of a table's, if there are any. */
export function appended(files: GameFiles, table: string, key: string, items: readonly unknown[]): Edit[] {
  const value = [...itemsOf(fieldsOf(files[table])[key]), ...items];
  return items.length > 0 ? [{ op: 'field', table, key, value }] : [];
}
