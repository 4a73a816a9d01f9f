import type { JSX, ParentProps } from 'solid-js';
import { createTask } from './task.ts';
import { complain } from './Toast.tsx';

/** A button whose work takes a moment. A second tap meanwhile does nothing, and a failure is shown. */
export function TaskButton(
  props: ParentProps<{
    task: () => Promise<unknown>;
    /** Its name, where the text alone would not tell it from others. */
    label?: string;
    class?: string;
    disabled?: boolean;
  }>,
): JSX.Element {
  const { busy, run } = createTask(complain);
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      aria-busy={busy()}
      disabled={props.disabled}
      onClick={() => run(props.task)}
    >
      {props.children}
    </button>
  );
}
