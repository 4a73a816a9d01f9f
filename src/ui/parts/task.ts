import { createSignal, type Accessor } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';

export interface Task {
  /** Does the work, unless other work is under way. */
  readonly run: (work: () => unknown) => void;
  readonly busy: Accessor<boolean>;
  /** Why the last work failed, until `dismiss` or the next run. */
  readonly error: Accessor<string | undefined>;
  readonly dismiss: () => void;
}

/** What every form and button submits through: one piece of work at a time, and its failure kept to be shown. */
export function createTask(onError?: (cause: unknown) => void): Task {
  const [busy, setBusy] = createSignal(false);
  const [error, setError] = createSignal<string>();
  const dismiss = (): void => setError(undefined);
  const start = async (work: () => unknown): Promise<void> => {
    setBusy(true);
    dismiss();
    try {
      await work();
    } catch (cause) {
      setError(messageOf(cause));
      onError?.(cause);
    }
    setBusy(false);
  };
  return { run: (work) => void (busy() || start(work)), busy, error, dismiss };
}
