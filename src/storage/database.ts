import { Dexie, type EntityTable, type Table, type Transaction } from 'dexie';
import { newerDatabase, storageError } from './failure.ts';

/** Turns a database of one format into the next, whole or not at all. It never rewrites an event. */
export interface Upgrade {
  /** The tables and indexes that change, in Dexie's notation. */
  readonly stores?: Record<string, string | null>;
  readonly run: (transaction: Transaction) => Promise<unknown>;
}

/** The first turns format 1 into 2, and so on. Each new format needs a fixture in the tests. */
const UPGRADES: readonly Upgrade[] = [
  // No row changes but in its `format`, which keeps release 1 from misreading what is written from here on.
  { run: () => Promise.resolve() },
];

/** Where a journal stood when it was last played through, so that a list need not wait for that. */
export interface Summary {
  /** It holds for as long as the journal has this head. */
  readonly head: string;
  /** The name of a campaign's game. */
  readonly game?: string;
  /** `22 Dec 1941, turn 25 of 178`. */
  readonly standing: string;
  /** The same in short, for a file's name: `turn 25`. */
  readonly stage?: string;
}

/** What this browser alone keeps about a journal. None of it goes into a file, or to another device. */
export interface Beside {
  /** Who plays it here, once that is said. Empty for the founding seat. */
  readonly seat?: string;
  /** It came from a file or a link, so its player here may not be its founder. */
  readonly received?: boolean;
  /** The link through which it is shared. */
  readonly link?: string;
  /** The ids of its last taps when it was last sent by mail, and the time before. */
  readonly mailed?: readonly (readonly string[])[];
  /** Private notes, by what they are about. */
  readonly notes?: Readonly<Record<string, string>>;
}

/** What is known about a stored journal without reading its events. */
export interface JournalRow extends Beside {
  /** Local to this browser. */
  readonly id: string;
  readonly format: number;
  readonly kind: string;
  readonly name: string;
  readonly count: number;
  /** The hash that stands for all its entries. */
  readonly head: string;
  /** Times are milliseconds since 1970. */
  readonly createdAt: number;
  readonly changedAt: number;
  /** When it was last exported, and how many entries it had then. */
  readonly backup?: { readonly at: number; readonly count: number };
  /** Set while it lies in the bin, from which it can be brought back. */
  readonly binnedAt?: number;
  /** The id of the import in whose favour it went to the bin. */
  readonly replacedBy?: string;
  readonly summary?: Summary;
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

/** Its `verno` is the format that it writes: the one after the last upgrade. */
export function openDatabase(name = 'adjutant', upgrades = UPGRADES): Database {
  // Strict durability: a transaction counts as done only once it is on the disk.
  const db = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled' }) as Database;
  db.version(1).stores({ journals: 'id', pages: '[journal+index]' });
  upgrades.forEach(({ stores = {}, run }, i) => {
    const format = i + 2;
    db.version(format)
      .stores(stores)
      .upgrade(async (transaction) => {
        await run(transaction);
        await transaction.table('journals').toCollection().modify({ format });
      });
  });
  return db;
}

/** Whether a newer app has upgraded the open database. Dexie opens such a one without complaint. */
export function isOutdated(db: Database): boolean {
  // IndexedDB's version is ten times Dexie's, and a little more after one of Dexie's repairs.
  return Math.floor(db.backendDB().version / 10) > db.verno;
}

/** After a failed opening, Dexie does not try again by itself. */
async function reopen(db: Database, tries = 4): Promise<void> {
  try {
    await db.open();
  } catch (cause) {
    // Chromium aborts an opening that comes while it is still clearing the storage.
    if (tries === 1 || !(cause instanceof Dexie.AbortError)) throw cause;
    await new Promise((resolve) => setTimeout(resolve, 250));
    await reopen(db, tries - 1);
  }
}

/** A failure is put in a player's words. */
async function transact<T>(db: Database, mode: 'r' | 'rw', work: () => Promise<T>): Promise<T> {
  try {
    if (!db.isOpen()) await reopen(db);
    return await db.transaction(mode, db.journals, db.pages, work);
  } catch (cause) {
    throw storageError(cause);
  }
}

export function read<T>(db: Database, work: () => Promise<T>): Promise<T> {
  return transact(db, 'r', work);
}

/** One transaction, all or nothing. */
export function write<T>(db: Database, work: () => Promise<T>): Promise<T> {
  return transact(db, 'rw', async () => {
    if (isOutdated(db)) throw newerDatabase();
    return await work();
  });
}
