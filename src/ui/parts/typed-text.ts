import { createComputed, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import { useQuery } from './query.ts';

const PAUSE_MS = 400;

export interface TypedText {
  readonly typed: Accessor<string>;
  readonly type: (text: string) => void;
  /** Puts it in the URL now, as it must be before the page is left. */
  readonly save: () => void;
}

/** A text in the URL. Writing the URL costs more than an answer does, so that waits for a pause in the typing. */
export function useTypedText(name: string): TypedText {
  const query = useQuery();
  const [typed, setTyped] = createSignal('');
  let timer: ReturnType<typeof setTimeout> | undefined;
  createComputed(
    on(
      () => query.get(name),
      (text = '') => timer ?? setTyped(text),
    ),
  );
  const stopWaiting = (): void => {
    clearTimeout(timer);
    timer = undefined;
  };
  // After Back or Forward the URL is another entry's, which what was typed here must not overwrite.
  const abandon = (): void => {
    stopWaiting();
    setTyped(query.get(name) ?? '');
  };
  const save = (): void => {
    if (!timer) return;
    stopWaiting();
    query.set({ [name]: typed() });
  };
  const type = (text: string): void => {
    setTyped(text);
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('popstate', abandon, { signal });
  // Either comes before a link is followed.
  window.addEventListener('pointerdown', save, { capture: true, signal });
  window.addEventListener('focusout', save, { capture: true, signal });
  onCleanup(() => {
    stopWaiting();
    listening.abort();
  });
  return { typed, type, save };
}
