import { liveQuery } from 'dexie';
import { InputError } from '../kernel/errors.ts';
import type { AnyEvent, Journal, JournalKind } from '../kernel/journal.ts';
import { replay, run, type Command, type Replay } from '../kernel/replay.ts';
import type { Database } from './database.ts';
import { appendEntries, randomToken, readJournal, type StoredJournal } from './journals.ts';

export interface Snapshot<Event extends AnyEvent, State> {
  readonly journal: StoredJournal;
  readonly replay: Replay<Event, State>;
  /** Why the latest steps are in memory only, if they are. */
  readonly unsaved?: { readonly steps: number; readonly cause: unknown };
}

/** One open journal. It writes one command at a time, and follows what other tabs write. */
export class Session<Event extends AnyEvent, State> {
  snapshot: Snapshot<Event, State>;
  readonly #db: Database;
  readonly #kind: JournalKind<Event, State>;
  /** The replay of what is stored. A draft has none stored until its first command. */
  #base: Replay<Event, State>;
  #stored: number;
  #pending: Command<Event, State>[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #listener?: (snapshot: Snapshot<Event, State>) => void;

  private constructor(db: Database, kind: JournalKind<Event, State>, journal: StoredJournal, stored: number) {
    this.#db = db;
    this.#kind = kind;
    this.#base = replay(kind, journal.entries);
    this.#stored = stored;
    this.snapshot = { journal, replay: this.#base };
  }

  static async open<E extends AnyEvent, S>(
    db: Database,
    kind: JournalKind<E, S>,
    id: string,
  ): Promise<Session<E, S>> {
    const journal = await readJournal(db, id);
    return new Session(db, kind, journal, journal.entries.length);
  }

  /** A new journal that is stored only when something is done in it. */
  static draft<E extends AnyEvent, S>(
    db: Database,
    kind: JournalKind<E, S>,
    journal: Journal,
  ): Session<E, S> {
    return new Session(db, kind, { ...journal, id: randomToken() }, 0);
  }

  /** Calls `listener` after every change, here or in another tab, until the returned function is called. */
  watch(listener: (snapshot: Snapshot<Event, State>) => void): () => void {
    this.#listener = listener;
    const subscription = liveQuery(() => this.#db.journals.get(this.snapshot.journal.id)).subscribe({
      next: (row) => {
        const { name, entries } = this.snapshot.journal;
        if (!row || (row.name === name && row.count <= entries.length)) return;
        // A failure here loses nothing, and the next command meets it again and reports it.
        this.#enqueue(() => this.#follow(row.name, row.count)).catch(() => undefined);
      },
      error: () => undefined,
    });
    return () => subscription.unsubscribe();
  }

  /** Runs a command as one tap and one transaction. It rejects, changing nothing, if the command throws. */
  dispatch(command: Command<Event, State>): Promise<void> {
    return this.#enqueue(async () => {
      const next = run(this.#kind, this.snapshot.replay, command);
      if (next === this.snapshot.replay) return;
      this.#pending.push(command);
      await this.#save(next);
    });
  }

  /** Tries again to store the steps that are in memory only. */
  retry(): Promise<void> {
    return this.#enqueue(() => this.#save(this.snapshot.replay));
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #follow(name: string, count: number): Promise<void> {
    this.snapshot = { ...this.snapshot, journal: { ...this.snapshot.journal, name } };
    if (count > this.#stored) await this.#save(await this.#rebase());
    else this.#listener?.(this.snapshot);
  }

  /** Reads what is stored now, and runs our unsaved commands again on top of it. */
  async #rebase(): Promise<Replay<Event, State>> {
    const { entries } = await readJournal(this.#db, this.snapshot.journal.id);
    this.#base = replay(this.#kind, entries);
    this.#stored = entries.length;
    return this.#pending.reduce((before, command) => {
      try {
        return run(this.#kind, before, command);
      } catch (error) {
        // The other tab has made this step impossible, so its version stands.
        if (error instanceof InputError) return before;
        throw error;
      }
    }, this.#base);
  }

  async #save(wanted: Replay<Event, State>): Promise<void> {
    let next = wanted;
    const journal = (): StoredJournal => ({ ...this.snapshot.journal, entries: next.entries });
    try {
      while (next !== this.#base && !(await appendEntries(this.#db, journal(), this.#stored))) {
        next = await this.#rebase();
      }
      if (next !== this.#base) this.#stored = next.entries.length;
      this.#base = next;
      this.#pending = [];
      this.snapshot = { journal: journal(), replay: next };
    } catch (cause) {
      this.snapshot = { journal: journal(), replay: next, unsaved: { steps: this.#pending.length, cause } };
    }
    this.#listener?.(this.snapshot);
  }
}
