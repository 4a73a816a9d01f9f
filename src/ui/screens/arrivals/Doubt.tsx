import { Show, type JSX } from 'solid-js';
import type { Schedule } from '../../../ocs/arrivals/schedule.ts';

/** The mark on an order of arrival that rests on one source. */
export function Doubt(props: { schedule: Schedule }): JSX.Element {
  return (
    <Show when={props.schedule.confidence === 'single-source'}>
      <small>
        <span class="badge warn">unverified</span> Source: {props.schedule.source}.
      </small>
    </Show>
  );
}
