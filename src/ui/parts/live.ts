import { createComputed, createMemo, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import { InputError } from '../../kernel/errors.ts';
import type { AnyEvent, JournalKind } from '../../kernel/journal.ts';
import type { Command } from '../../kernel/replay.ts';
import type { KindFor, Session, Snapshot } from '../../storage/session.ts';
import { db, noteSaving, unsavedWork } from './stored-journals.ts';
import { announce, complain } from './Toast.tsx';

/** An open journal, as a screen uses it. */
export interface Live<Event extends AnyEvent, State> {
  readonly kind: JournalKind<Event, State>;
  readonly snapshot: Accessor<Snapshot<Event, State>>;
  readonly state: Accessor<State>;
  /** Runs a command as one tap. A refusal is shown to the player, and the answer is then false. */
  readonly act: (command: Command<Event, State>) => Promise<boolean>;
  /** The same, but a refusal is thrown, for forms that show it in place. */
  readonly dispatch: (command: Command<Event, State>) => Promise<void>;
  readonly session: Pick<Session<Event, State>, 'dispatch' | 'takeIn' | 'refresh'>;
}

/** Stands between a command and the session, to ask first or to fetch what the command needs. */
export type Gate<E extends AnyEvent, S> = (live: Live<E, S>, command: Command<E, S>) => Promise<void>;

/** What a gate throws when the player has closed its question. */
export const calledOff = (): InputError => new InputError('called-off', 'Nothing was changed.');

function tell(error: unknown): false {
  if (error instanceof InputError && error.code === 'called-off') announce(error.message);
  else complain(error);
  return false;
}

/** Makes a session reactive, for as long as the current owner lives. */
export function createLive<E extends AnyEvent, S>(session: Session<E, S>, gate?: Gate<E, S>): Live<E, S> {
  const [snapshot, setSnapshot] = createSignal(session.snapshot);
  onCleanup(
    session.watch((now) => {
      noteSaving(session, now);
      setSnapshot(now);
    }),
  );
  const state = createMemo(() => snapshot().replay.state);
  const live: Live<E, S> = {
    kind: session.kind,
    snapshot,
    state,
    session,
    act: (command) => live.dispatch(command).then(() => true, tell),
    dispatch: (command) => (gate ? gate(live, command) : session.dispatch(command)),
  };
  return live;
}

/** How the opening of a stored journal stands. With neither `live` nor `error`, it is still being read. */
interface Opening<Event extends AnyEvent, State> {
  readonly live: Accessor<Live<Event, State> | undefined>;
  readonly error: Accessor<unknown>;
}

/** Keeps open whichever stored journal `id` names. */
export function createOpening<E extends AnyEvent, S>(
  kind: KindFor<E, S>,
  id: Accessor<string | undefined>,
  gate?: Gate<E, S>,
): Opening<E, S> {
  const [session, setSession] = createSignal<Session<E, S>>();
  const [error, setError] = createSignal<unknown>();
  const wantedId = createMemo(id);
  createComputed(
    on(wantedId, (wanted) => {
      // One with unsaved steps goes on where it was left. An id names one journal, so it is of this kind.
      const held = unsavedWork().find(({ journal }) => journal.id === wanted);
      setSession(held?.session as Session<E, S> | undefined);
      setError(undefined);
      if (wanted === undefined || held) return;
      let current = true;
      onCleanup(() => (current = false));
      import('../../storage/session.ts')
        .then(({ Session }) => Session.open(db, kind, wanted))
        .then(
          (opened) => current && setSession(opened),
          (cause: unknown) => current && setError(() => cause),
        );
    }),
  );
  const live = createMemo(on(session, (opened) => opened && createLive(opened, gate)));
  return { live, error };
}
