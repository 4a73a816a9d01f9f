// What a file holds, and how each journal in it stands to what is here. Nothing is stored yet.
import { relateCampaigns } from '../../../campaign/file.ts';
import { rules } from '../../../data/rules.ts';
import { messageOf } from '../../../kernel/errors.ts';
import { checkFileSize } from '../../../kernel/file-text.ts';
import { readJournals } from '../../../kernel/file.ts';
import type { Journal } from '../../../kernel/journal.ts';
import { relate, type Relation } from '../../../kernel/relation.ts';
import { turnText } from '../../../ocs/calendar.ts';
import type { JournalRow } from '../../../storage/database.ts';
import type { Import } from '../../../storage/manage.ts';
import { freeName } from '../../parts/backup.ts';
import { journalsOfKind } from '../../parts/stored-journals.ts';
import {
  examine,
  faultOf,
  fullJournal,
  isCampaign,
  standingOf,
  type AidKinds,
  type Fault,
} from './examine.ts';

export type Choice = 'add' | 'replace' | 'skip';

export interface Offer {
  readonly journal: Journal;
  readonly standing: string;
  /** How it stands to its closest relative here, as a sentence. */
  readonly relation: string;
  readonly relative?: JournalRow;
  /** Never `replace`: that takes the player's word. */
  readonly suggested: Choice;
}

export type Reading = { offers: Offer[]; fault?: undefined } | { offers?: undefined; fault: Fault };

type Relative = Relation & { readonly row: JournalRow; readonly stored: Journal };

/** Branches share a lineage, so there may be several. The closest has the most in common, then the name. */
async function closestRelative(journal: Journal): Promise<Relative | undefined> {
  const relatives: Relative[] = [];
  for (const row of journalsOfKind(journal.kind)) {
    const stored = await fullJournal(row.id).catch(() => undefined);
    if (stored) relatives.push({ ...relate(journal, stored), row, stored });
  }
  const rank = ({ shared, is, row }: Relative): number =>
    shared * 4 + (is === 'same' ? 2 : 0) + (row.name === journal.name ? 1 : 0);
  return relatives.filter(({ is }) => is !== 'unrelated').sort((a, b) => rank(b) - rank(a))[0];
}

function relationText(journal: Journal, { is, shared, row, stored }: Relative, standing: string): string {
  const here = `"${row.name}" here`;
  if (is === 'same') return `The same as ${here}.`;
  if (is === 'older') return `Older than ${here}, which has all of this and more (${standing}).`;
  if (is === 'newer') return `Newer than ${here} (${standing}): it has all of that and more.`;
  const turn = isCampaign(journal) ? relateCampaigns(rules, journal, stored).turn : undefined;
  const where = turn ? `on ${turnText(turn)}` : `after event ${shared}`;
  return `Diverged ${where} from ${here} (${standing}): each has steps that the other lacks.`;
}

async function offerOf(journal: Journal, standing: string, aidKinds: AidKinds): Promise<Offer> {
  const relative = await closestRelative(journal);
  if (!relative) return { journal, standing, relation: 'New to this browser.', suggested: 'add' };
  const { row, is } = relative;
  const here = await examine(row.id, aidKinds);
  const offer = { journal, standing, relative: row };
  if (here.fault)
    return { ...offer, relation: `"${row.name}" here is a damaged copy of it.`, suggested: 'add' };
  const relation = relationText(journal, relative, here.standing);
  return { ...offer, relation, suggested: is === 'same' || is === 'older' ? 'skip' : 'add' };
}

/** Checks a file whole: its size before it is read, then every hash, then a replay of every journal. */
export async function readOffers(file: File, aidKinds: AidKinds): Promise<Reading> {
  let place = '';
  try {
    checkFileSize(file.size);
    const { decodeFile } = await import('../../../kernel/decode.ts');
    const journals = readJournals(decodeFile(new Uint8Array(await file.arrayBuffer())));
    const offers: Offer[] = [];
    for (const journal of journals) {
      if (journals.length > 1) place = `In "${journal.name}": `;
      offers.push(await offerOf(journal, await standingOf(journal, aidKinds), aidKinds));
    }
    return offers.length > 0 ? { offers } : { fault: { cause: 'The file holds nothing.' } };
  } catch (error) {
    return { fault: { ...(await faultOf(error, aidKinds)), cause: place + messageOf(error) } };
  }
}

/** What the player's choices store. One that would share its name with another gets a name of its own. */
export function importsOf(offers: readonly Offer[], choices: readonly Choice[]): Import[] {
  const taken: string[] = [];
  return offers.flatMap(({ journal, relative }, i) => {
    if (choices[i] === 'skip') return [];
    const replaces = choices[i] === 'replace' ? relative : undefined;
    const clash = journalsOfKind(journal.kind).some(
      ({ id, name }) => name === journal.name && id !== replaces?.id,
    );
    const name = clash ? freeName(journal.name, 'copy', taken) : journal.name;
    taken.push(name);
    return [{ journal: { ...journal, name }, replaces }];
  });
}
