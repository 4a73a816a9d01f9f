import type { JSX } from 'solid-js';
import { render } from 'solid-js/web';
import { Confirm } from '../parts/Confirm.tsx';
import { calledOff } from '../parts/live.ts';

/** Shows a dialog over whichever screen is open, until it is answered. Closing it, or going Back, rejects. */
export function ask(dialog: (answered: () => void, close: () => void) => JSX.Element): Promise<void> {
  return new Promise((resolve, reject) => {
    const holder = document.body.appendChild(document.createElement('div'));
    const end = (settle: () => void) => (): void => {
      removeEventListener('popstate', close);
      dispose();
      holder.remove();
      settle();
    };
    const close = end(() => reject(calledOff()));
    const dispose = render(() => dialog(end(resolve), close), holder);
    addEventListener('popstate', close);
  });
}

export const agree = (title: string, text: string, action: string): Promise<void> =>
  ask((answered, close) => (
    <Confirm title={title} action={action} task={() => Promise.resolve().then(answered)} onClose={close}>
      {text}
    </Confirm>
  ));
