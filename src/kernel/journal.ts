import * as v from 'valibot';
import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { hashOf } from './hash.ts';
import { serverSchema, signedRollSchema, type Witnessing } from './signed-roll.ts';
import { issueText } from './issue-text.ts';
import { withoutDirection } from './text.ts';

export interface AnyEvent {
  readonly type: string;
}

/** One line of a journal. */
export interface Entry<Event extends AnyEvent = AnyEvent> {
  /** Its place, which counts from 1, with no gaps. */
  readonly n: number;
  /** The `n` of the first entry that the same action of the player's wrote. One tap is one undo step. */
  readonly tap: number;
  /** The `n` that it was written with, if a merge has moved it. */
  readonly was?: number;
  /** On a tap's first entry, the ids of the taps that it follows, unless that is just the one before it. */
  readonly after?: readonly string[];
  /** Who wrote it, unless the founding seat did. */
  readonly seat?: string;
  readonly event: Event;
  /** Covers the entry as it was written, and so all that it follows. That of a tap's last entry is its id. */
  readonly hash: string;
}

/** A campaign, or something built in an aid. The name is outside the chain, so renaming keeps it whole. */
export interface Journal {
  readonly kind: string;
  readonly name: string;
  readonly entries: readonly Entry[];
}

/** The ids of the taps that no other follows. An entry that no merge has moved follows all before it. */
export function tipsOf(entries: readonly Entry[]): string[] {
  const tips = new Set<string>();
  const from = Math.max(
    0,
    entries.findLastIndex(({ was }) => was === undefined),
  );
  entries.slice(from).forEach(({ n, tap, after, hash }, i) => {
    // One tap may be the start of another, where a seat did the same and more on a second copy.
    if (n === tap) for (const parent of after ?? [entries[from + i - 1]?.hash ?? '']) tips.delete(parent);
    if (entries[from + i + 1]?.tap !== tap) tips.add(hash);
  });
  return [...tips].sort();
}

/** A hash that stands for every entry: that of the last, unless a merge has left several ends. */
export function headOf({ entries }: Pick<Journal, 'entries'>): string {
  const tips = tipsOf(entries);
  return tips.length > 1 ? hashOf(tips) : (tips[0] ?? '');
}

/** The entries of `other` that `one` lacks. */
export function lacking(one: Journal, other: Journal): Entry[] {
  const known = new Set(one.entries.map(({ hash }) => hash));
  return other.entries.filter(({ hash }) => !known.has(hash));
}

/** Whether the founding seat wrote it all, in one line. */
export const isOneSeat = (entries: readonly Entry[]): boolean =>
  entries.every(({ seat, after }) => seat === undefined && after === undefined);

export const seatName = (seat = ''): string => seat || 'Founder';

const MAX_SEAT_LENGTH = 40;

/** A seat as it is stored, from the name that a player typed. */
export function checkSeat(text: string): string {
  const seat = checkName(text, MAX_SEAT_LENGTH);
  return seat.toLowerCase() === seatName().toLowerCase() ? '' : seat;
}

/** Stored in a journal's first event, where format 1 has nothing. */
export const FORMAT = 2;

const tapNumber = v.pipe(v.number(), v.integer(), v.minValue(2));
const token = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

const move = {
  /** The place that the tap aimed at had at the time. */
  tap: tapNumber,
  /** The ids of all that it moves. Format 1 has none. */
  taps: v.optional(v.array(token)),
  /** The player agreed that others' work is set aside by it. */
  withOthers: v.optional(v.literal(true)),
};

/** The events that every journal has, whatever its kind. */
export const kernelEventSchema = v.variant('type', [
  /** Always first. Copies share the lineage. */
  v.object({
    type: v.literal('begin'),
    format: v.optional(tapNumber),
    kind: token,
    lineage: token,
    seed: token,
  }),
  /** Takes taps back. In format 1, that is `tap` and every later one, but for those in `keep`. */
  v.object({ type: v.literal('undo'), ...move, keep: v.optional(v.array(tapNumber)) }),
  /** Restores undone taps. In format 1, those up to and including `tap`. */
  v.object({ type: v.literal('redo'), ...move }),
  /** Fresh dice from here on. It cannot be undone, or a branch would fall back to its parent's dice. */
  v.object({ type: v.literal('reseed'), seed: token }),
  /** From here on the dice are this server's or, without one, the seed's again. It binds no what-if, which has another `lineage`. */
  v.object({ type: v.literal('witness'), lineage: token, server: v.optional(serverSchema) }),
  /** A roll that a server gave, whether or not it was used. It stays though its tap is undone. */
  v.object({ type: v.literal('signed'), roll: signedRollSchema }),
]);

/** Never stored: it stands in for a stored event that fails its schema. */
interface Unread {
  readonly type: 'unread';
  readonly cause: InputError;
}

export type KernelEvent = v.InferOutput<typeof kernelEventSchema> | Unread;

const KERNEL_TYPES = new Set([
  'unread',
  ...kernelEventSchema.options.map(({ entries }) => entries.type.literal),
]);

export function isKernelEvent(event: AnyEvent): event is KernelEvent {
  return KERNEL_TYPES.has(event.type);
}

/** The last event that settled a part: as a seat saw it, and as it is now. */
export type Versions<Event> = (part: string) => readonly [seen: Event | undefined, now: Event | undefined];

/**
 * The parts of the state that an event rests on and changes, each under a name of the kind's choosing. If a part
 * that it rests on is not as its seat saw it, its tap is set aside. With no parts it always stands, and two are two.
 */
