// The cards of the sheet, and their order on a turn that does not follow the sequence of play.
import { Show, Suspense, type JSX } from 'solid-js';
import { eventsOf, eventsUpTo } from '../../../campaign/state.ts';
import { lazy } from '../../parts/lazy.ts';
import { AdminPhase, sideAcross } from './AdminPhase.tsx';
import { Checklist } from './arrivals/Checklist.tsx';
import { Coming } from './arrivals/Coming.tsx';
import { useSheet } from './context.ts';
import { SideCard } from './SideCard.tsx';

const DueReminders = lazy(() => import('./own/DueReminders.tsx'));
const Trackers = lazy(() => import('./own/Trackers.tsx'));
const TurnRolls = lazy(() => import('./TurnRolls.tsx'));

export function OwnReminders(): JSX.Element {
  const { campaign, record } = useSheet();
  return (
    <Suspense>
      <Show when={eventsUpTo(campaign(), record(), 'reminder').length > 0}>
        <DueReminders />
      </Show>
    </Suspense>
  );
}

/** The part of the admin phase that fills the second column of a wide screen. */
export function Arrivals(): JSX.Element {
  const { record } = useSheet();
  return (
    <>
      <Show when={sideAcross(record())} keyed>
        {(side) => <SideCard side={side} />}
      </Show>
      <Checklist />
      <Coming />
    </>
  );
}

/** The turn's rolls and the player's trackers, once there are any. */
export function Play(): JSX.Element {
  const { campaign, record } = useSheet();
  return (
    <>
      <Suspense>
        <Show when={eventsOf(record(), 'chart').length > 0}>
          <TurnRolls />
        </Show>
      </Suspense>
      <Suspense>
        <Show when={eventsUpTo(campaign(), record(), 'tracker').length > 0}>
          <Trackers />
        </Show>
      </Suspense>
    </>
  );
}

export function PlainSheet(props: { foot: JSX.Element }): JSX.Element {
  return (
    <div class="columns sheet">
      <div class="stack">
        <OwnReminders />
        <AdminPhase />
      </div>
      <div class="stack">
        <Arrivals />
        <Play />
        {props.foot}
      </div>
    </div>
  );
}
