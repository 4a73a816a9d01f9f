// The service worker: it keeps every screen for use offline, and holds a new version until the player's word.
import { createSignal } from 'solid-js';
import { Workbox } from 'workbox-window';
import { keepThisVersion } from './previous-version.ts';

const [offline, setOffline] = createSignal<'loading' | 'ready' | 'failed' | 'impossible'>('loading');
const [update, setUpdate] = createSignal<'waiting' | 'active'>();

export const offlineState = offline;

/** A new version is `waiting`, or is `active` already because another tab said yes. */
export const updateState = update;

let worker: Workbox | undefined;
let accepted = false;

export async function startWorker(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return void setOffline('impossible');
  const failed = (): unknown => setOffline((state) => (state === 'ready' ? state : 'failed'));
  const started = (worker = new Workbox('./sw.js'));
  started.addEventListener('waiting', () => setUpdate('waiting'));
  started.addEventListener('redundant', failed);
  started.addEventListener('controlling', () => {
    if (accepted) location.reload();
    else setUpdate((state) => state && 'active');
  });
  void navigator.serviceWorker.ready.then(() => setOffline('ready'));
  try {
    await started.register();
  } catch {
    return void failed();
  }
  // An installed app may stay open for weeks. With no network the check fails, and that is fine.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) started.update().catch(() => undefined);
  });
}

export async function acceptUpdate(): Promise<void> {
  if (update() === 'active') return location.reload();
  // Should this fail, another tab says that it must reload, which loses nothing.
  await keepThisVersion().catch(() => undefined);
  accepted = true;
  worker?.messageSkipWaiting();
}
