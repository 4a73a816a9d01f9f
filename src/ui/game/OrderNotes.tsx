import { Index, Show, type JSX } from 'solid-js';
import type { ScheduledOrder } from '../../ocs/arrivals/order.ts';
import { placementText, warningText } from '../../ocs/arrivals/words.ts';
import { Icon, type IconName } from '../parts/Icon.tsx';
import { Notice } from '../parts/Page.tsx';
import { useGame } from './GameContext.tsx';
import './counters.css';

const EFFECT_ICONS: Readonly<Record<ScheduledOrder['effect'], IconName>> = {
  arrive: 'in',
  remove: 'out',
  transfer: 'right',
  exchange: 'swap',
  'pool-add': 'download',
  'pool-release': 'upload',
  decide: 'ask',
  'check-scenario': 'book',
  ignored: 'minus',
};

/** An effect's heading. Arriving and leaving differ in icon and word, and not only in colour. */
export function EffectHeading(props: {
  effect: ScheduledOrder['effect'];
  children: JSX.Element;
}): JSX.Element {
  return (
    <h3 class={`effect effect-${props.effect}`}>
      <Icon name={EFFECT_ICONS[props.effect]} />
      <span>{props.children}</span>
    </h3>
  );
}

/** Where an order's counters go, and what to watch for. */
export function OrderNotes(props: { order: ScheduledOrder }): JSX.Element {
  const game = useGame();
  return (
    <>
      <Show when={props.order.place}>
        {(place) => <p class="order-place">{placementText(game, place())}</p>}
      </Show>
      <Show when={props.order.entry.note}>{(note) => <p class="order-place user-text">{note()}</p>}</Show>
      <Show when={props.order.warnings.length > 0}>
        <Notice tone="warn">
          <Index each={props.order.warnings}>
            {(warning) => <p>{warningText(props.order, warning())}</p>}
          </Index>
        </Notice>
      </Show>
    </>
  );
}
