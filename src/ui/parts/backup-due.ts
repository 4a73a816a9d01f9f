// When the last backup was, and whether it is time for the next.
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { plural } from '../../kernel/text.ts';
import type { JournalRow } from '../../storage/database.ts';
import { isAhead } from '../../storage/journals.ts';
import { safariMayClear } from './persistence.ts';
import { isSample } from './sample.ts';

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
