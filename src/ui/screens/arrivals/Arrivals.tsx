import { createMemo, Match, Show, Switch, untrack, type JSX } from 'solid-js';
import { hasArrivals, hasSchedule, type ScheduledSide } from '../../../ocs/arrivals/owners.ts';
import { CorrectArrivalsLink } from '../../game/corrections/CorrectArrivalsLink.tsx';
import { useGame } from '../../game/GameContext.tsx';
import { useChosenSide } from '../../game/side-switch.tsx';
import { WithSchedule } from '../../game/WithSchedule.tsx';
import { Page } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { useInputs } from './inputs.ts';
import { PullSheetView } from './PullSheetView.tsx';
import { TurnsView } from './TurnsView.tsx';
import { UnitView } from './UnitView.tsx';
import './arrivals.css';

function SideArrivals(props: { side: ScheduledSide }): JSX.Element {
  const query = useQuery();
  const inputs = untrack(() => useInputs(props.side));
  const unit = createMemo(() => query.get('unit'));
  return (
    <Switch fallback={<TurnsView inputs={inputs} />}>
      <Match when={unit()} keyed>
        {(name) => <UnitView name={name} inputs={inputs} />}
      </Match>
      <Match when={query.get('view') === 'pull-sheet'}>
        <PullSheetView inputs={inputs} />
      </Match>
    </Switch>
  );
}

export default function Arrivals(): JSX.Element {
  const game = useGame();
  const chosen = useChosenSide(() => game.sides.filter(hasArrivals));
  return (
    <Show
      when={chosen()}
      keyed
      fallback={
        <Page title="Arrivals">
          <p class="card muted">
            We have no order of arrival for {game.name}. Use the printed one, or paste it into a campaign.
          </p>
          <CorrectArrivalsLink to={{ side: game.sides[0].id }}>Paste an order of arrival</CorrectArrivalsLink>
        </Page>
      }
    >
      {(wanted) => (
        <WithSchedule side={wanted}>
          {(side) => hasSchedule(side) && <SideArrivals side={side} />}
        </WithSchedule>
      )}
    </Show>
  );
}
