import {
  chainTap,
  FORMAT,
  isKernelEvent,
  lacking,
  type AnyEvent,
  type Entry,
  type Journal,
} from './journal.ts';
import { areNamesakes, isNamedWhatIf } from './journal-names.ts';
import { groupBy } from './lists.ts';

/** How one journal stands to another. Names make no difference. */
export interface Relation {
  /** `older`: the other is this one, played further. `newer`: the reverse. */
  readonly is: 'same' | 'older' | 'newer' | 'diverged' | 'unrelated';
  /** How many entries the two have in common, from the first. */
  readonly shared: number;
}

export function lineageOf({ entries }: Pick<Journal, 'entries'>): unknown {
  return (entries[0]?.event as { lineage?: unknown } | undefined)?.lineage;
}

/** Compares by hash, and so trusts that both chains are whole. */
export function relate(one: Journal, other: Journal): Relation {
  const lineage = lineageOf(one);
  if (one.kind !== other.kind || lineage === undefined || lineage !== lineageOf(other)) {
    return { is: 'unrelated', shared: 0 };
  }
  const parting = one.entries.findIndex(({ hash }, i) => hash !== other.entries[i]?.hash);
  const shared = parting < 0 ? one.entries.length : parting;
  const otherGoesOn = lacking(one, other).length > 0;
  if (lacking(other, one).length === 0) return { is: otherGoesOn ? 'older' : 'same', shared };
  return { is: otherGoesOn ? 'diverged' : 'newer', shared };
}

/** A journal that a file may be a copy of. */
export interface Candidate {
  readonly journal: Journal;
  /** It has been in a file: it was exported, or came by import. */
  readonly filed: boolean;
}

export interface Kinship extends Relation {
  /** Under another name, it may be a what-if that shares the lineage. */
  readonly namesake: boolean;
}

export const reseedsOf = ({ entries }: Journal): string =>
  entries.flatMap(({ event, hash }) => (event.type === 'reseed' ? hash : [])).join();

/** The greater is the closer; an earlier place outweighs all later ones. */
function closeness(file: Journal, { is, shared, namesake, filed, journal }: Kinship & Candidate): number[] {
  const carriesOn = is === 'same' || is === 'newer';
  const exact = journal.name === file.name;
  return [namesake, filed, !namesake && carriesOn, shared, is === 'same', carriesOn, exact].map(Number);
}

/**
 * The candidate that a file is another copy of, if any; of equals, the first.
 *
 * A what-if has a lineage of its own, but one that release 1 made has its parent's. Fresh dice or its name
 * give that away. One with its parent's dice can have more in common with the parent's file than the parent
 * has, so the number of shared entries counts late.
 */
export function closestRelative<C extends Candidate>(
  file: Journal,
  candidates: readonly C[],
): (C & Kinship) | undefined {
  const relatives = candidates.flatMap((candidate) => {
    const { journal } = candidate;
    const kin = { ...candidate, ...relate(file, journal), namesake: areNamesakes(file.name, journal.name) };
    const named = !kin.namesake && (isNamedWhatIf(file.name) || isNamedWhatIf(journal.name));
    if (kin.is === 'unrelated' || named || reseedsOf(file) !== reseedsOf(journal)) return [];
    return [{ kin, rank: closeness(file, kin) }];
  });
  relatives.sort((a, b) => b.rank.map((value, i) => value - (a.rank[i] ?? 0)).find(Boolean) ?? 0);
  return relatives[0]?.kin;
}

/** One line of taps as a journal of its own, which is related to no other. Every hash changes. */
export function withLineage(entries: readonly Entry[], lineage: string): Entry[] {
  const line: Entry[] = [];
  const hashes = new Map<string, string | undefined>();
  const renewed = (event: AnyEvent): AnyEvent => {
    if (!isKernelEvent(event)) return event;
    const taps = 'taps' in event && { taps: event.taps?.map((id) => hashes.get(id)) };
    return { ...event, ...taps, ...(event.type === 'begin' && { format: FORMAT, lineage }) };
  };
  for (const tap of groupBy(entries, (entry) => entry.tap).values()) {
    const events = tap.map(({ event }) => renewed(event));
    line.push(...chainTap(line, events, tap[0]?.seat));
    hashes.set(tap.at(-1)?.hash ?? '', line.at(-1)?.hash);
  }
  return line;
}
