import { createComputed, createSignal, For, lazy, onCleanup, Show, type JSX } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import type { AnyEvent } from '../../kernel/journal.ts';
import { plural } from '../../kernel/text.ts';
import { Later } from './Later.tsx';
import type { Live } from './live.ts';
import { Notice } from './Page.tsx';
import { storageFailure, unsavedWork } from './shelf.ts';

export const UnsavedActions = lazy(() => import('./UnsavedActions.tsx'));

/** The journals for which the open screen has a `SaveStatus` of its own. */
const [onScreen, setOnScreen] = createSignal<readonly string[]>([]);

function Unsaved(props: { id: string }): JSX.Element {
  return (
    <Show when={unsavedWork().find(({ journal }) => journal.id === props.id)}>
      {(work) => (
        <div class="unsaved no-print">
          <Notice tone="error">
            <p>
              <strong>Not saved:</strong> {plural(work().steps, 'step')} of "{work().journal.name}".{' '}
              {messageOf(work().cause)} Export before you close this tab.
            </p>
            <Later>
              <UnsavedActions work={work()} />
            </Later>
          </Notice>
        </div>
      )}
    </Show>
  );
}

/** Says so, at this place in a screen, when an open journal's latest steps are in memory only. */
export function SaveStatus<E extends AnyEvent, S>(props: { live: Live<E, S> }): JSX.Element {
  const id = (): string => props.live.snapshot().journal.id;
  createComputed(() => {
    const shown = id();
    setOnScreen((ids) => [...ids, shown]);
    onCleanup(() => setOnScreen((ids) => ids.filter((_, i) => i !== ids.indexOf(shown))));
  });
  return <Unsaved id={id()} />;
}

/** Says on every screen what the screen does not: that steps are not saved, or that nothing can be. */
export function StorageAlerts(): JSX.Element {
  const ids = (): string[] => unsavedWork().map(({ journal }) => journal.id);
  return (
    <>
      <Show when={ids().length === 0 && storageFailure()}>
        {(failure) => (
          <div class="no-print">
            <Notice tone="error">
              <p>
                <strong>Adjutant cannot save.</strong> {failure().message} Look-ups still work.
              </p>
            </Notice>
          </div>
        )}
      </Show>
      <For each={ids().filter((id) => !onScreen().includes(id))}>{(id) => <Unsaved id={id} />}</For>
    </>
  );
}
