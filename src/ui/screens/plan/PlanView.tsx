import { createMemo, For, Match, Show, Suspense, Switch, type JSX } from 'solid-js';
import { planFor, type Premises } from '../../../campaign/forecast/plan.ts';
import { forecast, type Forecast } from '../../../ocs/forecast/forecast.ts';
import { forecastCautions, changeDateText, changeText } from '../../../ocs/forecast/words.ts';
import { openCampaign } from '../../game/campaign.ts';
import { useGame } from '../../game/GameContext.tsx';
import { WithSchedule } from '../../game/WithSchedule.tsx';
import { attempt } from '../../parts/attempt.ts';
import { lazy } from '../../parts/lazy.ts';
import { Notice } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { Controls, ResetButton } from './Controls.tsx';
import { readPremises } from './premises.ts';
import { Staged } from './Staged.tsx';
import { SupplyView } from './SupplyView.tsx';
import { TimelineView } from './TimelineView.tsx';
import { WeatherView } from './WeatherView.tsx';

const WhatIfView = lazy(() => import('./WhatIfView.tsx'));
const LuckView = lazy(() => import('./LuckView.tsx'));

function Warnings(props: { forecast: Forecast }): JSX.Element {
  const game = useGame();
  return (
    <>
      <Show when={props.forecast.timeline.nextFall}>
        {(change) => (
          <Notice tone="warn">
            <p>
              <b>Next drop: {changeDateText(change())}.</b>{' '}
              {changeText(game, props.forecast.plan.side, change())}
            </p>
          </Notice>
        )}
      </Show>
      <For each={forecastCautions(game, props.forecast.plan)}>{(caution) => <Notice>{caution}</Notice>}</For>
    </>
  );
}

function Ahead(props: { premises: Premises; view: string }): JSX.Element {
  const game = useGame();
  const ahead = createMemo(() => forecast(game, planFor(game, props.premises)));
  return (
    <>
      <Staged>
        <Controls premises={props.premises} plan={ahead().plan} />
      </Staged>
      <Staged>
        <Warnings forecast={ahead()} />
      </Staged>
      <Staged>
        <Suspense>
          <Switch fallback={<WeatherView forecast={ahead()} />}>
            <Match when={props.view === 'supply'}>
              <SupplyView forecast={ahead()} />
            </Match>
            <Match when={props.view === 'timeline'}>
              <TimelineView forecast={ahead()} />
            </Match>
            <Match when={props.view === 'what-if'}>
              <WhatIfView premises={props.premises} />
            </Match>
          </Switch>
        </Suspense>
      </Staged>
    </>
  );
}

function Chosen(props: { view: string }): JSX.Element {
  const game = useGame();
  const query = useQuery();
  const premises = createMemo(() => attempt(() => readPremises(game, query, openCampaign()?.state())));
  return (
    <Show
      when={premises().value}
      fallback={
        <Notice tone="error">
          <p>{premises().error}</p>
          <div class="row">
            <ResetButton />
          </div>
        </Notice>
      }
    >
      {(read) => (
        <Show
          when={props.view !== 'luck'}
          fallback={
            <Suspense>
              <LuckView side={read().side} />
            </Suspense>
          }
        >
          <Ahead premises={read()} view={props.view} />
        </Show>
      )}
    </Show>
  );
}

/** Any side can be planned for, kept or not. */
export default function PlanView(props: { view: string }): JSX.Element {
  const { sides } = useGame();
  return (
    <WithSchedule side={sides.find(({ scheduleApart }) => scheduleApart) ?? sides[0]}>
      {() => (
        <Staged>
          <Chosen view={props.view} />
        </Staged>
      )}
    </WithSchedule>
  );
}
