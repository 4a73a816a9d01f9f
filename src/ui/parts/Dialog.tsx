import { createUniqueId, onCleanup, onMount, type JSX, type ParentProps } from 'solid-js';
import { IconButton } from './Icon.tsx';

/** A modal sheet, which a tap outside closes. It is open for as long as it is rendered, so put it inside a `Show`. */
export function Dialog(props: ParentProps<{ title: string; onClose: () => void }>): JSX.Element {
  const id = createUniqueId();
  const opener = document.activeElement;
  let dialog: HTMLDialogElement | undefined;
  onMount(() => dialog?.showModal());
  onCleanup(() =>
    queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true })),
  );
  return (
    <dialog
      ref={(element) => (dialog = element)}
      class="dialog"
      aria-labelledby={id}
      onClose={() => props.onClose()}
      onMouseDown={(event) => event.target === dialog && props.onClose()}
    >
      <div class="stack">
        <header class="dialog-head">
          <h2 id={id}>{props.title}</h2>
          <IconButton icon="close" label="Close" onClick={() => props.onClose()} />
        </header>
        {props.children}
      </div>
    </dialog>
  );
}
