// A table as it is written: finding its grid, and a row or a column by its printed head.
import { InputError } from '../../kernel/errors.ts';
import { choicesHint } from '../../kernel/names.ts';
import { plainDigits } from '../../kernel/text.ts';
import type { GameFiles } from '../game.ts';
import { SERIES } from './edit.ts';

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const itemsOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

export const without = (fields: Fields, ...keys: string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));

export const isSeries = (table: string): boolean => table.startsWith(SERIES);

/** The series charts belong to no game. */
export const withoutSeries = (files: GameFiles): GameFiles =>
  without(files, ...Object.keys(files).filter(isSeries));

/** What a table says of its source once it is the player's. */
export const OWN = { source: 'Entered by the player', confidence: 'own' };

export interface GridPlace {
  readonly table: string;
  readonly part?: string | undefined;
}

export interface WrittenRow {
  /** Its key under `rows`, which is its head unless the row has an id. */
  readonly key: string;
  readonly head: string;
  readonly cells: readonly string[];
}

export interface WrittenGrid {
  readonly columns: readonly string[];
  readonly rows: readonly WrittenRow[];
}

/** A head without regard to case, spaces or the kind of dash. `1-3`, `13` and `13+` stay apart. */
const foldHead = (head: string): string =>
  plainDigits(head)
    .toLowerCase()
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/\s/g, '');

export const sameHead = (a: string, b: string): boolean => foldHead(a) === foldHead(b);

export function noSuch(what: string, name: string, names: readonly string[]): InputError {
  const hint = names.length > 0 ? ` ${choicesHint(name, names, 14)}` : '';
  return new InputError(`unknown-${what}`, `There is no ${what} "${name}".${hint}`);
}

export function partOf(files: GameFiles, { table, part }: GridPlace): Fields {
  if (!Object.hasOwn(files, table)) throw noSuch('table', table, Object.keys(files));
  const whole = fieldsOf(files[table]);
  if (part === undefined) return whole;
  if (Object.hasOwn(whole, part) && isFields(whole[part])) return whole[part];
  throw new InputError('unknown-table', `The table ${table} has no part "${part}".`);
}

/** A rebuild table's row is a cost, or under an id its name and a cost. */
export const isRebuilds = ({ table }: GridPlace): boolean => /(^|\/)rebuild$/.test(table);

/** The heads and cells of a grid. The combat table's columns go by the odds of its first line. */
export function gridIn(part: Fields, place: GridPlace): WrittenGrid {
  const named = isRebuilds(place);
  const heads = named ? ['Cost'] : itemsOf(part.columns ?? Object.values(fieldsOf(part.lines))[0]);
  const rows = Object.entries(fieldsOf(part.rows)).map(([key, row]): WrittenRow => {
    const cells = (Array.isArray(row) ? itemsOf(row) : [row]).map(textOf);
    return named && cells.length > 1
      ? { key, head: cells[0] ?? key, cells: cells.slice(1) }
      : { key, head: key, cells };
  });
  return { columns: heads.map(textOf), rows };
}

export const writtenGrid = (files: GameFiles, place: GridPlace): WrittenGrid =>
  gridIn(partOf(files, place), place);

export const rowIn = ({ rows }: WrittenGrid, head: string): WrittenRow | undefined =>
  rows.find(({ key }) => key === head) ??
  rows.find((row) => sameHead(row.head, head) || sameHead(row.key, head));
