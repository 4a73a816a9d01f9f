// What is stored in this browser, and what should be and is not.
import { liveQuery, type Subscription } from 'dexie';
import { createSignal } from 'solid-js';
import type { AnyEvent, Origin } from '../../kernel/journal.ts';
import { isOutdated, openDatabase, type JournalRow } from '../../storage/database.ts';
import { newerDatabase, storageError } from '../../storage/failure.ts';
import { listJournals, randomToken, rowOf, type StoredJournal } from '../../storage/journals.ts';
import type { Snapshot } from '../../storage/session.ts';

export const db = openDatabase();

const [rows, setRows] = createSignal<readonly JournalRow[]>();
const [failure, setFailure] = createSignal<Error>();

/** Why nothing can be stored, if that is so. */
export const storageFailure = failure;

function fail(error: unknown): void {
  setFailure(storageError(error));
  setRows((before) => before ?? []);
}

const open = (): void => void db.open().catch(fail);

let listing: Subscription | undefined;

// Whenever the connection opens, anything may have happened since it closed.
db.on(
  'ready',
  () => {
    setFailure(isOutdated(db) ? newerDatabase() : undefined);
    listing?.unsubscribe();
    listing = liveQuery(() => listJournals(db)).subscribe({ next: setRows, error: fail });
  },
  true,
);
db.on('versionchange', () => void setTimeout(open));
open();

/** A journal whose latest steps are in memory only. It is kept here whichever screen or campaign is open. */
export interface UnsavedWork {
  readonly session: { retry(): Promise<void>; discard(): Promise<void> };
  readonly journal: StoredJournal;
  readonly steps: number;
  readonly cause: unknown;
}

const [unsaved, setUnsaved] = createSignal<readonly UnsavedWork[]>([]);

export const unsavedWork = unsaved;

const askFirst = (event: Event): void => event.preventDefault();

export function noteSaving(
  session: UnsavedWork['session'],
  { journal, unsaved: held }: Pick<Snapshot<AnyEvent, unknown>, 'journal' | 'unsaved'>,
): void {
  const all = setUnsaved((before) => {
    const others = before.filter((work) => work.session !== session);
    if (held) return [...others, { session, journal, ...held }];
    return others.length < before.length ? others : before;
  });
  if (all.length > 0) addEventListener('beforeunload', askFirst);
  else removeEventListener('beforeunload', askFirst);
}

/** Every journal, kept up to date, with any that is in memory only; `undefined` until the first answer. */
export function storedJournals(): readonly JournalRow[] | undefined {
  const stored = rows();
  const missing = unsaved().filter(({ journal }) => !stored?.some(({ id }) => id === journal.id));
  return stored && [...missing.map(({ journal }) => rowOf(db, journal)), ...stored];
}

/** The journals of one kind that are not in the bin, the most recently changed first. */
export function journalsOfKind(kind: string): JournalRow[] {
  return (storedJournals() ?? []).filter((row) => row.kind === kind && row.binnedAt === undefined);
}

/** A fresh lineage, and a random seed unless the player gave one. */
export function freshOrigin(seed = ''): Origin {
  return { lineage: randomToken(), seed: seed.trim() === '' ? randomToken() : seed.trim() };
}
