// The little about this device that cannot wait until after the start.
import { createSignal } from 'solid-js';
import { createPreference } from '../parts/preference.ts';

/** `light` or `dark`; anything else follows the system. */
export const [theme, setTheme] = createPreference('theme');

const barColours = [...document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')].map((meta) => ({
  meta,
  media: meta.getAttribute('media') ?? '',
}));

export function applyTheme(): void {
  const chosen = ['light', 'dark'].find((one) => one === theme());
  document.documentElement.dataset['theme'] = chosen ?? 'system';
  for (const { meta, media } of barColours) {
    meta.setAttribute('media', chosen ? (media.includes(chosen) ? 'all' : 'not all') : media);
  }
}

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium's offer to install the app. It comes early, and can be used once. */
export const [installOffer, setInstallOffer] = createSignal<InstallOffer>();

addEventListener('beforeinstallprompt', (event) => setInstallOffer(event as InstallOffer));
