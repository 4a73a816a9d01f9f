// A journal as a set of taps, and the one order that every device gives that set.
import { found } from './errors.ts';
import type { Entry } from './journal.ts';
import { groupBy } from './lists.ts';

/** A tap's entries as its seat wrote them, the first naming its parents. It is the same in every copy. */
export type WrittenTap = readonly Entry[];

export const idOf = (tap: WrittenTap): string => tap.at(-1)?.hash ?? '';

export const tapIds = (entries: readonly Entry[]): string[] =>
  entries.filter(({ tap }, i) => entries[i + 1]?.tap !== tap).map(({ hash }) => hash);

export function tapsOf(entries: readonly Entry[]): WrittenTap[] {
  return [...groupBy(entries, ({ tap }) => tap).values()].map((group) =>
    group.map(({ n, tap, was = n, ...rest }, i) => ({
      n: was,
      tap: was - i,
      ...(n === tap && { after: n === 1 ? [] : [entries[n - 2]?.hash ?? ''] }),
      ...rest,
    })),
  );
}

interface Node {
  readonly id: string;
  readonly tap: WrittenTap;
  readonly parents: Node[];
  /** The length of its longest line of parents. */
  readonly depth: number;
}

const shortestFirst = (a: Node, b: Node): number => a.depth - b.depth || (a.id < b.id ? 1 : -1);

function nodesOf(taps: readonly WrittenTap[]): Node[] {
  const nodes = new Map<string, Node>();
  // A tap was written with a greater number than any of its parents.
  for (const tap of taps.toSorted((a, b) => (a[0]?.n ?? 0) - (b[0]?.n ?? 0))) {
    const [id, after = []] = [idOf(tap), tap[0]?.after];
    const parents = after.flatMap((parent) => nodes.get(parent) ?? []).sort(shortestFirst);
    if (nodes.has(id) || parents.length < after.length) continue;
    nodes.set(id, { id, tap, parents, depth: (parents.at(-1)?.depth ?? 0) + 1 });
  }
  return [...nodes.values()];
}

function place(entries: Entry[], written: WrittenTap): void {
  const tap = entries.length + 1;
  for (const { after, ...entry } of written) {
    const n = entries.length + 1;
    const follows = !after || after.join() === (entries.at(-1)?.hash ?? '');
    const where = { n, tap, ...(entry.n !== n && { was: entry.n }), ...(!follows && { after }) };
    // The first gives the order of the keys, which a file keeps.
    entries.push({ ...where, ...entry, ...where });
  }
}

/**
 * The journal of these taps, in whatever order and however often they come. A tap stands after all its parents.
 * Of lines that part, the longest goes first and whole, and of equals the lower hash. A tap is left out until
 * its parents are there.
 */
export function entriesOf(taps: readonly WrittenTap[]): Entry[] {
  const entries: Entry[] = [];
  const placed = new Set<Node>();
  const stack = nodesOf(taps).sort(shortestFirst);
  while (stack.length > 0) {
    const node = found(stack.pop(), 'tap');
    if (placed.has(node)) continue;
    const waiting = node.parents.filter((parent) => !placed.has(parent));
    if (waiting.length > 0) stack.push(node, ...waiting);
    else {
      placed.add(node);
      place(entries, node.tap);
    }
  }
  return entries;
}
