import * as v from 'valibot';
import { InputError } from './errors.ts';
import { LIMITS } from './file-text.ts';
import { hashOf } from './hash.ts';
import { issueText } from './table.ts';
import { withoutDirection } from './text.ts';

export interface AnyEvent {
  readonly type: string;
}

/** One numbered, hash-chained line of a journal. */
export interface Entry<Event extends AnyEvent = AnyEvent> {
  /** Counts from 1, with no gaps. */
  readonly n: number;
  /** The `n` of the first entry that the same action of the player's wrote. One tap is one undo step. */
  readonly tap: number;
  readonly event: Event;
  /** Covers `n`, `tap`, `event` and the hash of the entry before. */
  readonly hash: string;
}

/** A campaign, or something built in an aid. The name is outside the chain, so renaming keeps it whole. */
export interface Journal {
  readonly kind: string;
  readonly name: string;
  readonly entries: readonly Entry[];
}

/** The hash of the last entry. */
export const headOf = ({ entries }: Journal): string => entries.at(-1)?.hash ?? '';

const tapNumber = v.pipe(v.number(), v.integer(), v.minValue(2));
const token = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

/** The events that every journal has, whatever its kind. */
export const kernelEventSchema = v.variant('type', [
  /** Always first. Copies share the lineage. */
  v.object({ type: v.literal('begin'), kind: token, lineage: token, seed: token }),
  /** Takes back this tap and every later one, but for those in `keep`. */
  v.object({ type: v.literal('undo'), tap: tapNumber, keep: v.optional(v.array(tapNumber)) }),
  /** Restores the undone taps up to and including this one. */
  v.object({ type: v.literal('redo'), tap: tapNumber }),
  /** Fresh dice from here on. It cannot be undone, or a branch would fall back to its parent's dice. */
  v.object({ type: v.literal('reseed'), seed: token }),
]);

export type KernelEvent = v.InferOutput<typeof kernelEventSchema>;

const KERNEL_TYPES = new Set<string>(kernelEventSchema.options.map(({ entries }) => entries.type.literal));

export function isKernelEvent(event: AnyEvent): event is KernelEvent {
  return KERNEL_TYPES.has(event.type);
}

/** What the kernel must know about one kind of journal. */
export interface JournalKind<Event extends AnyEvent = AnyEvent, State = unknown> {
  /** Stored in files and the database: never changes once released. */
  readonly id: string;
  /** What a player calls one of these, such as `campaign`. */
  readonly noun: string;
  readonly eventSchema: v.GenericSchema<unknown, Event>;
  /** Derives the state from the events that stand. Throws an `InputError` if they make no sense. */
  fold(entries: readonly Entry<Event>[], seed: string): State;
  /** A few words for the undo button, such as `supply roll`. */
  label(event: Event): string;
  /** Of the events that an undo reaches, oldest first, those that do not rest on the others and should stay. */
  outlasting?(events: readonly Event[]): readonly Event[];
}

export function entryHash(previous: string, entry: Pick<Entry, 'n' | 'tap' | 'event'>): string {
  return hashOf({ previous, n: entry.n, tap: entry.tap, event: entry.event });
}

/** The entries that record `events` as one tap after `entries`. */
export function chainTap(entries: readonly Entry[], events: readonly AnyEvent[]): Entry[] {
  if (events.length > 0 && entries.length + events.length > LIMITS.events) {
    throw new InputError(
      'too-big',
      `The journal is full: the limit is ${LIMITS.events} events. Nothing was changed.`,
    );
  }
  const tap = entries.length + 1;
  let hash = entries.at(-1)?.hash ?? '';
  return events.map((draft, i) => {
    // The round trip drops `undefined`, so what is hashed is exactly what will be stored.
    const event = JSON.parse(JSON.stringify(draft)) as AnyEvent;
    hash = entryHash(hash, { n: tap + i, tap, event });
    return { n: tap + i, tap, event, hash };
  });
}

/** Checks an event against its kind's schema, or the kernel's. */
export function checkEvent<Event extends AnyEvent>(
  kind: Pick<JournalKind<Event>, 'eventSchema'>,
  event: AnyEvent,
  n: number,
): Event | KernelEvent {
  const result = v.safeParse(isKernelEvent(event) ? kernelEventSchema : kind.eventSchema, event);
  if (result.success) return result.output;
  throw new InputError('bad-event', `Event ${n} (${event.type}) is not valid: ${issueText(result.issues)}.`);
}

/** The random values that a new journal needs. They come from outside, as the kernel has no entropy. */
export interface Origin {
  readonly lineage: string;
  readonly seed: string;
}

export const MAX_NAME_LENGTH = 200;

export function checkName(text: string): string {
  const name = withoutDirection(text).trim();
  if (name === '') throw new InputError('bad-name', 'Give it a name.');
  if (name.length > MAX_NAME_LENGTH) {
    throw new InputError('bad-name', `A name can have at most ${MAX_NAME_LENGTH} characters.`);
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
  const begin: KernelEvent = { type: 'begin', kind: kind.id, lineage: origin.lineage, seed: origin.seed };
  const entries = chainTap([], [begin, ...setup]);
  for (const { event, n } of entries) checkEvent(kind, event, n);
  return { kind: kind.id, name: checkName(name), entries };
}
