// What a file holds, whole or not. Nothing is stored yet.
import { checkFileSize } from '../../../kernel/file-text.ts';
import { DamagedCollection, readJournals } from '../../../kernel/file.ts';
import type { Journal } from '../../../kernel/journal.ts';
import type { Summary } from '../../../storage/database.ts';
import type { Import } from '../../../storage/manage.ts';
import { faultOf, summaryOf, type AidKinds, type Fault } from './examine.ts';
import { createMatcher, type Choice, type Match } from './relatives.ts';

export interface Offer extends Match {
  readonly journal: Journal;
  readonly summary: Summary;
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
      offers.push({ journal, summary: await summaryOf(journal, aidKinds), ...(await match(journal)) });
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

/** What the player's choices store. */
export function importsOf(offers: readonly Offer[], choices: readonly Choice[]): Import[] {
  return offers.flatMap(({ journal, summary, relative, merger }, i): Import[] => {
    if (choices[i] === 'skip') return [];
    if (choices[i] === 'merge' && merger) return [{ journal: merger.journal, joins: relative }];
    return [
      {
        journal,
        summary,
        tag: relative && 'copy',
        replaces: choices[i] === 'replace' ? relative : undefined,
      },
    ];
  });
}
