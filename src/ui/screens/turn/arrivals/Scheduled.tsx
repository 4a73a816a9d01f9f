import { Show, type JSX } from 'solid-js';
import { pointsArriving } from '../../../../campaign/arrivals/checklist.ts';
import { scheduledText } from '../../../../campaign/arrivals/points-words.ts';
import type { Side } from '../../../../ocs/side.ts';
import { Unbroken } from '../../../parts/Unbroken.tsx';
import { useSheet } from '../context.ts';

/** The points of these kinds that the order of arrival brings on top of a roll. */
export function Scheduled(props: { side: Side; kinds: readonly string[] }): JSX.Element {
  const { campaign, record } = useSheet();
  return (
    <Show when={scheduledText(record().game, pointsArriving(campaign(), record(), props.side), props.kinds)}>
      {(text) => (
        <p class="step-note">
          Also scheduled:{' '}
          <b>
            <Unbroken text={text()} />
          </b>
        </p>
      )}
    </Show>
  );
}
