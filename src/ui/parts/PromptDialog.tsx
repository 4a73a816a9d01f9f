import { untrack, type JSX, type ParentProps } from 'solid-js';
import * as v from 'valibot';
import { Dialog } from './Dialog.tsx';
import { createDraft } from './draft.ts';
import { TextField } from './Field.tsx';
import { Form } from './Form.tsx';

/** Asks for a text, which is a draft until it is submitted or discarded. If `onSubmit` throws, the message shows. */
export function PromptDialog(
  props: ParentProps<{
    /** The draft's key: what the text is, and of which journal. */
    draft: string;
    title: string;
    label: string;
    initial: string;
    submit: string;
    multiline?: boolean;
    onSubmit: (text: string) => unknown;
    onClose: () => void;
  }>,
): JSX.Element {
  // What is submitted may change the key, or take the dialog away.
  const key = untrack(() => props.draft);
  const [text, setText, clear] = createDraft(key, v.string(), () => props.initial);
  const finish = (): void => {
    props.onClose();
    clear();
  };
  const submit = async (): Promise<void> => {
    await props.onSubmit(text());
    finish();
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Form
        submit={props.submit}
        onSubmit={submit}
        others={[text() !== props.initial && { label: 'Discard', work: finish }]}
      >
        <TextField
          label={props.label}
          value={text()}
          onInput={setText}
          multiline={props.multiline}
          autofocus
        />
        {props.children}
      </Form>
    </Dialog>
  );
}
