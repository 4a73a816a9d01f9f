import { Show, type JSX } from 'solid-js';
import { listText } from '../../kernel/text.ts';
import { fetchAhead } from './fetch-ahead.ts';
import { statusText } from './sync-words.ts';
import { sync, type Sync } from './sync.ts';

// By the first tap the server may be gone.
Promise.all([import('./gate.tsx'), import('./witnessed.ts')])
  .then(fetchAhead)
  .catch(() => undefined);

function words(now: Sync): string {
  const names = now.others().map(({ name }) => name);
  return [statusText(now), names.length > 0 && `with ${listText(names)}`, now.latest()]
    .filter(Boolean)
    .join(' · ');
}

export default function SyncMark(): JSX.Element {
  return (
    <Show when={sync()}>
      {(now) => (
        <>
          <span
            class={`mark-dot ${(now().fault() ?? now().retiredBy()) === undefined ? now().status().state : 'refused'}`}
          />
          <span class="mark-words">{words(now())}</span>
        </>
      )}
    </Show>
  );
}
