import { createMemo, createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { isOneSeat, type AnyEvent } from '../../kernel/journal.ts';
import { unique } from '../../kernel/lists.ts';
import { redoTo, undoable, undoTo, type Tap } from '../../kernel/replay.ts';
import { listText } from '../../kernel/text.ts';
import { Dialog } from './Dialog.tsx';
import { Icon, IconButton } from './Icon.tsx';
import type { Live } from './live.ts';
import { announce } from './Toast.tsx';

const STEPS_AT_A_TIME = 30;

/** Labelled undo and redo, and the list from which the player goes back to any point. */
export function UndoButtons<E extends AnyEvent, S>(props: {
  live: Live<E, S>;
  /** Says when a step was taken, such as its game turn. */
  when?: (event: E) => string;
}): JSX.Element {
  const [listed, setListed] = createSignal(0);
  const steps = createMemo(() => undoable(props.live.snapshot().replay));
  const undone = (): readonly Tap<E>[] => props.live.snapshot().replay.undone;
  const label = (...taps: Tap<E>[]): string =>
    listText(unique(taps.flatMap(({ entries }) => entries.map(({ event }) => props.live.kind.label(event)))));
  const move = (verb: 'Undid' | 'Redid', tap: Tap<E> | undefined): void => {
    if (!tap) return;
    const stack = (): readonly Tap<E>[] => (verb === 'Undid' ? steps() : undone());
    const reached = stack().slice(stack().findIndex((step) => step.id === tap.id));
    const text = (): string => {
      // Some steps, such as a note on an earlier turn, outlast an undo.
      const moved = reached.filter((one) => !stack().some((step) => step.id === one.id));
      return `${verb} ${moved.length > 1 ? `${moved.length} steps: ` : ''}${label(...moved)}`;
    };
    setListed(0);
    void props.live
      .act((verb === 'Undid' ? undoTo<E, S> : redoTo<E, S>)(tap.id))
      .then((done) => done && announce(untrack(text)));
  };
  const name = (verb: string, tap: Tap<E> | undefined): string =>
    tap ? `${verb} ${label(tap)}` : `Nothing to ${verb.toLowerCase()}`;
  const Step = (step: { verb: 'Undid' | 'Redid'; tap: Tap<E> }): JSX.Element => (
    <li>
      <button type="button" class="list-button" onClick={() => move(step.verb, step.tap)}>
        <Icon name={step.verb === 'Undid' ? 'undo' : 'redo'} />
        <span>{name(step.verb === 'Undid' ? 'Undo' : 'Redo', step.tap)}</span>
        <small>{step.tap.entries[0] && props.when?.(step.tap.entries[0].event)}</small>
      </button>
    </li>
  );
  return (
    <div class="undo no-print">
      <button
        type="button"
        class="quiet"
        aria-label={name('Undo', steps().at(-1))}
        disabled={steps().length === 0}
        onClick={() => move('Undid', steps().at(-1))}
      >
        <Icon name="undo" />
        <span class="undo-label">{steps().length > 0 ? name('Undo', steps().at(-1)) : 'Undo'}</span>
      </button>
      {/* Always there, so that it never comes to lie where Undo was. */}
      <IconButton
        icon="redo"
        label={name('Redo', undone().at(-1))}
        disabled={undone().length === 0}
        onClick={() => move('Redid', undone().at(-1))}
      />
      <IconButton
        icon="history"
        label="History"
        disabled={steps().length + undone().length === 0}
        onClick={() => setListed(STEPS_AT_A_TIME)}
      />
      <Show when={listed() > 0}>
        <Dialog title="History" onClose={() => setListed(0)}>
          <p class="muted">
            Undoing a step also undoes{' '}
            {isOneSeat(props.live.snapshot().replay.entries) ? 'all that followed it' : 'your later ones'}.
            Nothing is erased.
          </p>
          <ol class="list">
            <For each={undone().slice(-listed())}>{(tap) => <Step verb="Redid" tap={tap} />}</For>
            <For each={steps().slice(-listed()).reverse()}>{(tap) => <Step verb="Undid" tap={tap} />}</For>
          </ol>
          <Show when={Math.max(steps().length, undone().length) > listed()}>
            <button type="button" onClick={() => setListed((count) => count * 4)}>
              Show more steps
            </button>
          </Show>
        </Dialog>
      </Show>
    </div>
  );
}
