// Whether the browser has promised to keep what is stored.
import { createSignal } from 'solid-js';

const [persistent, setPersistent] = createSignal<boolean>();

/** `undefined` until the browser has answered. */
export const isPersistent = persistent;

/** Missing on an address that is not secure. */
export const storageManager = 'storage' in navigator ? navigator.storage : undefined;

async function learn(question: Promise<boolean> | undefined): Promise<boolean> {
  return setPersistent((await question?.catch(() => false)) ?? false);
}

export const askForPersistence = (): Promise<boolean> => learn(storageManager?.persist());

void learn(storageManager?.persisted());

/** An iPhone tells it by a property of its own. */
export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

/** Every browser on an iPhone or iPad is Safari inside, and none of them calls itself `Chrome`. */
export const isSafari = (): boolean => /AppleWebKit(?!.*(Chrome|Android))/.test(navigator.userAgent);

export const safariMayClear = (): boolean => isSafari() && !isInstalled();

export const SAFARI_WARNING =
  'Safari clears the storage of a site that is not installed after seven days without a visit.';
