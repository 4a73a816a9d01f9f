// What edits do to a game's tables, cell by cell.
import { sameJson } from '../../kernel/hash.ts';
import { unique } from '../../kernel/lists.ts';
import { capitalised } from '../../kernel/text.ts';
import { turnText } from '../calendar.ts';
import type { GameFiles } from '../game.ts';
import { valueOn } from '../side.ts';
import { writtenEntry } from './apply-entry.ts';
import { SERIES, tableOf, type Edit, type EditOf, type TableChange } from './edit.ts';
import { A_TABLE } from './words.ts';
import {
  fieldsOf,
  gridIn,
  isFields,
  isSeries,
  itemsOf,
  textOf,
  type Fields,
  type GridPlace,
} from './written.ts';

/** `German supply`, `Terrain movement`. */
export function tableTitle(files: GameFiles, { table, part }: GridPlace): string {
  const { title, name } = fieldsOf(files[table]);
  const own = title ?? (isSeries(table) ? name : undefined);
  const words = typeof own === 'string' ? own : table.replace(SERIES, '').replace(/[/-]/g, ' ');
  return capitalised(
    [words, ...(part?.split(/(?=[A-Z])/) ?? []).map((word) => word.toLowerCase())].join(' '),
  );
}

/** Any part of a table in a few plain words. */
function plain(value: unknown): string {
  if (Array.isArray(value)) return itemsOf(value).map(plain).join(', ');
  if (!isFields(value)) return textOf(value);
  return Object.entries(value)
    .filter(([key]) => key !== 'id' && key !== 'readings')
    .map(([key, part]) => (/^(\d+|kind|items|name)$/.test(key) ? plain(part) : `${key} ${plain(part)}`))
    .join('; ');
}

const said = (value: unknown): string | null => (value === undefined ? null : plain(value).slice(0, 300));

type Found = Pick<TableChange, 'row' | 'column' | 'from' | 'to'>;

export function gridChanges(before: Fields, after: Fields, place: GridPlace): Found[] {
  const [old, now] = [gridIn(before, place), gridIn(after, place)];
  const rows = unique([...now.rows, ...old.rows].map(({ head }) => head)).flatMap((row): Found[] => {
    const [from, to] = [old, now].map((grid) => grid.rows.find(({ head }) => head === row)?.cells);
    if (!from || !to) return [{ row, from: said(from), to: said(to) }];
    return now.columns.flatMap((column, i) => {
      const was = from[old.columns.indexOf(column)];
      return was === to[i] ? [] : { row, column, from: said(was), to: said(to[i]) };
    });
  });
  return sameJson(old.columns, now.columns)
    ? rows
    : [{ column: 'heads', from: said(old.columns), to: said(now.columns) }, ...rows];
}

export const partIn = (files: GameFiles, { table, part }: GridPlace): Fields =>
  fieldsOf(part === undefined ? files[table] : fieldsOf(files[table])[part]);

/** A zone's first table takes the place of the game's in the rows that it has, and leaves the others. */
const zoneChanges = (before: GameFiles, table: Fields, place: GridPlace): Found[] =>
  table.zone === undefined
    ? []
    : gridChanges(fieldsOf(before.weather), table, place).filter(
        ({ row, to }) => row !== undefined && to !== null,
      );

function tableChanges(before: GameFiles, after: GameFiles, place: GridPlace): Found[] {
  const [old, now] = [before, after].map((files) =>
    place.part === undefined ? files[place.table] : fieldsOf(files[place.table])[place.part],
  );
  if (sameJson(old, now)) return [];
  const compare = (table: Fields): Found[] =>
    isFields(old) ? gridChanges(old, table, place) : zoneChanges(before, table, place);
  const cells = isFields(now) ? compare(now) : [];
  return cells.length > 0 ? cells : [{ from: old ? A_TABLE : null, to: now ? A_TABLE : null }];
}

/** Of values that each hold from a date on, those that differ, before and after. */
function datesApart(old: Fields, now: Fields): Fields[] {
  const dates = Object.keys({ ...old, ...now }).filter((date) => valueOn(old, date) !== valueOn(now, date));
  return [old, now].map((values) =>
    Object.fromEntries(dates.sort().map((date) => [`${date}:`, valueOn(values, date) ?? '-'])),
  );
}

/** Of a named item, or a list of them in which one differs, that item's name and the parts that differ. */
function oneApart(old: unknown, now: unknown): { name: string; parts: Fields[] } | undefined {
  const [before, after] = [[old].flat().map(fieldsOf), [now].flat().map(fieldsOf)];
  const [at = -1, other] = after.flatMap((item, i) => (sameJson(item, before[i]) ? [] : i));
  const [was = {}, is = {}] = [before[at], after[at]];
  const { name } = is;
  if (before.length !== after.length || other !== undefined || typeof name !== 'string' || name !== was.name)
    return undefined;
  const apart = (item: Fields): Fields =>
    Object.fromEntries(Object.entries(item).filter(([key]) => !sameJson(was[key], is[key])));
  const dated = isFields(is.from) && sameJson(Object.keys(apart(is)), ['from']);
  return { name, parts: dated ? datesApart(fieldsOf(was.from), fieldsOf(is.from)) : [was, is].map(apart) };
}

export function fieldChange(
  before: GameFiles,
  after: GameFiles,
  place: GridPlace,
  key: string,
): TableChange[] {
  const [old, now] = [before, after].map((files) => partIn(files, place)[key]);
  const item = oneApart(old, now);
  const [from, to] = item?.parts ?? [old, now];
  const title = `${tableTitle(after, place)}, ${item?.name ?? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}`;
  return sameJson(old, now) ? [] : [{ ...place, title, from: said(from), to: said(to) }];
}

function entryChange(before: GameFiles, after: GameFiles, { side, id, turn }: EditOf<'entry'>): Found {
  const [old, now] = [before, after].map((files) => writtenEntry(files, side, id));
  const text = (one: typeof old): string | null =>
    one
      ? (old && now && old.turn !== now.turn ? `${turnText(one.turn)}: ` : '') +
        plain(one.entries[one.at]).slice(0, 1000)
      : null;
  return { row: turnText((now ?? old)?.turn ?? turn), from: text(old), to: text(now) };
}

const scenarioIn = (files: GameFiles, id: string): unknown =>
  itemsOf(fieldsOf(files.game).scenarios).find((one) => textOf(fieldsOf(one).id) === id);

/** `after` is `before` with the edits. A month of arrivals goes by its own name. */
export function changesOf(before: GameFiles, after: GameFiles, edits: readonly Edit[]): TableChange[] {
  const seen = new Set<string>();
  return edits.flatMap((edit): TableChange[] => {
    const table = tableOf(edit);
    if (edit.op === 'entry' || edit.op === 'scenario') {
      const found =
        edit.op === 'entry'
          ? entryChange(before, after, edit)
          : {
              row: `scenario ${edit.id}`,
              from: said(scenarioIn(before, edit.id)),
              to: said(scenarioIn(after, edit.id)),
            };
      return found.from === found.to ? [] : [{ table, title: tableTitle(after, { table }), ...found }];
    }
    const place = {
      table: edit.table,
      ...('part' in edit && edit.part !== undefined && { part: edit.part }),
    };
    if (edit.op === 'field') return fieldChange(before, after, place, edit.key);
    const key = JSON.stringify(place);
    if (seen.has(key)) return [];
    seen.add(key);
    const title = tableTitle(Object.hasOwn(after, edit.table) ? after : before, place);
    return tableChanges(before, after, place).map((found) => ({ ...place, title, ...found }));
  });
}
