import { judge, type SetAside, type Verdicts } from './basis.ts';
import { InputError } from './errors.ts';
import { sameJson } from './hash.ts';
import { History, type Tap } from './history.ts';
import { ALONE, chainTap, checkEvent, isKernelEvent, isOneSeat, seatName } from './journal.ts';
import type { AnyEvent, Entry, FoldContext, JournalKind, KernelEvent } from './journal.ts';
import { unique } from './lists.ts';
import type { Witnessing } from './signed-roll.ts';
import { listText } from './text.ts';

export type { Tap };

/** A journal played through: what stands, oldest first, what is set aside, and the state that results. */
export interface Replay<Event extends AnyEvent, State> extends Verdicts<Event> {
  /** Every entry as stored, undone ones included. */
  readonly entries: readonly Entry[];
  /** The same entries, each checked against its schema. */
  readonly checked: readonly Entry<Event | KernelEvent>[];
  readonly seed: string;
  /** Only where dice have been witnessed. */
  readonly witnessing?: Witnessing;
  /** Who is playing. Empty for the founding seat. */
  readonly seat: string;
  /** The taps that this seat can redo; the next to redo is last. */
  readonly undone: readonly Tap<Event>[];
  readonly state: State;
}

/** Decides what one action of the player's writes. It returns nothing when the action is already done. */
export type Command<Event extends AnyEvent, State> = (
  state: State,
  replay: Replay<Event, State>,
) => readonly (Event | KernelEvent)[];

const isNewer = ({ code }: { code: string }): boolean => code === 'newer-format';

/** One seat checked each of its taps against all the others, so there a fault can only be damage. */
function allStanding<Event extends AnyEvent>(history: History<Event>): Verdicts<Event> {
  for (const fault of history.faults.values()) throw fault;
  const standing = history.steps.filter((step) => step.entries.length > 0 && !history.markOn(step)?.undone);
  const folded: Entry<Event>[] = [];
  for (const tap of standing) for (const entry of tap.entries) folded.push(entry);
  return { standing, setAside: [], folded };
}

/** What need not be folded again: all that stood `before`, if the new entries only follow it. */
function earlierOf<State>(
  before: Replay<AnyEvent, State>,
  folded: readonly Entry[],
): FoldContext<State>['earlier'] {
  const stillStands = before.folded.every((entry, i) => sameJson(entry, folded[i]));
  return stillStands ? { count: before.folded.length, state: before.state } : undefined;
}

function resolve<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  { entries, checked, seat }: Pick<Replay<Event, State>, 'entries' | 'checked' | 'seat'>,
  before?: Replay<Event, State>,
): Replay<Event, State> {
  const begin = checked[0]?.event;
  if (!begin || !isKernelEvent(begin) || begin.type !== 'begin' || begin.kind !== kind.id) {
    throw new InputError('bad-event', `Event 1 does not begin a ${kind.noun}.`);
  }
  const history = new History(checked, seat);
  const { seed, faults, steps, redoable: undone, witnessing } = history;
  const alone = isOneSeat(entries) && ![...faults.values()].some(isNewer);
  for (;;) {
    const verdicts = alone ? allStanding(history) : judge(kind, history);
    const refused = new Map<number, InputError>();
    const state = kind.fold(verdicts.folded, seed, {
      seat,
      witnessing,
      earlier: before && earlierOf(before, verdicts.folded),
      refuse: ({ tap }, cause) => {
        if (alone || tap === 1) throw cause;
        refused.set(tap, cause);
      },
    });
    if (refused.size === 0) return { entries, checked, seed, witnessing, seat, ...verdicts, undone, state };
    for (const step of steps) {
      const cause = refused.get(step.tap);
      if (cause) faults.set(step, cause);
    }
  }
}

function checkAll<Event extends AnyEvent>(
  kind: JournalKind<Event>,
  entries: readonly Entry[],
): Entry<Event | KernelEvent>[] {
  return entries.map((entry) => {
    try {
      return { ...entry, event: checkEvent(kind, entry.event, entry.n) };
    } catch (cause) {
      if (!(cause instanceof InputError) || entry.tap === 1) throw cause;
      return { ...entry, event: { type: 'unread', cause } };
    }
  });
}

/** Plays a journal through from its start, for a seat to play on. It does not check the hashes. */
export function replay<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  entries: readonly Entry[],
  seat = '',
): Replay<Event, State> {
  return resolve(kind, { entries, checked: checkAll(kind, entries), seat });
}

