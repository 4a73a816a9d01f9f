// Reading a stored journal that may be damaged, so that it can still be exported and salvaged.
import * as v from 'valibot';
import { parseFileText } from '../kernel/file-text.ts';
import { headOf, type Entry } from '../kernel/journal.ts';
import { lineageOf } from '../kernel/relation.ts';
import { read, type Database, type PageRow } from './database.ts';
import { readRows, type StoredJournal } from './journals.ts';

const pageSchema = v.object({ events: v.array(v.looseObject({})) });

/** The entries of a page up to its first fault, and whether there is one. */
function readPage({ entries }: PageRow): { sound: Entry[]; faulty: boolean } {
  try {
    const { value, fault } = parseFileText(`{"events":${entries}}`);
    v.assert(pageSchema, value);
    return { sound: value.events as unknown as Entry[], faulty: fault !== undefined };
  } catch {
    return { sound: [], faulty: true };
  }
}

/** The lineage of each of these journals that has a readable one. It reads only their first pages. */
export async function readLineages(db: Database, ids: readonly string[]): Promise<Map<string, unknown>> {
  const pages = await read(db, () => db.pages.bulkGet(ids.map((id) => [id, 0])));
  return new Map(
    pages.flatMap((page) => (page ? [[page.journal, lineageOf({ entries: readPage(page).sound })]] : [])),
  );
}

/**
 * All that is stored of a journal; of a whole one, just the journal. Where something cannot be read, an entry
 * without a hash keeps its text. So a file made of this loses nothing, and never passes for a whole one.
 */
export async function readEvenIfDamaged(db: Database, id: string): Promise<StoredJournal> {
  const [row, pages] = await readRows(db, id);
  const entries: Entry[] = [];
  const journal = { id, kind: row.kind, name: row.name, entries };
  const markFault = (text: string): void => {
    const [n, event] = [entries.length + 1, { type: 'unreadable', text }];
    entries.push({ n, tap: n, event, hash: '' });
  };
  for (const page of pages) {
    const { sound, faulty } = readPage(page);
    entries.push(...sound);
    if (faulty) markFault(page.entries);
  }
  if (entries.length !== row.count || headOf(journal) !== row.head) {
    markFault(`It should end at event ${row.count}, with the hash ${row.head}.`);
  }
  return journal;
}
