import { splitProps, type JSX, type ParentProps } from 'solid-js';
import { Dialog } from './Dialog.tsx';
import { DialogButton } from './DialogButton.tsx';
import { TaskButton } from './TaskButton.tsx';

type Question = ParentProps<{ title: string; action: string; task: () => Promise<unknown> }>;

/** Asks before something that cannot be taken back. */
export function Confirm(props: Question & { onClose: () => void }): JSX.Element {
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

/** A button that asks first. */
export function ConfirmButton(
  props: Question & { text: string; label?: string; class?: string },
): JSX.Element {
  const [button, question] = splitProps(props, ['text', 'label', 'class']);
  return <DialogButton {...button}>{(close) => <Confirm {...question} onClose={close} />}</DialogButton>;
}
