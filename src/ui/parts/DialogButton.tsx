import { createSignal, Show, Suspense, type JSX } from 'solid-js';

/** A button that opens a dialog, whose code may be loaded on demand. */
export function DialogButton(props: {
  /** What the button shows. */
  text: JSX.Element;
  /** Its name, where the text alone would not tell it from others. */
  label?: string;
  class?: string;
  children: (close: () => void) => JSX.Element;
}): JSX.Element {
  const [open, setOpen] = createSignal(false);
  return (
    <>
      <button
        type="button"
        class={`no-print ${props.class ?? ''}`}
        aria-label={props.label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {props.text}
      </button>
      <Show when={open()}>
        <Suspense>{props.children(() => setOpen(false))}</Suspense>
      </Show>
    </>
  );
}
