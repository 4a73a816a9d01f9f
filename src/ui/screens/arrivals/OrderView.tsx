import { Show, type JSX } from 'solid-js';
import { nameKey, type Unit } from '../../../ocs/arrivals/counters.ts';
import type { ScheduledOrder } from '../../../ocs/arrivals/order.ts';
import { whyText } from '../../../ocs/arrivals/unit-words.ts';
import { adviceText, orderHeading, questionText } from '../../../ocs/arrivals/words.ts';
import { CorrectArrivalsLink } from '../../game/corrections/CorrectArrivalsLink.tsx';
import { CounterFace } from '../../game/Counter.tsx';
import { CounterTray } from '../../game/CounterTray.tsx';
import { useGame } from '../../game/GameContext.tsx';
import { EffectHeading, OrderNotes } from '../../game/OrderNotes.tsx';
import { Readings } from '../../game/Readings.tsx';
import { Disclosure } from '../../parts/Page.tsx';
import type { Inputs } from './inputs.ts';

/** A counter that opens its page. */
function CounterLink(props: { unit: Unit; name: string; count?: number; inputs: Inputs }): JSX.Element {
  return (
    <a class="arrivals-counter" href={props.inputs.href({ unit: props.unit.unit })} aria-label={props.name}>
      <CounterFace unit={props.unit} count={props.count} />
    </a>
  );
}

/** A group's title, which opens the formation's page if the group is one. */
function GroupTitle(props: { title: string; formation?: string; inputs: Inputs }): JSX.Element {
  return (
    <Show when={props.formation} fallback={<span class="tray-title">{props.title}</span>}>
      {(formation) => (
        <a class="tray-title" href={props.inputs.href({ unit: nameKey(formation()) })}>
          {props.title}
        </a>
      )}
    </Show>
  );
}

/** One order: what it does, to which counters, and why. */
export function OrderView(props: { order: ScheduledOrder; inputs: Inputs }): JSX.Element {
  const game = useGame();
  const advice = (): string | undefined => adviceText(game, props.order);
  return (
    <div class="arrivals-order stack tight">
      <div class="row spread">
        <EffectHeading effect={props.order.effect}>{orderHeading(game, props.order)}</EffectHeading>
        <div class="row">
          <Readings numbers={props.order.readings} />
          <CorrectArrivalsLink
            class="quiet"
            label={`Correct: ${orderHeading(game, props.order)}`}
            to={{ side: props.inputs.side.id, entry: props.order.entry.id }}
          />
        </div>
      </div>
      <p class="arrivals-why muted">{whyText(game, props.order)}</p>
      <OrderNotes order={props.order} />
      <CounterTray
        counters={props.order.counters}
        stack={(own) => (
          <CounterLink
            unit={own.stack.first}
            name={own.stack.name}
            count={own.stack.ids.length}
            inputs={props.inputs}
          />
        )}
        title={(own) => <GroupTitle title={own.title} formation={own.formation} inputs={props.inputs} />}
      />
      <Show when={props.order.question}>
        <p>{questionText(game, props.order)}</p>
      </Show>
      <Show when={advice()}>
        <div class="arrivals-why no-print">
          <Disclosure summary={props.order.effect === 'remove' ? 'How to remove' : 'How to exchange'}>
            <p>{advice()}</p>
          </Disclosure>
        </div>
      </Show>
    </div>
  );
}
