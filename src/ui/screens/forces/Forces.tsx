import { Match, Show, Switch, untrack, type JSX } from 'solid-js';
import { hasPool } from '../../../campaign/forces/tables.ts';
import { hasSchedule, type ScheduledSide } from '../../../ocs/arrivals/owners.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { openCampaign, type LiveCampaign } from '../../game/campaign.ts';
import { sidesShown } from '../../game/my-side.ts';
import { SideSwitch, useChosenSide } from '../../game/side-switch.tsx';
import { WithCampaign } from '../../game/WithCampaign.tsx';
import { Page } from '../../parts/Page.tsx';
import { Tabs, useViews } from '../../parts/Tabs.tsx';
import { UndoButtons } from '../../parts/UndoButtons.tsx';
import { useForces } from './live-forces.ts';
import { Formations } from './Formations.tsx';
import { Pool } from './Pool.tsx';
import { Rebuilds } from './Rebuilds.tsx';
import { Totals } from './Totals.tsx';

const VIEWS = [
  { value: 'pool', label: 'Pool' },
  { value: 'rebuild', label: 'Rebuild' },
  { value: 'formations', label: 'Formations' },
  { value: 'totals', label: 'Totals' },
];

function Views(props: { live: LiveCampaign; side: ScheduledSide }): JSX.Element {
  const forces = untrack(() => useForces(props.live, props.side));
  const views = useViews(hasPool(forces.tables) ? VIEWS : VIEWS.slice(1));
  return (
    <>
      <Tabs label="Forces" {...views} />
      <Switch fallback={<Pool forces={forces} />}>
        <Match when={views.value === 'rebuild'}>
          <Rebuilds forces={forces} />
        </Match>
        <Match when={views.value === 'formations'}>
          <Formations ledger={forces.ledger()} />
        </Match>
        <Match when={views.value === 'totals'}>
          <Totals ledger={forces.ledger()} />
        </Match>
      </Switch>
    </>
  );
}

function Sides(props: { live: LiveCampaign }): JSX.Element {
  const sides = (): ScheduledSide[] => sidesShown(props.live.state().current).filter(hasSchedule);
  const chosen = useChosenSide(sides);
  return (
    <Show
      when={chosen()}
      keyed
      fallback={
        <p class="card muted">
          These records need an order of arrival, and we have none for the sides that you keep.
        </p>
      }
    >
      {(side) => (
        <>
          <SideSwitch sides={sides()} side={side} />
          <Views live={props.live} side={side} />
        </>
      )}
    </Show>
  );
}

export default function Forces(): JSX.Element {
  const lead = (): string | undefined => {
    const current = openCampaign()?.state().current;
    return (
      current &&
      `${current.closed ? 'At the end of' : 'As of'} ${turnText(current.turn)}. These records are optional.`
    );
  };
  return (
    <Page
      title="Forces"
      lead={lead()}
      actions={
        <Show when={openCampaign()} keyed>
          {(live) => <UndoButtons live={live} when={({ turn }) => turnText(turn)} />}
        </Show>
      }
    >
      <WithCampaign>{(live) => <Sides live={live} />}</WithCampaign>
    </Page>
  );
}
