import { createMemo, Index, Show, type JSX } from 'solid-js';
import { groupBy } from '../../../kernel/lists.ts';
import type { Effect } from '../../../ocs/arrivals/order.ts';
import { countersText, orderHeading } from '../../../ocs/arrivals/words.ts';
import { dayText, monthText, turnText } from '../../../ocs/calendar.ts';
import type { Forecast } from '../../../ocs/forecast/forecast.ts';
import { ordersAhead, type TurnOrders } from '../../../ocs/forecast/timeline.ts';
import { changeText } from '../../../ocs/forecast/words.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Icon, type IconName } from '../../parts/Icon.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';
import { Unbroken } from '../../parts/Unbroken.tsx';
import { Staged } from './Staged.tsx';
import { TimelineChart } from './TimelineChart.tsx';

const ICONS: Partial<Record<Effect, IconName>> = {
  arrive: 'in',
  remove: 'out',
  exchange: 'swap',
  'pool-add': 'box',
  'pool-release': 'box',
};

function Orders(props: { turns: readonly TurnOrders[] }): JSX.Element {
  const game = useGame();
  return (
    <ul class="list plan-dated">
      <Index each={props.turns}>
        {(turn) => (
          <li>
            <b>{dayText(turn().turn)}</b>
            <div class="stack tight">
              <Index each={turn().orders}>
                {(order) => (
                  <p class={`plan-order ${order().effect}`}>
                    <Icon name={ICONS[order().effect] ?? 'ask'} />
                    <span>
                      <b>{orderHeading(game, order())}:</b> <Unbroken text={countersText(order().counters)} />
                    </span>
                  </p>
                )}
              </Index>
            </div>
          </li>
        )}
      </Index>
    </ul>
  );
}

export function TimelineView(props: { forecast: Forecast }): JSX.Element {
  const game = useGame();
  const turns = createMemo(() => ordersAhead(game, props.forecast.plan));
  const months = createMemo(() => {
    const busy = turns().filter(({ orders }) => orders.length > 0);
    return [...groupBy(busy, ({ turn }) => monthText(turn))];
  });
  const hasLevels = (): boolean =>
    props.forecast.timeline.turns.some(
      ({ status, caps }) => status !== null || caps.rail.some(({ cap }) => cap !== null),
    );
  const steady = (): string =>
    hasLevels()
      ? 'Status and rail stay the same on these turns.'
      : `We have no ${props.forecast.plan.side.name} supply status or rail cap.`;
  const nothing = (): string =>
    props.forecast.timeline.hasSchedule
      ? 'Nothing arrives or leaves on these turns.'
      : `We have no ${props.forecast.plan.side.name} order of arrival: use your booklet.`;
  return (
    <div class="columns">
      <Section title="Supply status and rail">
        <Staged>
          <TimelineChart forecast={props.forecast} orders={turns()} />
          <Show when={props.forecast.timeline.changes.length > 0} fallback={<p class="muted">{steady()}</p>}>
            <ul class="list">
              <Index each={props.forecast.timeline.changes}>
                {(change) => (
                  <li>
                    <b>{turnText(change().turn)}</b>{' '}
                    <Show when={change().falls}>
                      <span class="badge warn">drop</span>
                    </Show>
                    <p>{changeText(game, props.forecast.plan.side, change())}</p>
                  </li>
                )}
              </Index>
            </ul>
          </Show>
        </Staged>
      </Section>
      <Staged>
        <Section title="Arrivals and withdrawals">
          <div>
            <Index each={months()} fallback={<p class="muted">{nothing()}</p>}>
              {(month, i) => (
                <Disclosure summary={month()[0]} open={i === 0 || months().length <= 2}>
                  <Orders turns={month()[1]} />
                </Disclosure>
              )}
            </Index>
          </div>
        </Section>
      </Staged>
    </div>
  );
}
