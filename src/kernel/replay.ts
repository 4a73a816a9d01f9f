import { InputError } from './errors.ts';
import {
  chainTap,
  checkEvent,
  isKernelEvent,
  type AnyEvent,
  type Entry,
  type JournalKind,
  type KernelEvent,
} from './journal.ts';

/** One action of the player's: the unit of undo. */
export interface Tap<Event extends AnyEvent> {
  readonly tap: number;
  readonly entries: readonly Entry<Event>[];
}

/** A journal played through: what stands, what can be redone, and the state that results. */
export interface Replay<Event extends AnyEvent, State> {
  /** Every entry as stored, undone ones included. */
  readonly entries: readonly Entry[];
  /** The same entries, each checked against its schema. */
  readonly checked: readonly Entry<Event | KernelEvent>[];
  readonly seed: string;
  /** The taps that stand, oldest first. */
  readonly standing: readonly Tap<Event>[];
  /** The taps that can be redone; the next to redo is last. */
  readonly undone: readonly Tap<Event>[];
  readonly state: State;
}

/** Decides what one action of the player's writes. It returns nothing when the action is already done. */
export type Command<Event extends AnyEvent, State> = (
  state: State,
  replay: Replay<Event, State>,
) => readonly (Event | KernelEvent)[];

/** Moves taps from the top of one stack to the other, down to and including `tap`. Those in `keep` stay. */
function moveTaps<T extends { tap: number }>(
  from: T[],
  to: T[],
  { tap, keep = [] }: { tap: number; keep?: readonly number[] },
  n: number,
): void {
  const at = from.findLastIndex((candidate) => candidate.tap === tap);
  if (at < 0) throw new InputError('bad-event', `Event ${n} undoes or redoes a step that is not there.`);
  const reached = from.splice(at);
  for (const one of reached) if (keep.includes(one.tap)) from.push(one);
  for (const one of reached.reverse()) if (!keep.includes(one.tap)) to.push(one);
}

function resolve<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  entries: readonly Entry[],
  checked: readonly Entry<Event | KernelEvent>[],
): Replay<Event, State> {
  const begin = checked[0]?.event;
  if (!begin || !isKernelEvent(begin) || begin.type !== 'begin' || begin.kind !== kind.id) {
    throw new InputError('bad-event', `Event 1 does not begin a ${kind.noun}.`);
  }
  const standing: { tap: number; entries: Entry<Event>[] }[] = [];
  const undone: typeof standing = [];
  let seed = begin.seed;
  for (const entry of checked.slice(1)) {
    const { event, tap, n } = entry;
    if (!isKernelEvent(event)) {
      const last = standing.at(-1);
      if (last?.tap === tap) last.entries.push(entry as Entry<Event>);
      else standing.push({ tap, entries: [entry as Entry<Event>] });
      undone.length = 0;
    } else if (event.type === 'undo') moveTaps(standing, undone, event, n);
    else if (event.type === 'redo') {
      moveTaps(undone, standing, event, n);
      // A tap that outlasted the undo goes back to its place among those redone.
      standing.sort((a, b) => a.tap - b.tap);
    } else if (event.type === 'reseed') seed = event.seed;
    else throw new InputError('bad-event', `Event ${n} begins the ${kind.noun} a second time.`);
  }
  const folded: Entry<Event>[] = [];
  for (const tap of standing) for (const entry of tap.entries) folded.push(entry);
  return { entries, checked, seed, standing, undone, state: kind.fold(folded, seed) };
}

function checkAll<Event extends AnyEvent>(
  kind: JournalKind<Event>,
  entries: readonly Entry[],
): Entry<Event | KernelEvent>[] {
  return entries.map((entry) => ({ ...entry, event: checkEvent(kind, entry.event, entry.n) }));
}

/** Plays a journal through from its start. It does not check the hash chain. */
export function replay<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  entries: readonly Entry[],
): Replay<Event, State> {
  return resolve(kind, entries, checkAll(kind, entries));
}

/** The replay after more entries. Only the new ones are checked again. */
export function extend<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  before: Replay<Event, State>,
  added: readonly Entry[],
): Replay<Event, State> {
  if (added.length === 0) return before;
  return resolve(kind, before.entries.concat(added), before.checked.concat(checkAll(kind, added)));
}

/** The taps after `tap` that an undo of it leaves standing. */
function tapsOutlasting<Event extends AnyEvent>(
  kind: JournalKind<Event>,
  { standing }: Replay<Event, unknown>,
  tap: number,
): number[] {
  const reached = standing.filter((one) => one.tap >= tap);
  const staying = new Set(
    kind.outlasting?.(reached.flatMap(({ entries }) => entries.map(({ event }) => event))),
  );
  return reached
    .slice(1)
    .filter(({ entries }) => entries.every(({ event }) => staying.has(event)))
    .map((one) => one.tap);
}

/** Runs a command as one tap. It throws rather than produce a journal that would not open again. */
export function run<Event extends AnyEvent, State>(
  kind: JournalKind<Event, State>,
  before: Replay<Event, State>,
  command: Command<Event, State>,
): Replay<Event, State> {
  const events = command(before.state, before).map((event) => {
    const keep = isKernelEvent(event) && event.type === 'undo' ? tapsOutlasting(kind, before, event.tap) : [];
    return keep.length > 0 ? { ...event, keep } : event;
  });
  return extend(kind, before, chainTap(before.entries, events));
}

/** The taps that can be undone: all that stand but the set-up. */
export function undoable<Event extends AnyEvent>(from: Replay<Event, unknown>): readonly Tap<Event>[] {
  return from.standing.filter(({ tap }) => tap > 1);
}

/** Takes back `tap` and all that followed it, but for what its kind lets outlast it. Repeating it does nothing. */
export function undoTo<Event extends AnyEvent, State>(tap: number): Command<Event, State> {
  return (_, now) => (undoable(now).some((step) => step.tap === tap) ? [{ type: 'undo', tap }] : []);
}

/** Restores the undone taps up to `tap`. Repeating it does nothing. */
export function redoTo<Event extends AnyEvent, State>(tap: number): Command<Event, State> {
  return (_, now) => (now.undone.some((step) => step.tap === tap) ? [{ type: 'redo', tap }] : []);
}
