// Backups: making one, and saying when the last one was.
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { checkFileSize } from '../../kernel/file-text.ts';
import { checkJournal, collectionPieces, journalPieces } from '../../kernel/file.ts';
import { untakenName, type NameTag } from '../../kernel/journal-names.ts';
import { plural } from '../../kernel/text.ts';
import type { JournalRow } from '../../storage/database.ts';
import { isAhead, type StoredJournal } from '../../storage/journals.ts';
import { markBackedUp } from '../../storage/manage.ts';
import { attempt } from './attempt.ts';
import { safariMayClear } from './persistence.ts';
import { isSample } from './sample.ts';
import { saveFile } from './save-file.ts';
import { db, storedJournals } from './stored-journals.ts';
import { announce, complain } from './Toast.tsx';

const hasPrivateNotes = ({ id }: StoredJournal): boolean =>
  Object.values(storedJournals()?.find((row) => row.id === id)?.notes ?? {}).some(Boolean);

/**
 * Exports journals as one file, and checks that it would import. Returns false if the player called it off.
 * `stage`, such as `turn 25`, goes into the file's name.
 */
export async function backUp(journals: readonly StoredJournal[], stage?: string): Promise<boolean> {
  const only = journals.length === 1 ? journals[0] : undefined;
  const content = new Blob(only ? journalPieces(only) : collectionPieces(journals));
  const { error } = attempt(() => {
    checkFileSize(content.size);
    journals.forEach(checkJournal);
  });
  const file = await saveFile(only?.name ?? 'Adjutant all', 'json', content, stage);
  if (file === undefined) return false;
  if (error === undefined) {
    announce(`Exported as ${file}${journals.some(hasPrivateNotes) ? ', without your private notes' : ''}`);
    // The file is what matters: on a full disk, the note of it may fail.
    await markBackedUp(db, journals).catch(() => undefined);
  } else complain(`Exported as it is, but it is no whole backup. ${error}`);
  return true;
}

/** `Name (copy)`, or `Name (copy 2)` if that is stored. */
export function freeName(name: string, tag: NameTag): string {
  return untakenName(
    name,
    (storedJournals() ?? []).map((row) => row.name),
    tag,
  );
}

const daysSince = (time: number): number => differenceInCalendarDays(Date.now(), time);

/** `today`, `yesterday`, `12 days ago`. */
export function agoText(time: number): string {
  if (isAhead(time)) return 'at an unknown time';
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
  if (isSample(row)) return false;
  const { entries, days } = safariMayClear() ? PATIENCE_IN_SAFARI : PATIENCE;
  const fresh = newEntries(row);
  const since = row.backup?.at ?? row.createdAt;
  return fresh >= entries || (fresh > 0 && (isAhead(since) || daysSince(since) >= days));
}
