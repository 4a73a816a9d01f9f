// Backups: making one, and saying when the last one was.
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { checkFileSize } from '../../kernel/file-text.ts';
import { checkJournal, collectionPieces, journalPieces } from '../../kernel/file.ts';
import { MAX_NAME_LENGTH } from '../../kernel/journal.ts';
import { plural } from '../../kernel/text.ts';
import type { JournalRow } from '../../storage/database.ts';
import type { StoredJournal } from '../../storage/journals.ts';
import { markBackedUp } from '../../storage/manage.ts';
import { attempt } from './attempt.ts';
import { safariMayClear } from './persistence.ts';
import { saveFile } from './save-file.ts';
import { db, storedJournals } from './stored-journals.ts';
import { announce, complain } from './Toast.tsx';

/** Exports journals as one file, and checks that it would import. Returns false if the player called it off. */
export async function backUp(journals: readonly StoredJournal[]): Promise<boolean> {
  const only = journals.length === 1 ? journals[0] : undefined;
  const content = new Blob(only ? journalPieces(only) : collectionPieces(journals));
  const { error } = attempt(() => {
    checkFileSize(content.size);
    journals.forEach(checkJournal);
  });
  const file = await saveFile(only?.name ?? 'Adjutant all', 'json', content);
  if (file === undefined) return false;
  if (error === undefined) {
    announce(`Exported as ${file}`);
    // The file is what matters: on a full disk, the note of it may fail.
    await markBackedUp(db, journals).catch(() => undefined);
  } else complain(`Exported as it is, but it is no whole backup. ${error}`);
  return true;
}

/** `Name (copy)`, or `Name (copy 2)` if that is stored or `taken`. */
export function freeName(name: string, word: string, taken: readonly string[] = []): string {
  const names = [...taken, ...(storedJournals() ?? []).map((row) => row.name)];
  for (let n = 1; ; n++) {
    const suffix = n === 1 ? ` (${word})` : ` (${word} ${n})`;
    // Never half a character.
    const free = name.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/\p{Cs}$/u, '') + suffix;
    if (!names.includes(free)) return free;
  }
}

const daysSince = (time: number): number => differenceInCalendarDays(Date.now(), time);

/** `today`, `yesterday`, `12 days ago`. */
export function agoText(time: number): string {
  const days = Math.max(0, daysSince(time));
  return ['today', 'yesterday'][days] ?? `${plural(days, 'day')} ago`;
}

const newEntries = ({ count, backup }: JournalRow): number => count - (backup?.count ?? 0);

export function backupText(row: JournalRow): string {
  if (!row.backup) return 'Never backed up';
  return `Backed up ${agoText(row.backup.at)}${newEntries(row) > 0 ? ', changed since' : ''}`;
}

/** The nudge comes after this many entries, which is a few turns, or after this many days. */
const PATIENCE = { entries: 40, days: 7 };

/** Where the next evening may come too late, it comes within the first turn or two. */
const PATIENCE_IN_SAFARI = { entries: 8, days: 1 };

export function isBackupDue(row: JournalRow): boolean {
  const { entries, days } = safariMayClear() ? PATIENCE_IN_SAFARI : PATIENCE;
  const fresh = newEntries(row);
  return fresh >= entries || (fresh > 0 && daysSince(row.backup?.at ?? row.createdAt) >= days);
}
