import { createSignal, untrack, type JSX } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import { Dialog } from './Dialog.tsx';
import { TextField } from './Field.tsx';

/** Asks for a text. If `onSubmit` throws, the message shows and the text stays. A double submit counts once. */
export function PromptDialog(props: {
  title: string;
  label: string;
  initial: string;
  submit: string;
  multiline?: boolean;
  onSubmit: (text: string) => unknown;
  onClose: () => void;
}): JSX.Element {
  const [text, setText] = createSignal(untrack(() => props.initial));
  const [error, setError] = createSignal<string>();
  let busy = false;
  const submit = async (): Promise<void> => {
    if (busy) return;
    busy = true;
    try {
      await props.onSubmit(text());
      props.onClose();
    } catch (cause) {
      setError(messageOf(cause));
      busy = false;
    }
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <TextField
          label={props.label}
          value={text()}
          onInput={setText}
          error={error()}
          multiline={props.multiline}
          autofocus
        />
        <button class="primary">{props.submit}</button>
      </form>
    </Dialog>
  );
}
