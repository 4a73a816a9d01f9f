import { createSignal, Show, type JSX, type ParentProps } from 'solid-js';
import { Dialog } from './Dialog.tsx';
import { TaskButton } from './TaskButton.tsx';
import { announce } from './Toast.tsx';

/** Copies a text, or shows it to be copied by hand: there is no clipboard on an address that is not https. */
export function CopyButton(
  props: ParentProps<{
    /** What it is, such as `This turn`. */
    what: string;
    text: () => string | Promise<string>;
    done: string;
  }>,
): JSX.Element {
  const [uncopied, setUncopied] = createSignal<string>();
  const copy = async (): Promise<void> => {
    const text = await props.text();
    try {
      await navigator.clipboard.writeText(text);
      announce(props.done);
    } catch {
      setUncopied(text);
    }
  };
  return (
    <>
      <TaskButton task={copy}>{props.children}</TaskButton>
      <Show when={uncopied()}>
        {(text) => (
          <Dialog title={`Copy ${props.what.toLowerCase()}`} onClose={() => setUncopied(undefined)}>
            <p>The browser did not let the app copy it. Copy it from here.</p>
            <textarea
              aria-label={props.what}
              readOnly
              autofocus
              rows={12}
              value={text()}
              onFocus={(event) => event.currentTarget.select()}
            />
          </Dialog>
        )}
      </Show>
    </>
  );
}
