import { liveQuery } from 'dexie';
import { createSignal } from 'solid-js';
import type { Origin } from '../../kernel/journal.ts';
import { openDatabase, type JournalRow } from '../../storage/database.ts';
import { listJournals, randomToken } from '../../storage/journals.ts';

export const db = openDatabase();

const [rows, setRows] = createSignal<readonly JournalRow[]>();
const [failure, setFailure] = createSignal<unknown>();

/** Every stored journal, kept up to date; `undefined` until the first answer. */
export const storedJournals = rows;

/** Why nothing can be read or stored, if that is so. */
export const storageFailure = failure;

function fail(error: unknown): void {
  setFailure(() => error);
  setRows((before) => before ?? []);
}

// A live query on a database that cannot open never answers, so the opening is watched too.
db.open().catch(fail);
liveQuery(() => listJournals(db)).subscribe({ next: setRows, error: fail });

/** The journals of one kind that are not in the bin, the most recently changed first. */
export function journalsOfKind(kind: string): JournalRow[] {
  return (rows() ?? []).filter((row) => row.kind === kind && row.binnedAt === undefined);
}

/** A fresh lineage, and a random seed unless the player gave one. */
export function freshOrigin(seed = ''): Origin {
  return { lineage: randomToken(), seed: seed.trim() === '' ? randomToken() : seed.trim() };
}
