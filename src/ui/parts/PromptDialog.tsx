import { createSignal, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { messageOf } from '../../kernel/errors.ts';
import { Dialog } from './Dialog.tsx';
import { createDraft } from './draft.ts';
import { TextField } from './Field.tsx';

/** Asks for a text, which is a draft until it is submitted or discarded. If `onSubmit` throws, the message shows. */
export function PromptDialog(props: {
  /** The draft's key: what the text is, and of which journal. */
  draft: string;
  title: string;
  label: string;
  initial: string;
  submit: string;
  multiline?: boolean;
  onSubmit: (text: string) => unknown;
  onClose: () => void;
}): JSX.Element {
  // What is submitted may change the key, or take the dialog away.
  const key = untrack(() => props.draft);
  const [text, setText, clear] = createDraft(key, v.string(), () => props.initial);
  const [error, setError] = createSignal<string>();
  const finish = (): void => {
    props.onClose();
    clear();
  };
  let busy = false;
  const submit = async (): Promise<void> => {
    if (busy) return;
    busy = true;
    try {
      await props.onSubmit(text());
      finish();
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
        <Show when={text() !== props.initial}>
          <button type="button" onClick={finish}>
            Discard
          </button>
        </Show>
      </form>
    </Dialog>
  );
}
