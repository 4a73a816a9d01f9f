import { createComputed, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import { useQuery } from '../../parts/query.ts';

const PAUSE_MS = 400;

export interface SearchText {
  readonly typed: Accessor<string>;
  readonly type: (text: string) => void;
  /** Puts it in the URL now, as it must be before the page is left. */
  readonly save: () => void;
}

/** The search text. Writing the URL costs more than a search does, so that waits for a pause in the typing. */
export function useSearchText(): SearchText {
  const query = useQuery();
  const [typed, setTyped] = createSignal('');
  let timer: ReturnType<typeof setTimeout> | undefined;
  createComputed(
    on(
      () => query.get('q'),
      (q = '') => timer ?? setTyped(q),
    ),
  );
  onCleanup(() => clearTimeout(timer));
  const save = (): void => {
    if (!timer) return;
    clearTimeout(timer);
    timer = undefined;
    query.set({ q: typed() });
  };
  const type = (text: string): void => {
    setTyped(text);
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
  return { typed, type, save };
}
