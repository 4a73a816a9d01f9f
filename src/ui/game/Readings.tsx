import { createSignal, For, Show, type JSX } from 'solid-js';
import type { Reading } from '../../ocs/readings/readings.ts';
import { Disclosure } from '../parts/Page.tsx';
import { useGame } from './GameContext.tsx';
import { referenceOf } from './games.ts';

/** More than this are folded away. */
const ON_SHOW = 2;

/** Links, by their subjects, to the readings of the booklet that a result leaned on. */
export function Readings(props: { numbers: readonly number[] }): JSX.Element {
  // Not a resource, which would blank the whole screen or dialog while the subjects load.
  const [readings, setReadings] = createSignal<readonly Reading[]>([]);
  Promise.resolve(referenceOf(useGame())).then(
    (reference) => setReadings(reference.readings),
    () => undefined,
  );
  const subject = (number: number): string =>
    readings().find((one) => one.number === number)?.title ?? `Reading ${number}`;
  const Links = (): JSX.Element => (
    <For each={props.numbers}>
      {(number) => <a href={`#/tables/readings?n=${number}`}>{subject(number)}</a>}
    </For>
  );
  return (
    <Show when={props.numbers.length > 0}>
      <small class="readings no-print">
        <Show
          when={props.numbers.length > ON_SHOW}
          fallback={
            <>
              How we read: <Links />
            </>
          }
        >
          <Disclosure summary={`How we read ${props.numbers.length} doubtful places`}>
            <span class="readings">
              <Links />
            </span>
          </Disclosure>
        </Show>
      </small>
    </Show>
  );
}
