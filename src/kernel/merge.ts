// Joining two copies of one journal, and choosing otherwise than the merge did.
import type { SetAside } from './basis.ts';
import { InputError } from './errors.ts';
import { checkEventCount } from './file-text.ts';
import { areNamesakes, isNamedWhatIf } from './journal-names.ts';
import { chainTap, lacking, seatName } from './journal.ts';
import type { AnyEvent, Entry, Journal, JournalKind, KernelEvent } from './journal.ts';
import { entriesOf, tapIds, tapsOf } from './order.ts';
import { relate, reseedsOf } from './relation.ts';
import { extend, newlyAside, replay, tapLabel, type Command, type Replay, type Tap } from './replay.ts';

/** A tap that is set aside, in words. */
export interface Clash {
  readonly id: string;
  readonly seat: string;
  readonly what: string;
  readonly why: string;
}

export function clashOf<Event extends AnyEvent>(kind: JournalKind<Event>, tap: SetAside<Event>): Clash {
  return { id: tap.id, seat: seatName(tap.seat), what: tapLabel(kind, tap), why: tap.why };
}

/** What came of taking in more taps. */
export interface News<Event extends AnyEvent, State> {
  readonly replay: Replay<Event, State>;
  /** The ids of the taps that were lacking. */
  readonly added: readonly string[];
  /** What this sets aside, of the old taps or the new. */
  readonly setAside: readonly Clash[];
}

export interface Merged<Event extends AnyEvent, State> extends News<Event, State> {
  /** Under the first one's name. */
  readonly journal: Journal;
}

export function newsOf<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  before: Replay<Event, State>,
  after: Replay<Event, State>,
): News<Event, State> {
  const known = new Set(tapIds(before.entries));
  return {
    replay: after,
    added: tapIds(after.entries).filter((id) => !known.has(id)),
    setAside: newlyAside(before, after).map((tap) => clashOf(kind, tap)),
  };
}

export interface MergeOptions {
  /** The player says that two diverged copies of a format 1 journal are one game. */
  readonly asked?: boolean;
  /** Who plays on from the result. */
  readonly seat?: string;
}

function checkOneGame(noun: string, one: Journal, other: Journal, asked: boolean): void {
  if (relate(one, other).is === 'unrelated') {
    throw new InputError('other-campaign', `"${other.name}" is another ${noun} than "${one.name}".`);
  }
  // A what-if of format 1 has its parent's lineage.
  const formatOne = !('format' in (one.entries[0]?.event ?? {}));
  const named = [one, other].some(({ name }) => isNamedWhatIf(name)) && !areNamesakes(one.name, other.name);
  if (reseedsOf(one) !== reseedsOf(other) || (formatOne && named)) {
    throw new InputError('what-if', `One of "${one.name}" and "${other.name}" is a what-if of the other.`);
  }
  const wentOn = (a: Journal, b: Journal): boolean => lacking(a, b).some(({ seat }) => seat === undefined);
  if (formatOne && !asked && wentOn(one, other) && wentOn(other, one)) {
    throw new InputError(
      'diverged',
      `Both copies were played on, and one may be a what-if. Merge them only if they are the same ${noun}.`,
    );
  }
}

/** Every tap of two whole journals. Which comes first makes no difference to the entries. */
export function merge<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  one: Journal,
  other: Journal,
  { asked = false, seat }: MergeOptions = {},
): Merged<Event, State> {
  if (!kind.basis) throw new InputError('no-merge', `Two copies of a ${kind.noun} cannot be merged.`);
  checkOneGame(kind.noun, one, other, asked);
  const before = replay(kind, one.entries, seat);
  const entries: readonly Entry[] = entriesOf([...tapsOf(one.entries), ...tapsOf(other.entries)]);
  checkEventCount(entries.length);
  return { journal: { ...one, entries }, ...newsOf(kind, before, replay(kind, entries, seat)) };
}

function move(type: 'undo' | 'redo', taps: readonly Tap<AnyEvent>[], withOthers?: true): KernelEvent[] {
  const ids = taps.map(({ id }) => id);
  return taps[0] ? [{ type, tap: taps[0].tap, taps: ids, ...(withOthers && { withOthers }) }] : [];
}

/**
 * Makes a set-aside tap stand, with all that it rests on, by undoing the taps in its way. What others built on
 * those is set aside in its turn, which needs `withOthers` as an undo does. Repeating it does nothing.
 */
export function useInstead<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  id: string,
  withOthers?: true,
): Command<Event, State> {
  return (_, now) => {
    const [rivals, restored] = [new Map<string, Tap<Event>>(), new Map<string, Tap<Event>>()];
    const wanted = new Set([id]);
    let [trial, events] = [now, [] as KernelEvent[]];
    for (;;) {
      const aside = new Set(trial.setAside.map((tap) => tap.id));
      const stuck = trial.setAside.find((tap) => tap.id === id);
      if (!stuck) return events;
      const known = rivals.size + restored.size;
      for (const tap of trial.setAside.toReversed()) {
        if (!wanted.has(tap.id)) continue;
        for (const rival of tap.rivals) rivals.set(rival.id, rival);
        for (const lost of tap.lost) {
          wanted.add(lost.id);
          if (!aside.has(lost.id)) restored.set(lost.id, lost);
        }
      }
      if (rivals.size + restored.size === known) throw new InputError(stuck.code, stuck.why);
      events = [
        ...move('undo', [...rivals.values()], withOthers),
        ...move('redo', [...restored.values()], withOthers),
      ];
      trial = extend(kind, now, chainTap(now.entries, events, now.seat));
    }
  };
}

/** Gives up a set-aside tap. It stays in the log as undone. */
export function dismiss<Event extends AnyEvent, State>(id: string): Command<Event, State> {
  return (_, now) =>
    move(
      'undo',
      now.setAside.filter((tap) => tap.id === id),
    );
}
