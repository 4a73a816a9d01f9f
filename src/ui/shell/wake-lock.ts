import { createEffect, createSignal, onCleanup } from 'solid-js';
import { isInstalled } from '../parts/persistence.ts';
import { createPreference } from '../parts/preference.ts';

const [awake, setAwake] = createPreference('awake');
const [refused, setRefused] = createSignal(false);

/** Before iOS 18.4, an app on the Home Screen is granted the lock, and the screen sleeps all the same. */
function isLockIgnored(): boolean {
  const [, major, minor] = / OS (\d+)_(\d+)/.exec(navigator.userAgent) ?? [];
  return isInstalled() && Number(major) * 100 + Number(minor) < 1804;
}

export const canStayAwake = 'wakeLock' in navigator && !isLockIgnored();
export const staysAwake = (): boolean => canStayAwake && awake() === 'on';
export const stayAwake = (on: boolean): void => setAwake(on ? 'on' : 'off');

/** Whether the device said no, as it does to save a low battery. */
export const wakeLockRefused = refused;

/** Keeps the screen on while the player wants it. The browser lets go whenever the page is hidden. */
export function createWakeLock(): void {
  const [visible, setVisible] = createSignal(!document.hidden);
  document.addEventListener('visibilitychange', () => setVisible(!document.hidden));
  createEffect(() => {
    setRefused(false);
    if (!staysAwake() || !visible()) return;
    // eslint-disable-next-line adjutant/oldest-browsers -- it comes with wakeLock
    const lock = navigator.wakeLock.request('screen').catch(() => void setRefused(true));
    // eslint-disable-next-line adjutant/oldest-browsers -- it comes with wakeLock
    onCleanup(() => void lock.then((held) => held?.release()));
  });
}
