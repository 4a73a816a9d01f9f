import { For, Show, type JSX } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import { plural } from '../../kernel/text.ts';
import { Later } from './Later.tsx';
import { lazy } from './lazy.ts';
import { Notice } from './Page.tsx';
import { storageFailure, unsavedWork } from './stored-journals.ts';

export const UnsavedActions = lazy(() => import('./UnsavedActions.tsx'));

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

/** Says on every screen that steps are not saved, or that nothing can be. */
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
      <For each={ids()}>{(id) => <Unsaved id={id} />}</For>
    </>
  );
}
