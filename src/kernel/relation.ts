import type { Journal } from './journal.ts';

/** How one journal stands to another. Names make no difference. */
export interface Relation {
  /** `older`: the other is this one, played further. `newer`: the reverse. */
  readonly is: 'same' | 'older' | 'newer' | 'diverged' | 'unrelated';
  /** How many entries the two have in common, from the first. */
  readonly shared: number;
}

function lineageOf({ entries }: Journal): unknown {
  const begin = entries[0]?.event;
  return begin && 'lineage' in begin ? begin.lineage : undefined;
}

/** Compares by hash, and so trusts that both chains are whole. */
export function relate(one: Journal, other: Journal): Relation {
  const lineage = lineageOf(one);
  if (one.kind !== other.kind || lineage === undefined || lineage !== lineageOf(other)) {
    return { is: 'unrelated', shared: 0 };
  }
  const parting = one.entries.findIndex(({ hash }, i) => hash !== other.entries[i]?.hash);
  const shared = parting < 0 ? one.entries.length : parting;
  const otherGoesOn = other.entries.length > shared;
  if (parting < 0) return { is: otherGoesOn ? 'older' : 'same', shared };
  return { is: otherGoesOn ? 'diverged' : 'newer', shared };
}
