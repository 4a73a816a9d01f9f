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
export function afterKey(text: string, key: string): string {
  if (key === ERASE) return text.replace(/(×[2½]|.)$/, '');
  if (/[\d.]/.test(key) && key.length === 1) return /×[2½]$/.test(text) ? `${text}+${key}` : text + key;
  return /[\d½]$/.test(text) ? text + key : text;
}

export const figureInputs = (): HTMLInputElement[] => [...document.querySelectorAll<HTMLInputElement>('[data-figure]')];

export function createKeys(entry: Entry, first: string): Keys {
  const [active, setActive] = createSignal(first);
  // What the figure held when the pad came to it.
  let stale: string | undefined;
  const go = (id: string): void => {
    setActive(id);
    stale = entry.get(id);
    const inputs = figureInputs();
    if (inputs.some((input) => input === document.activeElement))
      inputs.find(({ name }) => name === id)?.focus({ preventScroll: true });
  };
  const press = (key: string): void => {
    const text = entry.get(active()) ?? '';
    entry.set({ [active()]: afterKey(text === stale && /^[\d.]$/.test(key) ? '' : text, key) });
    stale = undefined;
  };
  createEffect(on(entry.outcome, () => entry.outcome() && go(first), { defer: true }));
  return { entry, active, go, press };
}
