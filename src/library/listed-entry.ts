// What `arrivals` gives back beyond the least. Like the other results, these types need no other package.
import type { ArrivalEntry, ArrivalsResult } from './results.ts';

type Listed = ArrivalEntry['counters'][number];

export interface ListedCounter extends Listed {
  /** Never changes. */
  readonly id: string;
  /** The same wherever this counter is listed. */
  readonly unit: string;
  readonly kind: 'ground' | 'air' | 'point';
  readonly nation: string;
  readonly type: string;
  readonly formation?: string;
  readonly designation?: string;
  readonly values?: string;
  readonly reduced?: true;
  readonly lessOneStep?: true;
  readonly deadPile?: true;
}

/** An entry with its reasons. The sentences are for people, and their wording may change. */
export interface ListedEntry extends ArrivalEntry {
  readonly counters: readonly ListedCounter[];
  /** What the entry is, whatever the maps. */
  readonly scheduled: { readonly kind: string; readonly sets: readonly string[]; readonly to?: string };
  readonly heading: string;
  /** The counters in the game's notation, a formation to a line. */
  readonly listing: readonly string[];
  /** `null` when the entry applies just as printed. */
  readonly reason: string | null;
  /** Its question, placement and warnings. */
  readonly notes: readonly string[];
  readonly readings: readonly number[];
}

export interface ArrivalsListing extends ArrivalsResult {
  /** The coverage of each map set. */
  readonly maps: Readonly<Record<string, string>>;
  readonly turns: readonly { readonly date: string; readonly entries: readonly ListedEntry[] }[];
}