/** The replay after more entries. Only the new ones are checked again. */
export function extend<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  before: Replay<Event, State>,
  added: readonly Entry[],
): Replay<Event, State> {
  if (added.length === 0) return before;
  const fresh = checkAll(kind, added);
  const { seed, seat } = before;
  const all = { entries: before.entries.concat(added), checked: before.checked.concat(fresh), seat };
  const plain =
    seat === '' &&
    !before.witnessing &&
    before.setAside.length === 0 &&
    !fresh.some(({ event }) => isKernelEvent(event));
  if (!plain || !isOneSeat(all.entries)) return resolve(kind, all, before);
  // Nothing that stood can have changed, so the history need not be gone through again.
  const more = allStanding(new History(fresh, seat));
  const [standing, folded] = [before.standing.concat(more.standing), before.folded.concat(more.folded)];
  const earlier = { count: before.folded.length, state: before.state };
  const state = kind.fold(folded, seed, { ...ALONE, earlier });
  return { ...all, seed, standing, setAside: [], folded, undone: [], state };
}

/** A few words for a tap: `weather and supply`. */
export function tapLabel<Event extends AnyEvent>(kind: JournalKind<Event>, { entries }: Tap<Event>): string {
  return listText(unique(entries.map(({ event }) => kind.label(event)))) || 'step';
}

/** The taps that an undo or a redo of the tap at a place moves. */
function tapsMoved<Event extends AnyEvent>(
  kind: JournalKind<Event>,
  now: Replay<Event, unknown>,
  { type, tap }: { type: 'undo' | 'redo'; tap: number },
): readonly Tap<Event>[] {
  if (type === 'redo') return now.undone.slice(now.undone.findLastIndex((one) => one.tap === tap));
  const reached = undoable(now).filter((one) => one.tap >= tap);
  const staying = new Set(
    kind.outlasting?.(reached.flatMap(({ entries }) => entries.map(({ event }) => event))),
  );
  return reached.filter(({ entries }, i) => i === 0 || !entries.every(({ event }) => staying.has(event)));
}

/** The taps that are set aside `after`, and were not `before`. */
export function newlyAside<Event extends AnyEvent>(
  before: Verdicts<Event>,
  after: Verdicts<Event>,
): SetAside<Event>[] {
  const known = new Set(before.setAside.map(({ id }) => id));
  return after.setAside.filter(({ id }) => !known.has(id));
}

/** A seat cannot play on from a tap of its own that cannot be read here. Another seat's stops nobody. */
export const ownNewerTap = <Event extends AnyEvent>(
  now: Replay<Event, unknown>,
): SetAside<Event> | undefined => now.setAside.find((tap) => isNewer(tap) && tap.seat === now.seat);

/**
 * Runs a command as one tap. It throws rather than write a tap that would not stand, or one that would set
 * another's work aside without the player's word: the code is then `others-work`, and the message names that work.
 */
export function run<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  before: Replay<Event, State>,
  command: Command<Event, State>,
): Replay<Event, State> {
  const newer = ownNewerTap(before);
  if (newer) throw new InputError(newer.code, newer.why);
  const events = command(before.state, before).map((event) =>
    isKernelEvent(event) && 'tap' in event && !event.taps
      ? { ...event, taps: tapsMoved(kind, before, event).map(({ id }) => id) }
      : event,
  );
  const after = extend(kind, before, chainTap(before.entries, events, before.seat));
  const aside = newlyAside(before, after);
  const own = aside.find(
    ({ tap }) => tap > before.entries.length || before.undone.some((one) => one.tap === tap),
  );
  if (own && isNewer(own)) throw new InputError('bad-event', `This is no step of a ${kind.noun}.`);
  if (own) throw new InputError(own.code, own.why);
  if (aside.length === 0 || events.some((event) => 'withOthers' in event)) return after;
  const work = unique(aside.map((tap) => `${seatName(tap.seat)}'s ${tapLabel(kind, tap)}`));
  throw new InputError('others-work', `That would also set aside ${listText(work)}.`);
}

/** The taps that can be undone: all of this seat's that stand but the set-up. */
export function undoable<Event extends AnyEvent>(from: Replay<Event, unknown>): readonly Tap<Event>[] {
  return from.standing.filter(({ tap, seat }) => tap > 1 && seat === from.seat);
}

/** A tap by its id, or by its place, which holds only until the next merge. */
const tapIn = <Event extends AnyEvent>(taps: readonly Tap<Event>[], which: string | number): number[] =>
  taps.filter(({ id, tap }) => id === which || tap === which).map(({ tap }) => tap);

/**
 * Takes back a tap of this seat's and its later ones, but for what its kind lets outlast it. Repeating it does
 * nothing. With `withOthers`, the player agrees that what others built on it is set aside.
 */
export function undoTo<Event extends AnyEvent, State>(
  which: string | number,
  withOthers?: true,
): Command<Event, State> {
  return (_, now) =>
    tapIn(undoable(now), which).map((tap) => ({ type: 'undo', tap, ...(withOthers && { withOthers }) }));
}

/** Restores the undone taps up to this one. Repeating it does nothing. */
export function redoTo<Event extends AnyEvent, State>(which: string | number): Command<Event, State> {
  return (_, now) => tapIn(now.undone, which).map((tap) => ({ type: 'redo', tap }));
}
