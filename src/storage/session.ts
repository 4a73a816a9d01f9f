import { liveQuery } from 'dexie';
import { InputError, NotYet, whenReady } from '../kernel/errors.ts';
import {
  headOf,
  lacking,
  type AnyEvent,
  type Entry,
  type Journal,
  type JournalKind,
} from '../kernel/journal.ts';
import { extend, replay, run, type Command, type Replay } from '../kernel/replay.ts';
import type { Database } from './database.ts';
import { conflict, gone } from './failure.ts';
import { randomToken, readJournal, storeEntries, type StoredJournal } from './journals.ts';

export interface Snapshot<Event extends AnyEvent, State> {
  readonly journal: StoredJournal;
  readonly replay: Replay<Event, State>;
  /** Why the latest steps are in memory only, if they are. */
  readonly unsaved?: { readonly steps: number; readonly cause: unknown };
}

/** A kind of journal, or the way to get the one that a journal needs. */
export type KindFor<Event extends AnyEvent, State> =
  JournalKind<Event, State> | ((journal: Journal) => Promise<JournalKind<Event, State>>);

const begins = (entries: readonly Entry[], start: readonly Entry[]): boolean =>
  headOf({ entries: entries.slice(0, start.length) }) === headOf({ entries: start });

/** One open journal. It writes one command at a time, and follows what other tabs write. */
export class Session<Event extends AnyEvent, State> {
  snapshot: Snapshot<Event, State>;
  readonly #db: Database;
  readonly kind: JournalKind<Event, State>;
  /** How many of the snapshot's entries are stored. A draft has none stored until its first command. */
  #stored: number;
  #queue: Promise<unknown> = Promise.resolve();
  #listener?: (snapshot: Snapshot<Event, State>) => void;

  private constructor(db: Database, kind: JournalKind<Event, State>, journal: StoredJournal, stored: number) {
    this.#db = db;
    this.kind = kind;
    this.#stored = stored;
    this.snapshot = { journal, replay: replay(kind, journal.entries, journal.seat) };
  }

  static async open<E extends AnyEvent, S>(
    db: Database,
    kind: KindFor<E, S>,
    id: string,
  ): Promise<Session<E, S>> {
    const journal = await readJournal(db, id);
    return new Session(
      db,
      typeof kind === 'function' ? await kind(journal) : kind,
      journal,
      journal.entries.length,
    );
  }

  /** A new journal that is stored only when something is done in it. */
  static draft<E extends AnyEvent, S>(
    db: Database,
    kind: JournalKind<E, S>,
    journal: Journal,
  ): Session<E, S> {
    return new Session(db, kind, { ...journal, id: randomToken() }, 0);
  }

