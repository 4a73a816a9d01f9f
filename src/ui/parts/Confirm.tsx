import type { JSX, ParentProps } from 'solid-js';
import { Dialog } from './Dialog.tsx';
import { TaskButton } from './TaskButton.tsx';

/** Asks before something that cannot be taken back. */
export function Confirm(
  props: ParentProps<{ title: string; action: string; task: () => Promise<unknown>; onClose: () => void }>,
): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.children}</p>
      <div class="fields">
        <TaskButton class="danger" task={() => props.task().then(props.onClose)}>
          {props.action}
        </TaskButton>
        <button type="button" class="primary" onClick={() => props.onClose()}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
