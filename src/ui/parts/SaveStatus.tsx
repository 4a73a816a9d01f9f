import { Show, type JSX } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import type { AnyEvent } from '../../kernel/journal.ts';
import { plural } from '../../kernel/text.ts';
import type { Live } from './live.ts';
import { Notice } from './Page.tsx';

/** Says so when an open journal's latest steps are in memory only. */
export function SaveStatus<E extends AnyEvent, S>(props: { live: Live<E, S> }): JSX.Element {
  return (
    <Show when={props.live.snapshot().unsaved}>
      {(unsaved) => (
        <Notice tone="error">
          <p>
            <strong>Not saved:</strong> the last {plural(unsaved().steps, 'step')}.{' '}
            {messageOf(unsaved().cause)}
          </p>
          <div class="row">
            <button type="button" onClick={() => void props.live.retry()}>
              Try again
            </button>
          </div>
        </Notice>
      )}
    </Show>
  );
}
