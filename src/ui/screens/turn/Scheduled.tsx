import { Show, type JSX } from 'solid-js';
import { pointsArriving } from '../../../campaign/checklist.ts';
import { scheduledText } from '../../../campaign/words.ts';
import { rules } from '../../../data/rules.ts';
import type { Side } from '../../../ocs/side.ts';
import { Unbroken } from '../../game/Unbroken.tsx';
import { useSheet } from './context.ts';

/** The points of these kinds that the order of arrival brings on top of a roll. */
export function Scheduled(props: { side: Side; kinds: readonly string[] }): JSX.Element {
  const { campaign, record } = useSheet();
  return (
    <Show
      when={
        props.side === rules.sides[0] &&
        scheduledText(rules, pointsArriving(campaign(), record()), props.kinds)
      }
    >
      {(text) => (
        <p>
          Also scheduled:{' '}
          <b>
            <Unbroken text={text()} />
          </b>
        </p>
      )}
    </Show>
  );
}
