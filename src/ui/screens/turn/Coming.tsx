import { createMemo, Index, Show, type JSX } from 'solid-js';
import { rules } from '../../../data/rules.ts';
import { upcomingWithdrawals } from '../../../ocs/arrivals/outlook.ts';
import { countersText, setsText } from '../../../ocs/arrivals/words.ts';
import { dayText } from '../../../ocs/calendar.ts';
import { Section } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';

const { game, schedule } = rules;
const TURNS_AHEAD = 5;

/** Warns of what must leave soon, so that it is not sent into the line. */
export function Coming(): JSX.Element {
  const { record, turn, editable } = useSheet();
  const orders = createMemo(() => {
    const { maps, last } = record().settings;
    return upcomingWithdrawals(game, schedule, turn(), maps, TURNS_AHEAD).filter(
      (order) => order.turn <= last,
    );
  });
  return (
    <Show when={editable() && orders().length > 0}>
      <Section title={`Leaving in the next ${TURNS_AHEAD} turns`}>
        <ul class="coming">
          <Index each={orders()}>
            {(order) => (
              <li>
                <b>{dayText(order().turn)}</b>
                <span>
                  <span class="muted">
                    {setsText(game, order().sets)}
                    {order().question && ', perhaps'}:
                  </span>{' '}
                  {countersText(order().counters)}
                </span>
              </li>
            )}
          </Index>
        </ul>
      </Section>
    </Show>
  );
}
