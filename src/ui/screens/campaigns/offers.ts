// What a file holds, whole or not, and storing what the player chooses of it.
import { checkFileSize } from '../../../kernel/file-text.ts';
import { DamagedCollection, readJournals } from '../../../kernel/file.ts';
import type { Journal } from '../../../kernel/journal.ts';
import type { GameFiles } from '../../../ocs/game.ts';
import type { Summary } from '../../../storage/database.ts';
import { importJournals, type Import } from '../../../storage/manage.ts';
import { db } from '../../parts/stored-journals.ts';
import { faultOf, summaryOf, type AidKinds, type Fault } from './examine.ts';
import { isGame, keepGames, matchGame } from './game-journals.ts';
import { createMatcher, type Choice, type Match } from './relatives.ts';

export interface Offer extends Match {
  readonly journal: Journal;
  /** A save has a summary, and a player's own game has tables. */
  readonly summary?: Summary;
  readonly tables?: GameFiles;
}

export interface Reading {
  /** The journals that are whole. */
  readonly offers: readonly Offer[];
  readonly faults: readonly Fault[];
}

async function contentsOf(file: File): Promise<{ whole: readonly Journal[]; faults: readonly unknown[] }> {
  try {
    checkFileSize(file.size);
    const { decodeFile } = await import('../../../kernel/decode.ts');
    return { whole: readJournals(decodeFile(new Uint8Array(await file.arrayBuffer()))), faults: [] };
  } catch (error) {
    return error instanceof DamagedCollection ? error : { whole: [], faults: [error] };
  }
}

/** Checks a file: its size before it is read, then every hash, then a replay of every journal. */
export async function readOffers(file: File, aidKinds: AidKinds): Promise<Reading> {
  const contents = await contentsOf(file);
  const several = contents.whole.length + contents.faults.length > 1;
  const match = await createMatcher(aidKinds);
  const offers: Offer[] = [];
  const faults = await Promise.all(contents.faults.map((error) => faultOf(error, aidKinds)));
  for (const journal of contents.whole) {
    try {
      if (isGame(journal)) offers.push({ journal, ...(await matchGame(journal)) });
      else offers.push({ journal, summary: await summaryOf(journal, aidKinds), ...(await match(journal)) });
    } catch (error) {
      const fault = await faultOf(error, aidKinds);
      faults.push(several ? { ...fault, cause: `In "${journal.name}": ${fault.cause}` } : fault);
    }
  }
  return {
    offers,
    faults: offers.length + faults.length > 0 ? faults : [{ cause: 'The file holds nothing.' }],
  };
}

function importOf({ journal, summary, relative, merger }: Offer, choice: Choice | undefined): Import {
  if (choice === 'merge' && merger) return { journal: merger.journal, joins: relative };
  return { journal, summary, tag: relative && 'copy', replaces: choice === 'replace' ? relative : undefined };
}

/** Stores all that is chosen, or nothing, and gives their names. */
export async function storeOffers(offers: readonly Offer[], choices: readonly Choice[]): Promise<string[]> {
  const games = offers.filter(({ tables }, i) => tables && choices[i] !== 'skip');
  const saves = offers.flatMap((offer, i) =>
    offer.tables || choices[i] === 'skip' ? [] : importOf(offer, choices[i]),
  );
  const rows = await keepGames(
    games.flatMap(({ tables }) => (tables ? [tables] : [])),
    () => importJournals(db, saves),
  );
  return [...rows, ...games.map(({ journal }) => journal)].map(({ name }) => name);
}
