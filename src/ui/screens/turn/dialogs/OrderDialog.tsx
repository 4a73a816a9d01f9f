import { For, Show, Suspense, untrack, type JSX } from 'solid-js';
import {
  isApplied,
  overrulesFor,
  ruleOnOrder,
  tickCounters,
  type Item,
  type Ruling,
} from '../../../../campaign/arrivals/checklist.ts';
import type { CampaignCommand } from '../../../../campaign/state.ts';
import {
  adviceText,
  countersText,
  EFFECT_NAMES,
  entryHeading,
  reasonText,
} from '../../../../ocs/arrivals/words.ts';
import { turnText } from '../../../../ocs/calendar.ts';
import type { Side } from '../../../../ocs/side.ts';
import { CorrectArrivalsLink } from '../../../game/corrections/CorrectArrivalsLink.tsx';
import { useGame } from '../../../game/GameContext.tsx';
import { Readings } from '../../../game/Readings.tsx';
import { lazy } from '../../../parts/lazy.ts';
import { Unbroken } from '../../../parts/Unbroken.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { Disclosure } from '../../../parts/Page.tsx';
import { useSheet } from '../context.ts';

const WhatLeft = lazy(() => import('../../forces/sheet/WhatLeft.tsx'));

function rulingsFor(item: Item): { label: string; ruling: Ruling }[] {
  const { scheduled, mark } = item;
  const leftAside = ['ignored', 'check-scenario'].includes(scheduled.effect) || mark === 'set-up';
  const effects = mark === 'set-up' ? [scheduled.effect] : overrulesFor(scheduled);
  const offers: [boolean, string, Ruling][] = [
    [
      mark === 'skipped' || mark === 'done',
      scheduled.question ? 'Ask me again' : 'Back to the schedule',
      { mark: 'open' },
    ],
    ...effects.map((effect): [boolean, string, Ruling] => [
      leftAside && mark !== 'done',
      `Apply it anyway: ${EFFECT_NAMES[effect].toLowerCase()}`,
      { effect },
    ]),
    [
      mark === 'open' && scheduled.effect !== 'ignored' && !scheduled.question,
      'Leave it for later',
      { mark: 'later' },
    ],
    [
      (mark === 'open' || mark === 'later') && scheduled.effect !== 'ignored',
      scheduled.question ? 'Dismiss it' : 'Skip it',
      { mark: 'skipped' },
    ],
  ];
  return offers.filter(([offered]) => offered).map(([, label, ruling]) => ({ label, ruling }));
}

/** Why an entry applies or not, and what the player can do about it. */
export default function OrderDialog(props: { side: Side; item: Item; onClose: () => void }): JSX.Element {
  const game = useGame();
  const { turn, editable, act } = useSheet();
  const item = untrack(() => props.item);
  const { order, scheduled } = item;
  const choose = (command: CampaignCommand): void => {
    act(command);
    props.onClose();
  };
  return (
    <Dialog title={entryHeading(game, order.entry)} onClose={props.onClose}>
      <p>
        <b>{turnText(order.turn)}:</b> <Unbroken text={countersText(order.counters)} />
      </p>
      <p>{reasonText(game, scheduled)}</p>
      <p>{adviceText(game, order)}</p>
      <Readings numbers={order.readings} />
      <Show when={editable()}>
        <Show when={isApplied(item)}>
          <button
            type="button"
            onClick={() =>
              choose(
                tickCounters(
                  turn(),
                  order.counters.map(({ id }) => id),
                  true,
                ),
              )
            }
          >
            Tick all
          </button>
        </Show>
        <For each={rulingsFor(item)}>
          {({ label, ruling }) => (
            <button type="button" onClick={() => choose(ruleOnOrder(turn(), order.id, ruling))}>
              {label}
            </button>
          )}
        </For>
        <Show when={isApplied(item) && order.effect === 'remove' && order.counters.some(({ all }) => !all)}>
          <Disclosure summary="Record a substitute or a shortfall">
            <Suspense>
              <WhatLeft side={props.side} order={order} />
            </Suspense>
          </Disclosure>
        </Show>
        <div class="row">
          <CorrectArrivalsLink
            class="quiet"
            to={{ side: props.side.id, entry: order.entry.id, from: 'sheet' }}
          >
            Correct this entry
          </CorrectArrivalsLink>
          <CorrectArrivalsLink class="quiet" to={{ side: props.side.id, date: turn(), from: 'sheet' }}>
            Add an entry
          </CorrectArrivalsLink>
        </div>
        <small>Next turn counts it as done, unless it is a question or left for later.</small>
      </Show>
    </Dialog>
  );
}
