// Joins a room to a journal. Whoever stores the journal calls `offer` after each change, and `takeIn` on news.
import * as v from 'valibot';
import { InputError } from '../kernel/errors.ts';
import { Inbox } from '../kernel/inbox.ts';
import {
  checkName,
  MAX_NAME_LENGTH,
  type AnyEvent,
  type Journal,
  type JournalKind,
} from '../kernel/journal.ts';
import type { News } from '../kernel/merge.ts';
import { idOf, tapsOf } from '../kernel/order.ts';
import type { Replay } from '../kernel/replay.ts';
import type { Server, SignedRoll } from '../kernel/signed-roll.ts';
import { readJson } from './protocol.ts';
import { SharingError } from './refusals.ts';
import { Room, type RoomOptions } from './room.ts';

export interface SharedOptions extends Omit<RoomOptions, 'onTaps' | 'onRolls'> {
  /** Taps or rolls have come. */
  readonly onNews?: () => void;
}

/** A journal's name is outside its chain, so it travels beside the taps. */
const nameSchema = v.object({ name: v.string() });
/** Left in a room by whoever makes a new link. */
const retiredSchema = v.object({ retiredBy: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)) });
const beginSchema = v.object({ kind: v.string() });

function nameIn(value: unknown): string[] {
  try {
    return v.is(nameSchema, value) ? [checkName(value.name)] : [];
  } catch {
    return [];
  }
}

export const retiredText = (by: string): string =>
  `${by} has made a new link, and the campaign goes on there. Ask for it: what is played through this one does not reach them.`;

export class SharedJournal {
  /** For its status, presence, `settled`, `retry` and `close`. */
  readonly room: Room;
  /** The signed rolls that the room has published. */
  readonly rolls: SignedRoll[] = [];
  readonly #inbox = new Inbox();
  readonly #offered = new Set<string>();
  #name: string | undefined;
  #retiredBy: string | undefined;

  /** It connects at once. */
  constructor(link: string, { onNews, ...options }: SharedOptions = {}) {
    this.room = new Room(link, {
      ...options,
      onTaps: (values) => {
        this.#name = values.flatMap(nameIn).at(-1) ?? this.#name;
        this.#retiredBy ??= values.find((value) => v.is(retiredSchema, value))?.retiredBy;
        this.#inbox.add(values.map((text) => readJson(v.unknown(), text)));
        onNews?.();
      },
      onRolls: (rolls) => {
        for (const roll of rolls) this.rolls.push(roll);
        onNews?.();
      },
    });
  }

  /** Who has replaced this link by a new one. */
  get retiredBy(): string | undefined {
    return this.#retiredBy;
  }

  /** Tells all who hold this link that the campaign goes on under another. */
  retire(by: string): Promise<void> {
    this.room.offer([{ retiredBy: by }]);
    return this.room.settled();
  }

  /** Sends whatever of a journal the room lacks, or ever loses. Through a read-only link, nothing is sent. */
  offer(name: string, { entries, witnessing }: Replay<AnyEvent, unknown>): void {
    if (this.room.link.readOnly) return;
    const named = this.#offered.size === 0 ? [{ name }] : [];
    const isNew = (id: string): boolean => !this.#offered.has(id) && Boolean(this.#offered.add(id));
    const taps = tapsOf(entries).filter((tap) => isNew(idOf(tap)) && !this.#inbox.has(idOf(tap)));
    const rolls = witnessing?.rolls.filter((roll) => isNew(Object.values(roll).join())) ?? [];
    // As text, as a room would sort the keys, whose order shows in the log.
    this.room.offer([...named, ...taps.map((tap) => JSON.stringify(tap))], rolls);
  }

  /** The journal with every tap that has come and whose parents are there. It can be asked again at any time. */
  takeIn<Event extends AnyEvent, State>(
    kind: JournalKind<Event, State>,
    before: Replay<Event, State>,
  ): News<Event, State> {
    return this.#inbox.takeIn(kind, before);
  }

  /** For joining: waits for all that the room has, and gives the journal's first tap. `takeIn` adds the rest. */
  async beginning(): Promise<Journal> {
    await this.room.settled();
    const entries = this.#inbox.beginning();
    const begin = entries?.[0]?.event;
    if (entries && v.is(beginSchema, begin))
      return { kind: begin.kind, name: this.#name ?? 'Shared', entries };
    throw new InputError(
      'empty-room',
      'The server has no campaign for this link. Ask a player who has it to connect, and then try again.',
    );
  }

  /** The signed roll for a declaration: the `ask` of `withWitness`. */
  readonly ask = (hash: string, { key, room }: Server): Promise<SignedRoll> =>
    room === this.room.link.room ? this.room.roll(hash, key) : Promise.reject(new SharingError('new-room'));
}