  /**
   * Calls `listener` after every change. The returned function stops the following of other tabs; the
   * listener still hears how a command ends, so that a step that fails to save is never overlooked.
   */
  watch(listener: (snapshot: Snapshot<Event, State>) => void): () => void {
    this.#listener = listener;
    const follow = (needed: () => boolean): void => {
      // A failure here loses nothing, and the next command meets it again and reports it.
      this.#enqueue(async () => {
        if (needed()) await this.#catchUp();
      }).catch(() => undefined);
    };
    // The connection also closes when the browser clears its storage, and ours is then the only copy.
    const closed = (): void => {
      // Dexie also reports a failed opening as a close, and to answer that would never end.
      if (this.#db.isOpen()) follow(() => true);
    };
    this.#db.on('close', closed);
    const subscription = liveQuery(() => this.#db.journals.get(this.snapshot.journal.id)).subscribe({
      next: (row) =>
        follow(() => {
          const { name, seat } = this.snapshot.journal;
          return !!row && (row.name !== name || row.seat !== seat || row.count > this.#stored);
        }),
      error: () => undefined,
    });
    return () => {
      subscription.unsubscribe();
      this.#db.on('close').unsubscribe(closed);
    };
  }

  /** Runs a command as one tap and one transaction. It rejects, changing nothing, if the command throws. */
  dispatch(command: Command<Event, State>): Promise<void> {
    return this.#enqueue(() => this.#save(command));
  }

  /**
   * Stores a merge of the journal as it is, which `merged` makes, and makes again if another tab wrote first. It
   * rejects, changing nothing, if that cannot be stored.
   */
  takeIn<Merged extends { readonly replay: Replay<Event, State> }>(
    merged: (journal: StoredJournal) => Merged,
  ): Promise<Merged> {
    return this.#enqueue(async () => {
      for (;;) {
        const { journal } = this.snapshot;
        const result = merged(journal);
        const { entries, seat } = result.replay;
        const now = seat === (journal.seat ?? '') ? result.replay : replay(this.kind, entries, journal.seat);
        if (entries.length === this.#stored || (await this.#store(now))) return result;
        if (!(await this.#catchUp())) throw conflict();
      }
    });
  }

  /** Takes in at once what was stored past this session, such as another seat. */
  refresh(): Promise<void> {
    return this.#enqueue(async () => {
      await this.#catchUp();
    });
  }

  /** Tries again to store the steps that are in memory only. */
  retry(): Promise<void> {
    return this.#enqueue(() => this.#save());
  }

  /** Gives up the steps that are in memory only. */
  discard(): Promise<void> {
    return this.#enqueue(async () => {
      const kept = this.snapshot.replay.entries.filter(({ n, tap }) => n <= this.#stored || tap === 1);
      this.#show(replay(this.kind, kept, this.snapshot.journal.seat));
      await whenReady(() => this.#catchUp()).catch(() => undefined);
    });
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(() => whenReady(work));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #show(now: Replay<Event, State>, unsaved?: Snapshot<Event, State>['unsaved']): void {
    this.snapshot = { journal: { ...this.snapshot.journal, entries: now.entries }, replay: now, unsaved };
    this.#listener?.(this.snapshot);
  }

  /** Keeps what could not be stored. */
  #hold(now: Replay<Event, State>, cause: unknown): void {
    // The set-up is no step of the player's, unless it is all that there is.
    const taps = now.entries.slice(this.#stored).flatMap(({ tap }) => (tap > 1 ? tap : []));
    this.#show(now, { steps: Math.max(1, new Set(taps).size), cause });
  }

  /**
   * Takes in what is stored now. Returns false if that and our unsaved steps have gone different ways: the
   * player has seen those steps and may have acted on them, so they are neither merged nor dropped.
   */
  async #catchUp(): Promise<boolean> {
    const stored = await readJournal(this.#db, this.snapshot.journal.id).catch((cause: unknown) => {
      if (!(cause instanceof InputError && cause.code === 'gone')) throw cause;
    });
    const { journal, replay: ours, unsaved } = this.snapshot;
    if (!stored) {
      if (this.#stored === 0) return true;
      this.#stored = 0;
      this.#hold(ours, gone());
      return true;
    }
    this.snapshot = { ...this.snapshot, journal: { ...journal, name: stored.name, seat: stored.seat } };
    const extended = begins(stored.entries, ours.entries);
    if (extended || lacking(stored, journal).length === 0) {
      const theirs =
        extended && stored.seat === journal.seat
          ? extend(this.kind, ours, stored.entries.slice(ours.entries.length))
          : replay(this.kind, stored.entries, stored.seat);
      this.#stored = stored.entries.length;
      this.#show(theirs);
      return true;
    }
    // What is stored may be a start of ours other than we thought: another tab took some of the same steps.
    const behind = begins(ours.entries, stored.entries);
    if (behind) this.#stored = stored.entries.length;
    this.#hold(ours, behind ? (unsaved?.cause ?? gone()) : conflict());
    return behind;
  }

  /** Returns false if another tab wrote first. */
  async #store(next: Replay<Event, State>): Promise<boolean> {
    const { journal } = this.snapshot;
    const stored = journal.entries.slice(0, this.#stored);
    if (!(await storeEntries(this.#db, { ...journal, entries: next.entries }, stored))) return false;
    this.#stored = next.entries.length;
    this.#show(next);
    return true;
  }

  /** Stores the unsaved steps, and the command's. If another tab wrote first, the command runs again. */
  async #save(command?: Command<Event, State>): Promise<void> {
    const { replay: before, unsaved } = this.snapshot;
    const next = command ? run(this.kind, before, command) : before;
    if (next === before && !unsaved) return;
    try {
      if (await this.#store(next)) return;
      if (!(await this.#catchUp())) throw conflict();
    } catch (cause) {
      if (cause instanceof NotYet) throw cause;
      return this.#hold(next, cause);
    }
    return this.#save(command);
  }
}
