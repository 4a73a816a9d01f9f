import { createSignal, Show, type JSX, type ParentProps } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import type { AnyEvent } from '../../kernel/journal.ts';
import type { Command } from '../../kernel/replay.ts';
import type { Live } from './live.ts';
import { Notice } from './Page.tsx';

/** Fields that make one command. If it is refused, the reason shows and what was typed stays. */
export function CommandForm<E extends AnyEvent, S>(
  props: ParentProps<{
    live: Live<E, S>;
    submit: string;
    command: () => Command<E, S>;
    onDone?: () => void;
    /** Offers to send the form and fill it in again. It is called in place of `onDone`. */
    onAnother?: () => void;
    /** Offers to remove the thing that the form changes. */
    remove?: Command<E, S>;
  }>,
): JSX.Element {
  const [error, setError] = createSignal<string>();
  const send = async (command: () => Command<E, S>, then?: () => void): Promise<void> => {
    try {
      await props.live.dispatch(command());
      setError(undefined);
      then?.();
    } catch (cause) {
      setError(messageOf(cause));
    }
  };
  return (
    <form
      class="stack"
      onInput={() => setError(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        const another = event.submitter?.getAttribute('name') === 'another';
        void send(props.command, another ? props.onAnother : props.onDone);
      }}
    >
      {props.children}
      <Show when={error()}>
        <Notice tone="error">{error()}</Notice>
      </Show>
      <button class="primary">{props.submit}</button>
      <Show when={props.onAnother}>
        <button name="another">{props.submit}, then another</button>
      </Show>
      <Show when={props.remove}>
        {(remove) => (
          <button type="button" class="danger" onClick={() => void send(remove, props.onDone)}>
            Delete
          </button>
        )}
      </Show>
    </form>
  );
}
