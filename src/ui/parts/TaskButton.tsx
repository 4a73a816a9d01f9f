import { createSignal, type JSX, type ParentProps } from 'solid-js';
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
  const [busy, setBusy] = createSignal(false);
  const start = async (): Promise<void> => {
    setBusy(true);
    try {
      await props.task();
    } catch (error) {
      complain(error);
    }
    setBusy(false);
  };
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      aria-busy={busy()}
      disabled={props.disabled}
      onClick={() => busy() || void start()}
    >
      {props.children}
    </button>
  );
}
