import { Dexie, type EntityTable, type Table } from 'dexie';

/** The version of what is stored. A change to it needs an upgrade step here and a fixture in the tests. */
export const DATABASE_FORMAT = 1;

/** What is known about a stored journal without reading its events. */
export interface JournalRow {
  /** Local to this browser. */
  readonly id: string;
  readonly format: number;
  readonly kind: string;
  readonly name: string;
  readonly count: number;
  /** The hash of the last entry. */
  readonly head: string;
  /** Times are milliseconds since 1970. */
  readonly createdAt: number;
  readonly changedAt: number;
  /** When it was last exported, and how many entries it had then. */
  readonly backup?: { readonly at: number; readonly count: number };
  /** Set while it lies in the bin, from which it can be brought back. */
  readonly binnedAt?: number;
}

/** A run of entries as JSON text. Reading 50 of these is many times faster than reading 5,000 rows. */
export interface PageRow {
  readonly journal: string;
  readonly index: number;
  readonly entries: string;
}

export const PAGE_SIZE = 100;

export type Database = Dexie & {
  journals: EntityTable<JournalRow, 'id'>;
  pages: Table<PageRow, [string, number]>;
};

export function openDatabase(name = 'adjutant'): Database {
  // Strict durability: a transaction counts as done only once it is on the disk.
  const db = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled' }) as Database;
  db.version(DATABASE_FORMAT).stores({ journals: 'id', pages: '[journal+index]' });
  return db;
}
