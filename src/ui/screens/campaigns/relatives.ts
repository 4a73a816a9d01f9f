// How a journal from a file stands to what is stored here, and what to do about it.
import { relateCampaigns } from '../../../campaign/file.ts';
import type { Journal } from '../../../kernel/journal.ts';
import { closestRelative, lineageOf, type Candidate, type Kinship } from '../../../kernel/relation.ts';
import { turnText } from '../../../ocs/calendar.ts';
import type { JournalRow } from '../../../storage/database.ts';
import { readLineages } from '../../../storage/read-damaged.ts';
import { db, journalsOfKind, storedJournals } from '../../parts/stored-journals.ts';
import { mergerOf, type Merger } from './merger.ts';
import { examine, fullJournal, gameOf, isCampaign, type AidKinds } from './examine.ts';

export type Choice = 'merge' | 'add' | 'replace' | 'skip';

export interface Match {
  /** How it stands to its closest relative here, as a sentence. */
  readonly relation: string;
  readonly relative?: JournalRow;
  /** What taking it into its relative would do, where it has something new and can be merged. */
  readonly merger?: Merger;
  /** It is `merge` or `replace` only where the two are surely one game, and no step is lost. */
  readonly suggested: Choice;
}

type Stored = Candidate & { readonly row: JournalRow };

async function relationText(
  file: Journal,
  { is, shared, row, journal }: Stored & Kinship,
  standing: string,
): Promise<string> {
  const here = `"${row.name}" here`;
  if (is === 'same') return `The same as ${here}.`;
  if (is === 'older') return `Older than ${here}, which has all of this and more (${standing}).`;
  if (is === 'newer') return `Newer than ${here} (${standing}): it has all of that and more.`;
  const turn = isCampaign(file) ? relateCampaigns(await gameOf(file), file, journal).turn : undefined;
  const where = turn ? `on ${turnText(turn)}` : `after event ${shared}`;
  return `Diverged ${where} from ${here} (${standing}): each has steps that the other lacks.`;
}

async function matchWith(file: Journal, kin: Stored & Kinship, aidKinds: AidKinds): Promise<Match> {
  const { row: relative, is, namesake } = kin;
  const here = await examine(relative.id, aidKinds);
  if (here.fault)
    return { relative, relation: `"${relative.name}" here is a damaged copy of it.`, suggested: 'add' };
  const relation = await relationText(file, kin, here.summary.standing);
  if (is === 'same') return { relative, relation, suggested: 'skip' };
  const merger = is === 'older' ? undefined : await mergerOf(kin.journal, file, relative.seat);
  if (merger?.sure) return { relative, relation, merger, suggested: 'merge' };
  if (!namesake) {
    return {
      relative,
      merger,
      relation: `${relation} Its name differs, so one may be a what-if of the other.`,
      suggested: 'add',
    };
  }
  if (merger) {
    const doubt = 'One may be a what-if of the other: merge them only if they are the same game.';
    return { relative, relation: `${relation} ${doubt}`, merger, suggested: 'add' };
  }
  return { relative, relation, suggested: is === 'newer' ? 'replace' : is === 'older' ? 'skip' : 'add' };
}

/** For the journals of one file. Of those that are stored, it reads whole only the ones of the same lineage. */
export async function createMatcher(aidKinds: AidKinds): Promise<(file: Journal) => Promise<Match>> {
  const ids = (storedJournals() ?? []).map(({ id }) => id);
  const lineages = await readLineages(db, ids).catch(() => new Map<string, unknown>());
  return async (file) => {
    const candidates: Stored[] = [];
    // The oldest first, as a parent is older than its what-ifs.
    for (const row of journalsOfKind(file.kind).sort((a, b) => a.createdAt - b.createdAt)) {
      if (lineages.has(row.id) && lineages.get(row.id) !== lineageOf(file)) continue;
      const journal = await fullJournal(row.id).catch(() => undefined);
      if (journal) candidates.push({ row, journal, filed: row.backup !== undefined });
    }
    const kin = closestRelative(file, candidates);
    return kin ? matchWith(file, kin, aidKinds) : { relation: 'New to this browser.', suggested: 'add' };
  };
}
