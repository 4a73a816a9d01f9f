// What the reader needs to know of one kind of table, and what it gives back.
import type { Grid } from '../../kernel/explain.ts';
import { foldName } from '../../kernel/names.ts';
import { OWN } from '../corrections/written.ts';
import type { GameFiles } from '../game.ts';
import { stored, type Reader } from './cells.ts';

/** A table's heads and rows, spelled as its file has them. */
export type Sheet = Pick<Grid, 'columns' | 'rows'>;
export type Row = Sheet['rows'][number];

export interface Shape {
  /** The table as it stands. */
  readonly old: Sheet;
  /** The paste brings its own heads, and leaves nothing of the old table. */
  readonly anew: boolean;
  /** Makes of the paste a table of its own, which stands beside the old one. */
  readonly apart?: (pasted: Sheet) => Sheet;
  /** One of the old heads, however it is spelled; or with `anew` any that the table could have. */
  readonly head: Reader;
  /** For heads that are printed in two lines. */
  readonly heads?: (cells: readonly string[], above: string) => string[] | undefined;
  /** An old row's label, however it is spelled, or any that the table could have. */
  readonly label: Reader;
  /** Any words can be a label. */
  readonly freeLabels?: boolean;
  readonly cell: (text: string, column: string) => string | undefined;
  /** What an empty cell stands for, in a paste that never writes it out. */
  readonly blank?: string;
  /** Spreads the cells that are printed across several columns. */
  readonly spread?: (cells: readonly string[]) => readonly string[];
  /** The rolls or days that a label covers. A new row takes the place of those that it overlaps. */
  readonly covers?: (label: string) => readonly number[];
  /** Whether two cells say the same. */
  readonly same?: (a: string, b: string) => boolean;
  /** Such as `a roll like 2-3`, for messages. */
  readonly wants: Readonly<Record<'label' | 'cell', string>>;
}

export interface PasteOptions {
  /** Replace the whole table, heads and all. A table without rows is always replaced so. */
  readonly anew?: boolean;
  /** For a new table of rolls, in place of the dice that its rows suggest. */
  readonly dice?: string;
  /** For a new supply table whose columns are statuses. */
  readonly status?: number;
}

export interface Written {
  readonly files: GameFiles;
  /** What was taken for granted, for the player to check. */
  readonly notes?: readonly string[];
}

/** One kind of table: how it is read, and how it goes into the game's files. */
interface Placed {
  readonly title: string;
  readonly corner: string;
  /** `table` is the old one with the paste in it. `above` is the text over the pasted rows. */
  readonly write: (table: Sheet, pasted: Sheet, above: string) => Written;
}

export interface LeftOut {
  readonly line: number;
  readonly text: string;
}

export interface ReadSheet extends Sheet {
  /** The lines that are neither heads nor rows, such as a title. */
  readonly leftOut: readonly LeftOut[];
  /** The text down to the heads. */
  readonly above: string;
}

/** What it takes to put pasted rows into a table. */
export type Merging = Pick<Shape, 'old' | 'anew' | 'apart' | 'covers' | 'same'>;

/** A table that is not rows under heads brings its own reader. */
export type TableKind = Placed &
  ({ readonly shape: Shape } | { readonly shape: Merging; readonly read: (text: string) => ReadSheet });

/** A table's file, in a game that has passed `loadGame`. */
export interface Content {
  readonly [key: string]: unknown;
  readonly title?: string;
  readonly columns?: readonly (string | number)[];
  readonly rows?: Readonly<Record<string, readonly (string | number)[]>>;
}

export const contentOf = (files: GameFiles, name: string): Content | undefined =>
  Object.hasOwn(files, name) ? (files[name] as Content) : undefined;

export const sheetOf = (content: Content | undefined): Sheet => ({
  columns: (content?.columns ?? []).map(String),
  rows: Object.entries(content?.rows ?? {}).map(([label, cells]) => ({ label, cells: cells.map(String) })),
});

/** `content` with these heads and rows. */
export function withSheet(content: Content | undefined, { columns, rows }: Sheet): Content {
  const old = content?.columns;
  return {
    ...(content ?? OWN),
    columns: old?.join() === columns.join() ? old : columns,
    rows: Object.fromEntries(rows.map(({ label, cells }) => [label, cells.map(stored)])),
  };
}

/** Finds which of `known` a text is: the one with the same key. */
export function among(known: readonly string[], key: Reader = foldName): Reader {
  const byKey = new Map(known.map((one) => [key(one), one]));
  byKey.delete(undefined);
  return (text) => byKey.get(key(text));
}

export const labelsOf = ({ rows }: Sheet): string[] => rows.map(({ label }) => label);

/** In a line of words, these go with the next one. */
const FIRST_WORDS = /^(?:lt|light|mod|moderate|dp|deep|hvy|heavy|hard|no|other|special)\.? \S+$/i;
const LAST_WORDS = /^\S+ (?:flight|ground|air|repls?|points?|pts?|supply|sps?)$/i;

/** A head that the table does not have yet. Among words, only a few kinds are taken to have two. */
export const isOneName = (text: string): boolean =>
  !text.includes(' ') || FIRST_WORDS.test(text) || LAST_WORDS.test(text);

export const readName: Reader = (text) => (/\p{L}/u.test(text) && text.length <= 100 ? text : undefined);
