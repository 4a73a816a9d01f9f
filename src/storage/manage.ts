// Managing stored journals: names, the bin, imports and the record of backups.
import { InputError } from '../kernel/errors.ts';
import { checkName, headOf, type Journal } from '../kernel/journal.ts';
import { write, type Database, type JournalRow } from './database.ts';
import { gone } from './failure.ts';
import { pagesAfter, pagesOf, randomToken, rowOf, type StoredJournal } from './journals.ts';

function change(db: Database, id: string, changes: Partial<JournalRow>): Promise<void> {
  return write(db, async () => {
    const row = await db.journals.get(id);
    if (!row) throw gone();
    await db.journals.put({ ...row, ...changes });
  });
}

export async function renameJournal(db: Database, id: string, name: string): Promise<void> {
  await change(db, id, { name: checkName(name) });
}

/** Deleting only moves a journal to the bin. */
export function binJournal(db: Database, id: string): Promise<void> {
  return change(db, id, { binnedAt: Date.now() });
}

/** Takes a journal out of the bin, under another name if one is given. */
export function restoreJournal(db: Database, id: string, name?: string): Promise<void> {
  return change(db, id, { binnedAt: undefined, ...(name !== undefined && { name }) });
}

/** Erases these journals for good, but for any that another tab has brought back meanwhile. */
export function emptyBin(db: Database, ids: readonly string[]): Promise<void> {
  return write(db, async () => {
    for (const row of await db.journals.bulkGet([...ids])) {
      if (row?.binnedAt === undefined) continue;
      await pagesOf(db, row.id).delete();
      await db.journals.delete(row.id);
    }
  });
}

const backedUp = (row: JournalRow): JournalRow => ({ ...row, backup: { at: Date.now(), count: row.count } });

/** Records that these are in a file now. One that is stored otherwise than it was exported is left alone. */
export function markBackedUp(db: Database, journals: readonly StoredJournal[]): Promise<void> {
  return write(db, async () => {
    for (const journal of journals) {
      const row = await db.journals.get(journal.id);
      if (row?.head === headOf(journal)) await db.journals.put(backedUp(row));
    }
  });
}

export interface Import {
  readonly journal: Journal;
  /** The stored journal that goes to the bin in its favour, as it was when the player chose so. */
  readonly replaces?: Pick<JournalRow, 'id' | 'name' | 'head'>;
}

/** Stores all or none, and returns their local ids. They came from a file, so they count as backed up. */
export function importJournals(db: Database, imports: readonly Import[]): Promise<string[]> {
  const journals = imports.map(({ journal }) => ({ ...journal, id: randomToken() }));
  const pages = journals.flatMap((journal) => pagesAfter(journal, 0));
  return write(db, async () => {
    await db.pages.bulkAdd(pages);
    await db.journals.bulkAdd(journals.map((journal) => backedUp(rowOf(db, journal))));
    for (const old of imports.flatMap(({ replaces }) => replaces ?? [])) {
      if ((await db.journals.get(old.id))?.head !== old.head) {
        throw new InputError('conflict', `"${old.name}" has changed meanwhile. Choose the file again.`);
      }
      await db.journals.update(old.id, { binnedAt: Date.now() });
    }
    return journals.map(({ id }) => id);
  });
}
