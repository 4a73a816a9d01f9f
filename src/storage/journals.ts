import { InputError } from '../kernel/errors.ts';
import { checkName, type Entry, type Journal } from '../kernel/journal.ts';
import { range } from '../kernel/lists.ts';
import { DATABASE_FORMAT, PAGE_SIZE, type Database, type JournalRow, type PageRow } from './database.ts';

/** A journal with its local id. */
export interface StoredJournal extends Journal {
  readonly id: string;
}

/** Every journal, binned ones included, the most recently changed first. */
export async function listJournals(db: Database): Promise<JournalRow[]> {
  return (await db.journals.toArray()).sort((a, b) => b.changedAt - a.changedAt);
}

export function readPages(db: Database, id: string): Promise<PageRow[]> {
  return db.pages.where('[journal+index]').between([id, 0], [id, Infinity]).toArray();
}

function parsePages(row: JournalRow, pages: readonly PageRow[]): Entry[] {
  try {
    const entries = pages.flatMap((page) => JSON.parse(page.entries) as Entry[]);
    const whole = entries.length === row.count && entries.every((entry, i) => entry.n === i + 1);
    if (whole && entries.at(-1)?.hash === row.head) return entries;
  } catch {
    // An unreadable page is the same damage as a missing one.
  }
  throw new InputError(
    'damaged',
    `"${row.name}" is damaged: some of its ${row.count} events cannot be read.`,
  );
}

export async function readJournal(db: Database, id: string): Promise<StoredJournal> {
  const [row, pages] = await db.transaction('r', db.journals, db.pages, () =>
    Promise.all([db.journals.get(id), readPages(db, id)]),
  );
  if (!row) throw new InputError('gone', 'It is no longer stored in this browser.');
  if (row.format > DATABASE_FORMAT) {
    throw new InputError(
      'newer-format',
      `"${row.name}" was saved by a newer Adjutant. Reload to update the app.`,
    );
  }
  return { id, kind: row.kind, name: row.name, entries: parsePages(row, pages) };
}

/**
 * Stores the entries of `journal` that follow its first `stored`, in one transaction. Returns false, and
 * writes nothing, if the stored journal does not end where we thought: another tab got there first.
 */
export async function appendEntries(db: Database, journal: StoredJournal, stored: number): Promise<boolean> {
  const { id, kind, name, entries } = journal;
  const pages = range(Math.floor(stored / PAGE_SIZE), Math.floor((entries.length - 1) / PAGE_SIZE)).map(
    (index) => ({
      journal: id,
      index,
      entries: JSON.stringify(entries.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE)),
    }),
  );
  return db.transaction('rw', db.journals, db.pages, async () => {
    const row = await db.journals.get(id);
    if (row?.head !== entries[stored - 1]?.hash) return false;
    const now = Date.now();
    const tail = { count: entries.length, head: entries.at(-1)?.hash ?? '', changedAt: now };
    await db.pages.bulkPut(pages);
    await db.journals.put({ id, format: DATABASE_FORMAT, kind, name, createdAt: now, ...row, ...tail });
    return true;
  });
}

/** 96 random bits, for a local id, a lineage or a seed. */
export function randomToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** Stores a new journal, and returns its local id. */
export async function addJournal(db: Database, journal: Journal): Promise<string> {
  const id = randomToken();
  await appendEntries(db, { ...journal, id }, 0);
  return id;
}

export async function renameJournal(db: Database, id: string, name: string): Promise<void> {
  await db.journals.update(id, { name: checkName(name) });
}

/** Deleting only moves a journal to the bin. */
export async function binJournal(db: Database, id: string): Promise<void> {
  await db.journals.update(id, { binnedAt: Date.now() });
}
