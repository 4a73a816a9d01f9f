// What lies behind a link, and where it belongs on this device.
import type { Journal } from '../../../kernel/journal.ts';
import { replay } from '../../../kernel/replay.ts';
import { readLink, type Link } from '../../../sharing/link.ts';
import { SharedJournal } from '../../../sharing/shared-journal.ts';
import type { JournalRow } from '../../../storage/database.ts';
import { listJournals } from '../../../storage/journals.ts';
import { importJournals, keepBeside } from '../../../storage/manage.ts';
import { found, whenReady } from '../../../kernel/errors.ts';
import { checkReachable } from '../../company/addresses.ts';
import { kindFor } from '../../game/campaign-kind.ts';
import { db } from '../../parts/stored-journals.ts';
import type { AidKinds } from '../campaigns/examine.ts';
import { createMatcher } from '../campaigns/relatives.ts';

/** Each way gives the local id of the campaign. */
export interface Arrival {
  readonly readOnly: boolean;
  /** Stores it apart from any other, unless this device has its link already. */
  readonly keep: () => Promise<string>;
  /** A copy that is here and could be shared through this link, if the player says so. */
  readonly copy?: { readonly name: string; readonly relation: string; readonly join: () => Promise<string> };
}

async function fetchJournal(link: string): Promise<Journal> {
  const shared = new SharedJournal(link);
  try {
    const first = await shared.beginning();
    const kind = await kindFor(first);
    const whole = await whenReady(() => shared.takeIn(kind, replay(kind, first.entries)));
    return { ...first, entries: whole.replay.entries };
  } finally {
    shared.room.close();
  }
}

const linkOf = ({ link }: JournalRow): Link | undefined => (link === undefined ? undefined : readLink(link));

export async function arrivalAt(link: string, aidKinds: AidKinds): Promise<Arrival> {
  const { server, room, readOnly } = readLink(link);
  checkReachable(server, location.href);
  // Watching never takes the place of playing.
  const suits = (row: JournalRow): boolean => !readOnly || !!linkOf(row)?.readOnly;
  const attach = async (row: JournalRow): Promise<string> => {
    if (suits(row)) await keepBeside(db, row.id, () => ({ link }));
    return row.id;
  };
  const rows = await listJournals(db);
  const member = rows.find((row) => row.binnedAt === undefined && linkOf(row)?.room === room);
  if (member) return { readOnly, keep: () => attach(member) };
  const journal = await fetchJournal(link);
  const { relative, relation, merger, suggested } = await (await createMatcher(aidKinds))(journal);
  const keep = async (): Promise<string> =>
    found((await importJournals(db, [{ journal, link }]))[0], 'joined campaign').id;
  if (!relative || !suits(relative) || !(merger ?? suggested === 'skip')) return { readOnly, keep };
  return { readOnly, keep, copy: { name: relative.name, relation, join: () => attach(relative) } };
}
