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
  onCleanup(() => clearTimeout(timer));
  const save = (): void => {
    if (!timer) return;
    clearTimeout(timer);
    timer = undefined;
    query.set({ [name]: typed() });
  };
  const type = (text: string): void => {
    setTyped(text);
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
  return { typed, type, save };
}
