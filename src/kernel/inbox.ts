// Taps that arrive singly, in any order, from members who may send anything.
import * as v from 'valibot';
import { InputError } from './errors.ts';
import { checkEventCount } from './file-text.ts';
import { LIMITS } from './limits.ts';
import { entryHash, MAX_NAME_LENGTH, type AnyEvent, type Entry, type JournalKind } from './journal.ts';
import { groupBy } from './lists.ts';
import { newsOf, type News } from './merge.ts';
import { entriesOf, idOf, tapsOf, type WrittenTap } from './order.ts';
import { extend, replay, type Replay } from './replay.ts';
import { hexSchema } from './signed-roll.ts';

const place = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const tapSchema = v.pipe(
  v.array(
    v.object({
      n: place,
      tap: place,
      was: v.optional(v.never()),
      after: v.optional(v.array(hexSchema(32))),
      seat: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH))),
      event: v.object({ type: v.string() }),
      hash: v.string(),
    }),
  ),
  v.nonEmpty(),
);

/** In an export of all, a list of entries stands this deep. */
const ENVELOPE_DEPTH = 3;

const nestsWithin = (value: unknown, depth: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1)));

/** Whether it is a tap that a file could hold, and matches its hashes. */
function isTap(value: unknown): value is WrittenTap {
  if (!v.is(tapSchema, value) || !nestsWithin(value, LIMITS.nesting - ENVELOPE_DEPTH)) return false;
  const tap: WrittenTap = value;
  const fits = (entry: Entry, i: number): boolean =>
    entry.tap === tap[0]?.n &&
    entry.n === entry.tap + i &&
    entry.seat === tap[0].seat &&
    (entry.after !== undefined) === (i === 0) &&
    entry.hash === entryHash(tap[i - 1]?.hash ?? '', entry);
  try {
    return tap.every(fits);
  } catch {
    // It holds something that canonical JSON cannot.
    return false;
  }
}

const lastOf = (tap: WrittenTap): number => tap.at(-1)?.n ?? 0;
const parentsOf = (tap: WrittenTap): readonly string[] => tap[0]?.after ?? [];

/** How many entries these taps and their ancestors have. It goes back only to where their lines meet. */
function entriesUpTo(ids: readonly string[], taps: ReadonlyMap<string, WrittenTap>): number {
  const tapsNamed = (some: readonly string[]): WrittenTap[] => some.flatMap((id) => [taps.get(id) ?? []]);
  const ends = new Set(tapsNamed(ids));
  for (let passed = 0; ;) {
    const latest = [...ends].reduce((a, b) => (lastOf(b) > lastOf(a) ? b : a), []);
    if (ends.size <= 1) return passed + lastOf(latest);
    ends.delete(latest);
    passed += latest.length;
    for (const parent of tapsNamed(parentsOf(latest))) ends.add(parent);
  }
}

export class Inbox {
  readonly #taps = new Map<string, WrittenTap>();

  /** Anything but a whole tap is ignored. */
  add(values: readonly unknown[]): void {
    for (const value of values) if (isTap(value)) this.#taps.set(idOf(value), value);
  }

  has(id: string): boolean {
    return this.#taps.has(id);
  }

  /** These taps, and all that follow from them. One waits for its parents, and must be numbered after just what they hold. */
  #grown(from: readonly WrittenTap[]): WrittenTap[] {
    const taps = new Map(from.map((tap) => [idOf(tap), tap]));
    const fresh = [...this.#taps.values()].filter((tap) => !taps.has(idOf(tap)));
    for (const tap of fresh.sort((a, b) => lastOf(a) - lastOf(b))) {
      const parents = parentsOf(tap);
      const follows = parents.length > 0 && parents.every((id) => taps.has(id));
      if (follows && tap[0]?.n === entriesUpTo(parents, taps) + 1) taps.set(idOf(tap), tap);
    }
    return [...taps.values()];
  }

  /** For a device that has nothing yet: the first tap that most of the others follow from, if one has come. */
  beginning(): Entry[] | undefined {
    const firsts = [...this.#taps.values()].filter(
      (tap) => tap[0]?.n === 1 && tap[0].event.type === 'begin' && parentsOf(tap).length === 0,
    );
    const bySize = groupBy(firsts, (tap) => (firsts.length > 1 ? this.#grown([tap]).length : 0));
    const first = bySize.get(Math.max(...bySize.keys()))?.[0];
    return first && entriesOf([first]);
  }

  /** A journal with all that has come for it. It changes nothing here, so it can be asked again. */
  takeIn<Event extends AnyEvent, State>(
    kind: JournalKind<Event, State>,
    before: Replay<Event, State>,
  ): News<Event, State> {
    const own = tapsOf(before.entries);
    const taps = this.#grown(own);
    if (taps.length === own.length) return { replay: before, added: [], setAside: [] };
    const played = (count: number): Replay<Event, State> | undefined => {
      const entries = entriesOf(taps.slice(0, count));
      checkEventCount(entries.length);
      const goesOn = before.entries.every(
        ({ hash }, i) => hash === entries[i]?.hash && entries[i].tap === before.entries[i]?.tap,
      );
      try {
        return goesOn
          ? extend(kind, before, entries.slice(before.entries.length))
          : replay(kind, entries, before.seat);
      } catch (error) {
        if (error instanceof InputError) return undefined;
        throw error;
      }
    };
    const whole = played(taps.length);
    if (whole) return newsOf(kind, before, whole);
    // In one seat's line a senseless tap cannot be set aside, so it is left out with all that follows it.
    let longest = before;
    for (let low = own.length + 1, high = taps.length - 1; low <= high;) {
      const middle = Math.ceil((low + high) / 2);
      const part = played(middle);
      if (part) [low, longest] = [middle + 1, part];
      else high = middle - 1;
    }
    return newsOf(kind, before, longest);
  }
}
