import { createMemo, For, Match, Show, Switch, type JSX } from 'solid-js';
import { planFor, type Premises } from '../../../campaign/forecast/plan.ts';
import { forecast } from '../../../ocs/forecast/forecast.ts';
import { forecastCautions, stepDateText, stepText } from '../../../ocs/forecast/words.ts';
import { isOpening, openCampaign } from '../../game/campaign.ts';
import { useGame } from '../../game/GameContext.tsx';
import { WithSchedule } from '../../game/WithSchedule.tsx';
import { attempt } from '../../parts/attempt.ts';
import { Notice, Page } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { Tabs } from '../../parts/Tabs.tsx';
import { Controls, ResetButton } from './Controls.tsx';
import { LuckView } from './LuckView.tsx';
import { readPremises } from './premises.ts';
import { SupplyView } from './SupplyView.tsx';
import { TimelineView } from './TimelineView.tsx';
import { WeatherView } from './WeatherView.tsx';
import { WhatIfView } from './WhatIfView.tsx';
import './plan.css';

const VIEWS = [
  { value: 'weather', label: 'Weather' },
  { value: 'supply', label: 'Supply' },
  { value: 'timeline', label: 'Timeline' },
  { value: 'what-if', label: 'What if' },
  { value: 'luck', label: 'Luck' },
];

function Ahead(props: { premises: Premises; view: string }): JSX.Element {
  const game = useGame();
  const ahead = createMemo(() => forecast(game, planFor(game, props.premises)));
  return (
    <>
      <Controls premises={props.premises} plan={ahead().plan} />
      <Show when={ahead().timeline.nextFall}>
        {(step) => (
          <Notice tone="warn">
            <p>
              <b>Next drop: {stepDateText(step())}.</b> {stepText(game, props.premises.side, step())}
            </p>
          </Notice>
        )}
      </Show>
      <For each={forecastCautions(game, ahead().plan)}>{(caution) => <Notice>{caution}</Notice>}</For>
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
    </>
  );
}

function Views(): JSX.Element {
  const game = useGame();
  const query = useQuery();
  const view = (): string => VIEWS.find(({ value }) => value === query.get('view'))?.value ?? 'weather';
  const premises = createMemo(() => attempt(() => readPremises(game, query, openCampaign()?.state())));
  return (
    <Page
      title="Plan"
      actions={
        <div class="plan-tabs">
          <Tabs
            label="Plan views"
            options={VIEWS}
            value={view()}
            onChange={(next) => query.set({ view: next })}
          />
        </div>
      }
    >
      <Show when={!isOpening()}>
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
            <Show when={view() !== 'luck'} fallback={<LuckView side={read().side} />}>
              <Ahead premises={read()} view={view()} />
            </Show>
          )}
        </Show>
      </Show>
    </Page>
  );
}

/** Any side can be planned for, kept or not. */
export default function Plan(): JSX.Element {
  const { sides } = useGame();
  return (
    <WithSchedule side={sides.find(({ scheduleApart }) => scheduleApart) ?? sides[0]}>
      {() => <Views />}
    </WithSchedule>
  );
}
