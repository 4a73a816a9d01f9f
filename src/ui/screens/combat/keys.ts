// Which figure the pad types into.
import { createEffect, createSignal, on, type Accessor } from 'solid-js';
import type { Entry } from './entry.ts';

export const ERASE = '⌫';

export interface Keys {
  readonly entry: Entry;
  readonly active: Accessor<string>;
  /** The next digit replaces what the figure holds. */
  readonly go: (id: string) => void;
  readonly press: (key: string) => void;
}

/** A text after one key of the pad. A multiplier belongs to the last term, and a digit after it starts the next. */
function afterKey(text: string, key: string): string {
  if (key === ERASE) return text.replace(/(×[2½]|.)$/, '');
  if (/^[\d.]$/.test(key)) return /×[2½]$/.test(text) ? `${text}+${key}` : text + key;
  return /[\d½]$/.test(text) ? text + key : text;
}

export const figureInputs = (): HTMLInputElement[] => [
  ...document.querySelectorAll<HTMLInputElement>('[data-figure]'),
];

export function createKeys(entry: Entry, first: string): Keys {
  const [active, setActive] = createSignal(first);
  // What the pad has typed since it came to the figure. A digit replaces anything else.
  let typed: string | undefined;
  const go = (id: string): void => {
    typed = undefined;
    setActive(id);
    const inputs = figureInputs();
    if (inputs.some((input) => input === document.activeElement))
      inputs.find(({ name }) => name === id)?.focus({ preventScroll: true });
  };
  const press = (key: string): void => {
    const text = entry.get(active()) ?? '';
    typed = afterKey(text !== typed && /^[\d.]$/.test(key) ? '' : text, key);
    entry.set({ [active()]: typed });
  };
  createEffect(on(entry.outcome, () => entry.outcome() && go(first), { defer: true }));
  return { entry, active, go, press };
}
