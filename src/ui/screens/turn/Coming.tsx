import { createMemo, For, Show, type JSX } from 'solid-js';
import { rules } from '../../../data/rules.ts';
import { sameJson } from '../../../kernel/hash.ts';
import { groupBy } from '../../../kernel/lists.ts';
import type { Order } from '../../../ocs/arrivals/order.ts';
import { upcomingWithdrawals } from '../../../ocs/arrivals/outlook.ts';
import { countersText, setsText } from '../../../ocs/arrivals/words.ts';
import { dayText } from '../../../ocs/calendar.ts';
import { Unbroken } from '../../game/Unbroken.tsx';
import { Section } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';

const { game, schedule } = rules;
const TURNS_AHEAD = 5;

function placeText({ sets, question, reason }: Order): string {
  // A conversion or a reorganisation asks how it went, not whether it happens.
  const certain =
    !question || (['convert', 'reorganise'].includes(question.kind) && reason !== 'partial-removal');
  return setsText(game, sets) + (certain ? '' : ', perhaps');
}

/** Warns of what must leave soon, so that it is not sent into the line. */
export function Coming(): JSX.Element {
  const { record, turn, editable } = useSheet();
  const settings = createMemo(() => record().settings, undefined, { equals: sameJson });
  const turns = createMemo(() => {
    const { maps, last } = settings();
    const orders = upcomingWithdrawals(game, schedule, turn(), maps, TURNS_AHEAD);
    return [...groupBy(orders, (order) => order.turn)]
      .filter(([when]) => when <= last)
      .map(([when, due]) => ({ when, places: [...groupBy(due, placeText)] }));
  });
  return (
    <Show when={editable() && turns().length > 0}>
      <Section title={`Leaving in the next ${TURNS_AHEAD} turns`}>
        <ul class="coming">
          <For each={turns()}>
            {({ when, places }) => (
              <li>
                <b>{dayText(when)}</b>
                <div>
                  <For each={places}>
                    {([place, orders]) => (
                      <p>
                        <span class="muted">{place}:</span>{' '}
                        <Unbroken text={countersText(orders.flatMap(({ counters }) => counters))} />
                      </p>
                    )}
                  </For>
                </div>
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
