import { Index, Show, type JSX, type ParentProps } from 'solid-js';
import { Notice } from './Page.tsx';
import { createTask } from './task.ts';

interface FormAction {
  readonly label: string;
  readonly work: () => unknown;
  /** It does not read the fields, so a bad one does not hold it up. */
  readonly ignoresFields?: boolean;
  readonly class?: string;
}

/** Fields and what can be done with them. If that throws, the reason shows and what was typed stays. */
export function Form(
  props: ParentProps<{
    submit: string;
    onSubmit: () => unknown;
    /** Further buttons. */
    others?: readonly (FormAction | false | undefined)[];
  }>,
): JSX.Element {
  const task = createTask();
  return (
    <form
      class="stack"
      onInput={task.dismiss}
      onSubmit={(event) => {
        event.preventDefault();
        task.run(props.onSubmit);
      }}
    >
      {props.children}
      <Show when={task.error()}>
        <Notice tone="error">{task.error()}</Notice>
      </Show>
      <button class="primary" aria-busy={task.busy()}>
        {props.submit}
      </button>
      <Index each={props.others?.filter((action) => !!action)}>
        {(action) => (
          <button
            type="button"
            class={action().class}
            onClick={({ currentTarget: { form } }) =>
              (action().ignoresFields || form?.reportValidity()) && task.run(action().work)
            }
          >
            {action().label}
          </button>
        )}
      </Index>
    </form>
  );
}
