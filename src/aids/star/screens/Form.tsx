import { createSignal, Show, type JSX, type ParentProps } from 'solid-js';
import { messageOf } from '../../../kernel/errors.ts';
import { Notice } from '../../../ui/parts/Page.tsx';
import type { StarCommand } from '../rules/commands.ts';
import type { MatchProps } from './props.ts';

/** Fields that make one command. If it is refused, the reason shows and what was typed stays. */
export function Form(
  props: ParentProps<
    MatchProps & { submit: string; command: () => StarCommand; remove?: StarCommand; onDone?: () => void }
  >,
): JSX.Element {
  const [error, setError] = createSignal<string>();
  const send = async (command: () => StarCommand): Promise<void> => {
    try {
      await props.live.dispatch(command());
      props.onDone?.();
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
        if (!event.currentTarget.querySelector('[aria-invalid=true]')) void send(props.command);
      }}
    >
      {props.children}
      <Show when={error()}>
        <Notice tone="error">{error()}</Notice>
      </Show>
      {/* A stepper that loses the focus falls back to its last good number, which would then be saved. */}
      <button class="primary" onMouseDown={(event) => event.preventDefault()}>
        {props.submit}
      </button>
      <Show when={props.remove}>
        {(remove) => (
          <button type="button" class="danger" onClick={() => void send(remove)}>
            Remove
          </button>
        )}
      </Show>
    </form>
  );
}
