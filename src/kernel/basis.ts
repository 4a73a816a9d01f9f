// Which taps stand where several seats have played: those whose basis is still as their seat saw it.
import { InputError } from './errors.ts';
import { sameJson } from './hash.ts';
import { saw, type History, type Step, type Tap } from './history.ts';
import { seatName, type AnyEvent, type Basis, type Entry, type JournalKind } from './journal.ts';
import { unique } from './lists.ts';

/** A tap that is neither undone nor in force. */
export interface SetAside<Event extends AnyEvent> extends Tap<Event> {
  /** `clash`, `newer-format`, or the code of the rule that it broke. */
  readonly code: string;
  readonly why: string;
  /** The taps that stand in its way. */
  readonly rivals: readonly Tap<Event>[];
  /** The taps that it rests on, and that do not stand. */
  readonly lost: readonly Tap<Event>[];
}

export interface Verdicts<Event extends AnyEvent> {
  readonly standing: readonly Tap<Event>[];
  readonly setAside: readonly SetAside<Event>[];
  /** The entries that make the state. What two seats settled alike is here once. */
  readonly folded: readonly Entry<Event>[];
}

/** An event, as a change of some part of the state. */
interface Write<Event extends AnyEvent> {
  readonly step: Step<Event>;
  readonly entry: Entry<Event>;
  /** The event as it is folded. */
  event: Event;
  /** The taps that it was joined with, if that is not the event as written. */
  joined?: readonly Step<Event>[];
  stands: boolean;
  /** Whoever had seen one of these taps knew that it was set aside, or a repeat. */
  causes: readonly Step<Event>[];
}

/** How a part differs from what a seat saw: by the writes that it missed, and by those that have gone. */
interface Drift<Event extends AnyEvent> {
  readonly missed: Write<Event>[];
  readonly lost: Write<Event>[];
}

const alike = (a: Write<AnyEvent>, b: Write<AnyEvent>): boolean => sameJson(a.entry.event, b.entry.event);

class Parts<Event extends AnyEvent> {
  readonly #writes = new Map<string, Write<Event>[]>();
  readonly #history: History<Event>;

  constructor(history: History<Event>) {
    this.#history = history;
  }

  #of = (part: string): Write<Event>[] => this.#writes.get(part) ?? [];

  #stoodFor(viewer: Step<Event>, { step, causes }: Write<Event>): boolean {
    return (
      saw(viewer, step) &&
      !this.#history.markOn(step, viewer)?.undone &&
      !causes.some((cause) => saw(viewer, cause))
    );
  }

  #drift(viewer: Step<Event>, part: string): Drift<Event> {
    const all = this.#of(part);
    const changed = all.filter((write) => write.stands !== this.#stoodFor(viewer, write));
    const missed = changed.filter(({ stands }) => stands);
    const lost = changed.filter((gone) => {
      if (gone.stands) return false;
      const same = missed.findIndex((write) => alike(write, gone));
      if (same >= 0) missed.splice(same, 1);
      const isTwin = (write: Write<Event>): boolean =>
        write.stands && !saw(write.step, gone.step) && !saw(gone.step, write.step) && alike(write, gone);
      return same < 0 && !all.some(isTwin);
    });
    return { missed, lost };
  }

  #versions(viewer: Step<Event>, part: string): [Event | undefined, Event | undefined] {
    const seen = this.#of(part).findLast((write) => this.#stoodFor(viewer, write));
    const asFolded = seen?.joined?.every((step) => saw(viewer, step));
    return [
      asFolded ? seen?.event : seen?.entry.event,
      this.#of(part).findLast(({ stands }) => stands)?.event,
    ];
  }

  /** Takes in a write, as it is or as a repeat or joined, or else says what is against it. */
  #weigh(write: Write<Event>, { settles = [], reads = [], once, join }: Basis<Event>): Drift<Event>[] {
    const own = settles.map((part) => this.#drift(write.step, part));
    const held = once ? settles.map((part) => this.#of(part).filter(({ stands }) => stands)) : [];
    if (held.every(({ length }) => length > 0)) own.push({ missed: held.flat(), lost: [] });
    const drifts = [...own, ...reads.map((part) => this.#drift(write.step, part))];
    if (drifts.every(({ missed, lost }) => missed.length + lost.length === 0)) return [];
    const rivals = own.flatMap(({ missed }) => missed);
    const joined = join?.((part) => this.#versions(write.step, part));
    if (joined) {
      [write.event, write.joined] = [joined, rivals.map(({ step }) => step)];
      return [];
    }
    const first = rivals.find((one) => alike(one, write));
    if (!first) return drifts;
    [write.stands, write.causes] = [false, [first.step]];
    return [];
  }

  add(write: Write<Event>, basis: Basis<Event>): Drift<Event>[] {
    const { settles = [], touches = [] } = basis;
    const against = settles.length > 0 || basis.reads ? this.#weigh(write, basis) : [];
    for (const part of [...settles, ...touches]) {
      if (!this.#writes.get(part)?.push(write)) this.#writes.set(part, [write]);
    }
    return against;
  }
}

/** Goes through the taps in order. Undone ones are weighed too, for the sake of those who saw them. */
export function judge<Event extends AnyEvent>(
  kind: JournalKind<Event>,
  history: History<Event>,
): Verdicts<Event> {
  const parts = new Parts(history);
  const [standing, setAside, folded]: [Tap<Event>[], SetAside<Event>[], Entry<Event>[]] = [[], [], []];
  const lastWord = ({ step }: Write<Event>): Step<Event>[] => [history.markOn(step)?.by ?? []].flat();
  const named = ({ step, event }: Write<Event>): string => `${seatName(step.seat)}'s ${kind.label(event)}`;
  for (const step of history.steps) {
    const writes = step.entries.map((entry): Write<Event> => {
      return { step, entry, event: entry.event, stands: true, causes: [] };
    });
    const drifts = writes.flatMap((write) => parts.add(write, kind.basis?.(write.event) ?? {}));
    const [missed, lost] = [drifts.flatMap((one) => one.missed), drifts.flatMap((one) => one.lost)];
    const [rival, gone] = [missed[0], lost[0]];
    const why = rival
      ? `It clashes with ${named(rival)}.`
      : gone && `It rests on ${named(gone)}, which does not stand.`;
    const fault = why ? new InputError('clash', why) : history.faults.get(step);
    const undone = history.markOn(step)?.undone;
    if (fault) {
      const causes = unique([
        ...missed.map((write) => lastWord(write)[0] ?? write.step),
        ...lost.flatMap((write) => [...write.causes, ...lastWord(write)]),
      ]);
      for (const write of writes) write.causes = why ? causes : [step];
      const stepsOf = (some: Write<Event>[]): Step<Event>[] => unique(some.map((write) => write.step));
      const against = { rivals: stepsOf(missed), lost: stepsOf(lost) };
      if (!undone) setAside.push({ ...step, code: fault.code, why: fault.message, ...against });
    }
    if (fault || undone) for (const write of writes) write.stands = false;
    else if (writes.length > 0) standing.push(step);
    for (const { entry, event, stands } of writes) {
      if (stands) folded.push(event === entry.event ? entry : { ...entry, event });
    }
  }
  return { standing, setAside, folded };
}
