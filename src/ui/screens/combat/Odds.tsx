import { Index, Show, type JSX } from 'solid-js';
import type { Sheet } from '../../../ocs/charts/sheet.ts';
import { Chances } from '../../parts/Working.tsx';

/** As much of a sheet as is known so far. */
export type Preview = Pick<Sheet, 'headline' | 'details'> &
  Partial<Pick<Sheet, 'key' | 'warning' | 'doubts'>>;

/** The column and the exact chances, or what is still to be entered. */
export function Odds(props: { shown: Preview | undefined; waiting: string | undefined }): JSX.Element {
  return (
    <section class="combat-summary" aria-label="Odds" aria-live="polite">
      <Show when={props.shown}>
        {(shown) => (
          <>
            <div class="combat-headline">
              <strong>{shown().headline}</strong>
              <div>
                <Index each={shown().details}>{(detail) => <p>{detail()}</p>}</Index>
              </div>
            </div>
            <Chances class="combat-key" chances={shown().key ?? []} />
            <p class="desk-warning">{shown().warning}</p>
          </>
        )}
      </Show>
      <p class="combat-waiting">{props.waiting}</p>
    </section>
  );
}
