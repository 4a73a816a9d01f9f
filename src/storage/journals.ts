import type { Collection } from 'dexie';
import { InputError } from '../kernel/errors.ts';
import { headOf, type Entry, type Journal } from '../kernel/journal.ts';
import { range } from '../kernel/lists.ts';
import { untakenName } from '../kernel/journal-names.ts';
import { PAGE_SIZE, read, write, type Database, type JournalRow, type PageRow } from './database.ts';
import { gone } from './failure.ts';

/** A journal with its local id. */
export interface StoredJournal extends Journal {
  readonly id: string;
  readonly seat?: string;
}

/** Whether a time lies so far ahead that the clock was wrong then, or is now. */
export const isAhead = (time: number): boolean => time > Date.now() + 24 * 60 * 60 * 1000;

/** Every journal, binned ones included, the most recently changed first. */
export async function listJournals(db: Database): Promise<JournalRow[]> {
  const doubtful = ({ changedAt }: JournalRow): number => Number(isAhead(changedAt));
  return (await db.journals.toArray()).sort((a, b) => doubtful(a) - doubtful(b) || b.changedAt - a.changedAt);
}

/** The names that a journal cannot have: those of the others of its kind, outside the bin. */
export async function takenNames(
  db: Database,
  { id, kind }: Pick<JournalRow, 'id' | 'kind'>,
): Promise<string[]> {
  const rows = await db.journals.toArray();
  return rows.flatMap((row) =>
    row.kind === kind && row.id !== id && row.binnedAt === undefined ? row.name : [],
  );
}

export function pagesOf(db: Database, id: string): Collection<PageRow, [string, number]> {
  return db.pages.where('[journal+index]').between([id, 0], [id, Infinity]);
}

/** A journal as it is stored, with nothing parsed. */
export async function readRows(db: Database, id: string): Promise<[JournalRow, PageRow[]]> {
  const [row, pages] = await read(db, () => Promise.all([db.journals.get(id), pagesOf(db, id).toArray()]));
  if (!row) throw gone();
  if (row.format > db.verno) {
    throw new InputError('newer-format', `"${row.name}" was saved by a newer Adjutant. Update the app.`);
  }
  return [row, pages];
}

function parsePages(row: JournalRow, pages: readonly PageRow[]): Entry[] {
  try {
    const entries = pages.flatMap((page) => JSON.parse(page.entries) as Entry[]);
    const whole = entries.length === row.count && entries.every((entry, i) => entry.n === i + 1);
    if (whole && headOf({ entries }) === row.head) return entries;
  } catch {
    // An unreadable page is the same damage as a missing one.
  }
  throw new InputError(
    'damaged',
    `"${row.name}" is damaged: some of its ${row.count} events cannot be read.`,
  );
}

export async function readJournal(db: Database, id: string): Promise<StoredJournal> {
  const [row, pages] = await readRows(db, id);
  return { id, kind: row.kind, name: row.name, seat: row.seat, entries: parsePages(row, pages) };
}

/** The row that says where a journal ends now. Work on one that lies in the bin brings it back. */
export function rowOf(db: Database, journal: StoredJournal, before?: JournalRow): JournalRow {
  const { id, kind, name, seat, entries } = journal;
  const now = Date.now();
  const tail = { count: entries.length, head: headOf(journal), changedAt: now, binnedAt: undefined };
  return { id, format: db.verno, kind, name, seat, createdAt: now, ...before, ...tail };
}

/** The pages that hold the entries after the first `stored`. */
export function pagesAfter({ id, entries }: StoredJournal, stored: number): PageRow[] {
  return range(Math.floor(stored / PAGE_SIZE), Math.floor((entries.length - 1) / PAGE_SIZE)).map((index) => ({
    journal: id,
    index,
    entries: JSON.stringify(entries.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE)),
  }));
}

/**
 * Stores `journal` in place of `stored`, which is a part of it, in one transaction. Returns false, and writes
 * nothing, if that is not what is stored: another tab got there first.
 */
export function storeEntries(
  db: Database,
  journal: StoredJournal,
  stored: readonly Entry[],
): Promise<boolean> {
  // A merge may put entries between those that are stored.
  const kept = stored.findLastIndex(
    ({ hash, was }, i) => was === undefined && hash === journal.entries[i]?.hash,
  );
  const pages = pagesAfter(journal, kept + 1);
  return write(db, async () => {
    const row = await db.journals.get(journal.id);
    if ((row?.head ?? '') !== headOf({ entries: stored })) return false;
    const next = rowOf(db, journal, row);
    const listed = row && row.binnedAt === undefined;
    const name = listed ? next.name : untakenName(next.name, await takenNames(db, next));
    await Promise.all([db.pages.bulkPut(pages), db.journals.put({ ...next, name })]);
    return true;
  });
}

/** 96 random bits, for a local id, a lineage or a seed. */
export function randomToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** Stores a new journal, with a number after its name if that is taken, and returns its local id. */
export async function addJournal(db: Database, journal: Journal): Promise<string> {
  const id = randomToken();
  await storeEntries(db, { ...journal, id }, []);
  return id;
}
