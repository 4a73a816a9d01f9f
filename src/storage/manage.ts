// Managing stored journals: names, the bin, imports and the record of backups.
import { InputError } from '../kernel/errors.ts';
import { checkName, checkSeat, headOf, type Journal } from '../kernel/journal.ts';
import { nameKey, untakenName, type NameTag } from '../kernel/journal-names.ts';
import { write, type Beside, type Database, type JournalRow, type Summary } from './database.ts';
import { gone } from './failure.ts';
import { pagesAfter, pagesOf, randomToken, rowOf, takenNames, type StoredJournal } from './journals.ts';

function change(
  db: Database,
  id: string,
  changesTo: (row: JournalRow) => Partial<JournalRow> | Promise<Partial<JournalRow>>,
): Promise<JournalRow> {
  return write(db, async () => {
    const row = await db.journals.get(id);
    if (!row) throw gone();
    const changed = { ...row, ...(await changesTo(row)) };
    await db.journals.put(changed);
    return changed;
  });
}

const isAmong = (name: string, names: readonly string[]): boolean =>
  names.map(nameKey).includes(nameKey(name));

/** A name that the player typed, unless it is bad or taken. */
export function checkFreeName(text: string, taken: readonly string[]): string {
  const name = checkName(text);
  if (isAmong(name, taken))
    throw new InputError('bad-name', `There is already a "${name}". Give it another name.`);
  return name;
}

const ownName = (name: string, taken: readonly string[], tag?: NameTag): string =>
  isAmong(name, taken) ? untakenName(name, taken, tag) : name;

export async function renameJournal(db: Database, id: string, text: string): Promise<void> {
  await change(db, id, async (row) => ({ name: checkFreeName(text, await takenNames(db, row)) }));
}

/** Says who plays a journal in this browser from now on. */
export async function takeSeat(db: Database, id: string, name: string): Promise<void> {
  await change(db, id, () => ({ seat: checkSeat(name) }));
}

/** Changes what is kept beside a journal. `changesTo` sees what is stored, whatever another tab did. */
export async function keepBeside(
  db: Database,
  id: string,
  changesTo: (kept: Beside) => Beside,
): Promise<void> {
  await change(db, id, changesTo);
}

/** Deleting only moves a journal to the bin. */
export async function binJournal(db: Database, id: string): Promise<void> {
  await change(db, id, () => ({ binnedAt: Date.now(), replacedBy: undefined }));
}

/** Takes a journal out of the bin, and returns its name, which is a new one if another has taken its own. */
export async function restoreJournal(db: Database, id: string): Promise<string> {
  const { name } = await change(db, id, async (row) => ({
    binnedAt: undefined,
    name: ownName(row.name, await takenNames(db, row), 'from the bin'),
  }));
  return name;
}

export async function keepSummary(db: Database, id: string, summary: Summary | undefined): Promise<void> {
  await change(db, id, () => ({ summary }));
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
  readonly summary?: Summary;
  /** What to add to its name, if that is taken. Without it, a number is added. */
  readonly tag?: NameTag;
  /** The stored journal that goes to the bin in its favour, as it was when the player chose so. */
  readonly replaces?: Pick<JournalRow, 'id' | 'name' | 'head'>;
  /** The stored journal that it is a merge of, and whose place it takes, likewise. */
  readonly joins?: Pick<JournalRow, 'id' | 'name' | 'head'>;
  /** The link that it came through. */
  readonly link?: string;
}

async function unchanged(db: Database, old: Pick<JournalRow, 'id' | 'name' | 'head'>): Promise<JournalRow> {
  const row = await db.journals.get(old.id);
  if (row?.head === old.head) return row;
  throw new InputError('conflict', `"${old.name}" has changed meanwhile. Choose the file again.`);
}

/** Bins a journal in favour of another, and returns what that one inherits. */
async function supersede(db: Database, old: JournalRow, replacedBy: string): Promise<Beside> {
  const { seat, received, link, mailed, notes } = old;
  await db.journals.put({ ...old, binnedAt: Date.now(), replacedBy, link: undefined });
  return { seat, received, link, mailed, notes };
}

/**
 * Stores all or none, and returns their rows. One that came whole from a file counts as backed up.
 * One whose name is taken gets that of the journal that it replaces, or else one of its own.
 */
export function importJournals(db: Database, imports: readonly Import[]): Promise<JournalRow[]> {
  const incoming = imports.map((one) => ({
    ...one,
    journal: { ...one.journal, id: one.joins?.id ?? randomToken() },
  }));
  const pages = incoming.flatMap(({ journal }) => pagesAfter(journal, 0));
  return write(db, async () => {
    const targets = incoming.flatMap(({ joins, replaces }) => joins ?? replaces ?? []);
    const twice = targets.find(({ id }, i) => targets.findIndex((other) => other.id === id) < i);
    if (twice) throw new InputError('conflict', `Only one at a time can join or replace "${twice.name}".`);
    const inherited = new Map<string, Beside>();
    for (const { replaces, journal } of incoming) {
      if (replaces) inherited.set(journal.id, await supersede(db, await unchanged(db, replaces), journal.id));
    }
    const listed = (await db.journals.toArray()).filter(({ binnedAt }) => binnedAt === undefined);
    const rows: JournalRow[] = [];
    for (const { journal, summary, tag, replaces, joins, link } of incoming) {
      if (joins) {
        rows.push({ ...rowOf(db, journal, await unchanged(db, joins)), summary });
        continue;
      }
      const taken = [...listed, ...rows].flatMap(({ kind, name }) => (kind === journal.kind ? name : []));
      const wanted = replaces && isAmong(journal.name, taken) ? replaces.name : journal.name;
      rows.push({
        ...(link ? rowOf(db, journal) : backedUp(rowOf(db, journal))),
        ...(inherited.get(journal.id) ?? { seat: undefined, received: true, link }),
        name: ownName(wanted, taken, tag),
        summary,
      });
    }
    await Promise.all([db.pages.bulkPut(pages), db.journals.bulkPut(rows)]);
    return rows;
  });
}
