// What a browser withholds from a page on plain http, such as that of `serve --lan`.
import { Show, type JSX } from 'solid-js';
import { Notice } from '../parts/Page.tsx';
import { createPreference } from '../parts/preference.ts';

export const PLAIN_LIMITS =
  'On this plain http address Adjutant plays and saves, but it cannot work offline, be installed or keep the screen awake. Exports are downloads, and you copy text by hand.';

/** Says it until the player has read it. Settings keeps the words. */
export function PlainAddress(): JSX.Element {
  const [read, setRead] = createPreference('plain-address-read');
  return (
    <Show when={!isSecureContext && !read()}>
      <div class="no-print" role="status">
        <Notice>
          <p>{PLAIN_LIMITS}</p>
          <div class="row">
            <button type="button" onClick={() => setRead('yes')}>
              Got it
            </button>
          </div>
        </Notice>
      </div>
    </Show>
  );
}
