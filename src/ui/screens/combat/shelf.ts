// The stacks that a player has named, and the counters that last fought. They stay on this device.
import { createMemo, type Accessor } from 'solid-js';
import * as v from 'valibot';
import { unique } from '../../../kernel/lists.ts';
import { createPreference } from '../../parts/preference.ts';
import { campaignId } from './entry.ts';

const MAX_RECENT = 12;

/** A stack is its `units`, or else a `total` with its action rating. */
const SAVED = v.object({
  name: v.string(),
  units: v.optional(v.string()),
  total: v.optional(v.string()),
  ar: v.optional(v.number()),
});
const SHELF = v.object({ stacks: v.array(SAVED), recent: v.array(v.string()) });
const SHELVES = v.pipe(v.string(), v.parseJson(), v.record(v.string(), SHELF));

export type SavedStack = v.InferOutput<typeof SAVED>;
type Shelf = v.InferOutput<typeof SHELF>;

export interface Shelves {
  readonly of: (side: string) => Shelf;
  /** Replaces any stack of that name. */
  readonly save: (side: string, stack: SavedStack) => void;
  readonly forget: (side: string, name: string) => void;
  readonly noteCounters: (side: string, counters: readonly string[]) => void;
}

const EMPTY: Shelf = { stacks: [], recent: [] };

export function useShelves(): Shelves {
  const campaign = createMemo(campaignId);
  const preference = createMemo(() => createPreference(`stacks.${campaign()}`));
  const shelves: Accessor<Record<string, Shelf>> = createMemo(() => {
    const read = v.safeParse(SHELVES, preference()[0]());
    return read.success ? read.output : {};
  });
  const of = (side: string): Shelf => shelves()[side] ?? EMPTY;
  const change = (side: string, part: Partial<Shelf>): void =>
    preference()[1](JSON.stringify({ ...shelves(), [side]: { ...of(side), ...part } }));
  const without = (side: string, name: string): SavedStack[] =>
    of(side).stacks.filter((stack) => stack.name !== name);
  return {
    of,
    save: (side, stack) => change(side, { stacks: [stack, ...without(side, stack.name)] }),
    forget: (side, name) => change(side, { stacks: without(side, name) }),
    noteCounters: (side, counters) =>
      change(side, { recent: unique([...counters, ...of(side).recent]).slice(0, MAX_RECENT) }),
  };
}
