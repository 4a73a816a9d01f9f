import { createMemo, For, Show, type JSX } from 'solid-js';
import { isNamed } from '../../../../campaign/words.ts';
import { sameJson } from '../../../../kernel/hash.ts';
import { groupBy } from '../../../../kernel/lists.ts';
import type { Order } from '../../../../ocs/arrivals/order.ts';
import { upcomingWithdrawals } from '../../../../ocs/arrivals/outlook.ts';
import { hasSchedule, type ScheduledSide } from '../../../../ocs/arrivals/owners.ts';
import { countersText, setsText } from '../../../../ocs/arrivals/words.ts';
import { dayText } from '../../../../ocs/calendar.ts';
import type { Game } from '../../../../ocs/game.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { sidesShown } from '../../../game/my-side.ts';
import { Unbroken } from '../../../parts/Unbroken.tsx';
import { Section } from '../../../parts/Page.tsx';
import { useSheet } from '../context.ts';

const TURNS_AHEAD = 5;

function placeText(game: Game, { sets, question, reason }: Order): string {
  // A conversion or a reorganisation asks how it went, not whether it happens.
  const certain =
    !question || (['convert', 'reorganise'].includes(question.kind) && reason !== 'partial-removal');
  return [game.mapSets.length > 1 && setsText(game, sets), !certain && 'perhaps'].filter(Boolean).join(', ');
}

function Leaving(props: { side: ScheduledSide }): JSX.Element {
  const game = useGame();
  const { record, turn, editable } = useSheet();
  const settings = createMemo(() => record().settings, undefined, { equals: sameJson });
  const turns = createMemo(() => {
    const { maps, last } = settings();
    const orders = upcomingWithdrawals(game, props.side.schedule, turn(), maps, TURNS_AHEAD);
    return [...groupBy(orders, (order) => order.turn)]
      .filter(([when]) => when <= last)
      .map(([when, due]) => ({ when, places: [...groupBy(due, (order) => placeText(game, order))] }));
  });
  return (
    <Show when={editable() && turns().length > 0}>
      <Section
        class="leaving"
        title={`${isNamed(game, props.side) ? `${props.side.name} units leaving` : 'Leaving'} in the next ${TURNS_AHEAD} turns`}
      >
        <ul class="coming">
          <For each={turns()}>
            {({ when, places }) => (
              <li>
                <b>{dayText(when)}</b>
                <div>
                  <For each={places}>
                    {([place, orders]) => (
                      <p>
                        <span class="muted">{place && `${place}:`}</span>{' '}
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

/** Warns of what must leave soon, so that it is not sent into the line. */
export function Coming(): JSX.Element {
  const { record } = useSheet();
  return <For each={sidesShown(record()).filter(hasSchedule)}>{(side) => <Leaving side={side} />}</For>;
}
