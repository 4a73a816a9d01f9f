import { createEffect, createSignal, onCleanup } from 'solid-js';
import { createPreference } from '../parts/preference.ts';

const [awake, setAwake] = createPreference('awake');
const [refused, setRefused] = createSignal(false);

export const canStayAwake = 'wakeLock' in navigator;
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
    const lock = navigator.wakeLock.request('screen').catch(() => void setRefused(true));
    onCleanup(() => void lock.then((held) => held?.release()));
  });
}