export interface Basis<Event> {
  /** It rests on these, and changes them. Two events that settle a part alike are one. */
  readonly settles?: readonly string[];
  /** It rests on these. */
  readonly reads?: readonly string[];
  /** It changes these, whatever they were. */
  readonly touches?: readonly string[];
  /** It must be the first to settle its parts. */
  readonly once?: boolean;
  /** What it becomes where a part has changed, if it need not be set aside. */
  readonly join?: (versions: Versions<Event>) => Event | undefined;
}

export interface FoldContext<State = never> {
  /** Who is playing. Empty for the founding seat. */
  readonly seat: string;
  /** Only where dice have been witnessed. */
  readonly witnessing?: Witnessing;
  /** Has an entry's tap set aside, as it makes no sense where it stands. The fold then runs again without it. */
  readonly refuse: (entry: Entry, cause: InputError) => void;
  /** The state that the first `count` entries gave before. The fold may go on from it, but must not change it. */
  readonly earlier?: { readonly count: number; readonly state: State };
}

/** The founding seat's, with nobody else at the table: an entry that makes no sense is damage. */
export const ALONE: FoldContext = {
  seat: '',
  refuse: (_, cause) => {
    throw cause;
  },
};

/** What the kernel must know about one kind of journal. */
export interface JournalKind<Event extends AnyEvent = AnyEvent, State = unknown> {
  /** Stored in files and the database: never changes once released. */
  readonly id: string;
  /** What a player calls one of these, such as `campaign`. */
  readonly noun: string;
  readonly eventSchema: v.GenericSchema<unknown, Event>;
  /** Derives the state from the events that stand. A kind without a `basis` may throw an `InputError` instead. */
  fold(entries: readonly Entry<Event>[], seed: string, context?: FoldContext<State>): State;
  /** A few words for the undo button, such as `supply roll`. */
  label(event: Event): string;
  /** Of the events that an undo reaches, oldest first, those that do not rest on the others and should stay. */
  outlasting?(events: readonly Event[]): readonly Event[];
  /** Only a kind that has this can be merged. */
  basis?(event: Event): Basis<Event>;
}

export function entryHash(previous: string, entry: Omit<Entry, 'hash'>): string {
  const { n, tap, was = n, after, ...rest } = entry;
  return hashOf({
    ...rest,
    hash: undefined,
    previous: after?.join(' ') ?? previous,
    n: was,
    tap: tap + was - n,
  });
}

/** The entries that record `events` as one tap after all of `entries`. */
export function chainTap(entries: readonly Entry[], events: readonly AnyEvent[], seat = ''): Entry[] {
  if (events.length > 0 && entries.length + events.length > LIMITS.events) {
    throw new InputError(
      'too-big',
      `The journal is full: the limit is ${LIMITS.events} events. Nothing was changed.`,
    );
  }
  const tap = entries.length + 1;
  const after = tipsOf(entries);
  let hash = entries.at(-1)?.hash ?? '';
  return events.map((draft, i) => {
    // The round trip drops `undefined`, so what is hashed is exactly what will be stored.
    const event = JSON.parse(JSON.stringify(draft)) as AnyEvent;
    const entry = {
      n: tap + i,
      tap,
      ...(i === 0 && after.length > 1 && { after }),
      ...(seat && { seat }),
      event,
    };
    hash = entryHash(hash, entry);
    return { ...entry, hash };
  });
}

/** A type of event, or a word in a field that takes one of a few, that this release does not know. */
const isUnknownWord = ({ type, input }: v.BaseIssue<unknown>): boolean =>
  typeof input === 'string' && ['variant', 'picklist', 'literal'].includes(type);

/** Checks an event against its kind's schema, or the kernel's. */
export function checkEvent<Event extends AnyEvent>(
  kind: Pick<JournalKind<Event>, 'eventSchema'>,
  event: AnyEvent,
  n: number,
): Event | KernelEvent {
  const result = v.safeParse(isKernelEvent(event) ? kernelEventSchema : kind.eventSchema, event);
  if (result.success) return result.output;
  if (result.issues.some(isUnknownWord)) {
    const made = `Event ${n} (${event.type}) was made by a newer Adjutant`;
    throw new InputError('newer-format', `${made}. It is kept: update to use it.`);
  }
  throw new InputError('bad-event', `Event ${n} (${event.type}) is not valid: ${issueText(result.issues)}.`);
}

/** The random values that a new journal needs. They come from outside, as the kernel has no entropy. */
export interface Origin {
  readonly lineage: string;
  readonly seed: string;
}

export const MAX_NAME_LENGTH = 200;

export function checkName(text: string, most = MAX_NAME_LENGTH): string {
  const name = withoutDirection(text).trim();
  if (name === '') throw new InputError('bad-name', 'Give it a name.');
  if (name.length > most) {
    throw new InputError('bad-name', `A name can have at most ${most} characters.`);
  }
  return name;
}

/** A new journal. Its first tap, `begin` and the `setup` events, can never be undone. */
export function beginJournal<Event extends AnyEvent>(
  kind: JournalKind<Event>,
  name: string,
  origin: Origin,
  setup: readonly Event[],
): Journal {
  const { lineage, seed } = origin;
  const begin: KernelEvent = { type: 'begin', format: FORMAT, kind: kind.id, lineage, seed };
  const entries = chainTap([], [begin, ...setup]);
  for (const { event, n } of entries) checkEvent(kind, event, n);
  return { kind: kind.id, name: checkName(name), entries };
}
