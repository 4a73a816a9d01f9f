import { createSignal, type JSX } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';

const SILENCE = { text: '', error: false };

const [message, setMessage] = createSignal(SILENCE);
let element: HTMLElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function show(text: string, error: boolean): void {
  // Shown afresh, a popover goes on top of any open dialog. Older browsers have no popovers, and need none.
  const popover = element && 'showPopover' in element ? element : undefined;
  // eslint-disable-next-line adjutant/oldest-browsers -- it comes with showPopover
  popover?.hidePopover();
  popover?.showPopover();
  setMessage({ text, error });
  clearTimeout(timer);
  timer = setTimeout(() => setMessage(SILENCE), error ? 8000 : 3000);
}

/** Says briefly that something was done. */
export const announce = (text: string): void => show(text, false);

/** Says why something was not done. */
export const complain = (error: unknown): void => show(messageOf(error), true);

/** Takes down a complaint, which is about a screen that the player has left. */
export function dropComplaint(): void {
  setMessage((now) => (now.error ? SILENCE : now));
}

export function Toast(): JSX.Element {
  return (
    <div
      ref={(toast) => (element = toast)}
      class="toast no-print"
      classList={{ error: message().error }}
      popover="manual"
      role="status"
    >
      {message().text}
    </div>
  );
}
