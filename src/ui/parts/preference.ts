import { createSignal, type Accessor } from 'solid-js';

/** A small setting of this browser's. Where `localStorage` is barred, it lasts until the page is closed. */
export function createPreference(name: string): [Accessor<string | undefined>, (value: string) => void] {
  const key = `adjutant.${name}`;
  const [value, setValue] = createSignal<string>();
  try {
    setValue(localStorage.getItem(key) ?? undefined);
  } catch {
    // Barred: start from the default.
  }
  const store = (next: string): void => {
    setValue(next);
    try {
      localStorage.setItem(key, next);
    } catch {
      // Barred or full: the signal still holds it.
    }
  };
  return [value, store];
}
