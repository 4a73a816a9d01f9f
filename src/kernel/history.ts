// What each tap had seen when it was made, and which taps are undone.
import { InputError } from './errors.ts';
import { isKernelEvent, type AnyEvent, type Entry, type KernelEvent } from './journal.ts';
import { unique } from './lists.ts';
import type { Server, SignedRoll, Witnessing } from './signed-roll.ts';

/** One action of the player's: the unit of undo and of a merge. */
export interface Tap<Event extends AnyEvent> {
  /** Its place, which a merge may change. */
  readonly tap: number;
  /** The hash of its last entry, which nothing changes. */
  readonly id: string;
  /** Empty for the founding seat. */
  readonly seat: string;
  readonly entries: readonly Entry<Event>[];
}

/** From a place up to, but without, another. */
type Span = readonly [from: number, to: number];

export interface Step<Event extends AnyEvent> extends Tap<Event> {
  id: string;
  readonly entries: Entry<Event>[];
  /** The earlier taps that its seat did not have. */
  readonly unseen: readonly Span[];
}

/** An undo or a redo, as it bears on one tap. */
interface Mark<Event extends AnyEvent> {
  readonly by: Step<Event>;
  readonly undone: boolean;
}

export const saw = (step: Step<AnyEvent>, { tap }: Step<AnyEvent>): boolean =>
  tap <= step.tap && !step.unseen.some(([from, to]) => from <= tap && tap < to);

const overlap = (some: readonly Span[], others: readonly Span[]): Span[] =>
  some
    .flatMap(([a, b]) => others.map(([c, d]): Span => [Math.max(a, c), Math.min(b, d)]))
    .filter(([from, to]) => from < to);

type Move = Extract<KernelEvent, { type: 'undo' | 'redo' }>;

export class History<Event extends AnyEvent> {
  readonly steps: Step<Event>[] = [];
  seed = '';
  #lineage = '';
  #server: Server | undefined;
  readonly #accepted: Server[] = [];
  readonly #rolls: SignedRoll[] = [];
  /** What the seat can redo; the next is last. */
  redoable: Step<Event>[] = [];
  /** The taps that cannot be followed. */
  readonly faults = new Map<Step<Event>, InputError>();
  readonly #marks = new Map<Step<Event>, Mark<Event>[]>();
  /** What could be redone after each tap of format 1 that had nothing but kernel events, on its own chain. */
  readonly #stacks = new Map<Step<Event> | undefined, Step<Event>[]>();

  constructor(checked: readonly Entry<Event | KernelEvent>[], seat: string) {
    let step: Step<Event> | undefined;
    for (const entry of checked) {
      if (step?.tap !== entry.tap) this.steps.push((step = this.#stepOf(entry)));
      step.id = entry.hash;
      if (isKernelEvent(entry.event)) this.#follow(step, entry as Entry<KernelEvent>, checked, seat);
      else {
        step.entries.push(entry as Entry<Event>);
        if (step.seat === seat && this.redoable.length > 0) this.redoable = [];
      }
    }
    this.redoable = unique(this.redoable).filter((one) => this.markOn(one)?.undone);
  }

  get witnessing(): Witnessing | undefined {
    const [server, accepted, rolls] = [this.#server, this.#accepted, this.#rolls];
    return accepted.length + rolls.length > 0 ? { server, accepted, rolls } : undefined;
  }

  /** The last undo or redo of a tap; with a `viewer`, the last that it had seen. */
  markOn(step: Step<Event>, viewer?: Step<Event>): Mark<Event> | undefined {
    return this.#marks.get(step)?.findLast(({ by }) => !viewer || saw(viewer, by));
  }

  #stepOf({ tap, hash: id, seat = '', after }: Entry): Step<Event> {
    const unseen = after
      ? this.#find(after).reduce<Span[]>(
          (spans, parent) => overlap(spans, [...parent.unseen, [parent.tap + 1, tap]]),
          [[1, tap]],
        )
      : (this.steps.at(-1)?.unseen ?? []);
    return { tap, id, seat, entries: [], unseen };
  }

  /** Looks back from the latest tap, as what a tap names is seldom far. The latest comes first. */
  #back(wanted: (step: Step<Event>) => boolean, enough: (found: Step<Event>[]) => boolean): Step<Event>[] {
    const found: Step<Event>[] = [];
    for (let at = this.steps.length - 1; at >= 0 && !enough(found); at--) {
      const step = this.steps[at];
      if (step && wanted(step)) found.push(step);
    }
    return found;
  }

  #find(ids: readonly string[]): Step<Event>[] {
    const wanted = new Set(ids);
    return this.#back(
      ({ id }) => wanted.has(id),
      ({ length }) => length === wanted.size,
    );
  }

  /** Format 1 names a tap by the number that it has on the chain of the undo or redo. */
  #byNumber(step: Step<Event>, move: Move, checked: readonly Entry[]): Step<Event>[] {
    const numberOf = (one?: Step<Event>): number =>
      (one && (checked[one.tap - 1]?.was ?? one.tap)) ?? Infinity;
    const chainTo = (tap: number): Step<Event>[] =>
      this.#back(
        (one) => one !== step && saw(step, one),
        (found) => numberOf(found.at(-1)) <= tap,
      );
    const stack = this.#stacks.get(chainTo(numberOf(step))[0]) ?? [];
    if (move.type === 'redo') {
      const at = stack.findLastIndex((one) => numberOf(one) === move.tap);
      this.#stacks.set(step, at < 0 ? stack : stack.slice(0, at));
      return at < 0 ? [] : stack.slice(at);
    }
    const reached = chainTo(move.tap).filter((one) => one.entries[0] && !this.markOn(one, step)?.undone);
    if (numberOf(reached.at(-1)) !== move.tap) return [];
    const taken = reached.filter((one) => !move.keep?.includes(numberOf(one)));
    this.#stacks.set(step, [...stack, ...taken]);
    return taken;
  }

  #follow(
    step: Step<Event>,
    { event, n }: Entry<KernelEvent>,
    checked: readonly Entry[],
    seat: string,
  ): void {
    const fault = (text: string): unknown => this.faults.set(step, new InputError('bad-event', text));
    if (event.type === 'unread') this.faults.set(step, event.cause);
    else if (event.type === 'begin' && n > 1) fault(`Event ${n} begins the journal a second time.`);
    else if (event.type === 'signed') this.#rolls.push(event.roll);
    else if (event.type === 'witness') {
      if (event.server) this.#accepted.push(event.server);
      if (event.lineage === this.#lineage) this.#server = event.server;
    } else if ('seed' in event) {
      if (event.type === 'begin') this.#lineage = event.lineage;
      this.seed = event.seed;
      this.#stacks.set(step, this.#stacks.get(this.steps.at(-2)) ?? []);
    } else {
      const undone = event.type === 'undo';
      const named = event.taps ? this.#find(event.taps) : this.#byNumber(step, event, checked);
      const moved = named.filter((one) => one.tap > 1 && saw(step, one));
      if (moved.length === 0) fault(`Event ${n} undoes or redoes a step that is not there.`);
      for (const one of moved) this.#marks.set(one, [...(this.#marks.get(one) ?? []), { by: step, undone }]);
      if (step.seat !== seat) return;
      this.redoable = undone
        ? this.redoable.concat(moved)
        : this.redoable.filter((one) => this.markOn(one)?.undone);
    }
  }
}
