import { createMemo, For, Show, type JSX } from 'solid-js';
import type { Forecast } from '../../../ocs/forecast/forecast.ts';
import {
  answersGrid,
  expectedTurnsGrid,
  noWeatherText,
  withoutImpossible,
} from '../../../ocs/forecast/weather-words.ts';
import type { Plan } from '../../../ocs/forecast/plan.ts';
import type { WeatherForecast } from '../../../ocs/forecast/weather.ts';
import { useGame } from '../../game/GameContext.tsx';
import { GridTable } from '../../parts/GridTable.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';
import { Staged } from './Staged.tsx';
import { WeatherChart } from './WeatherChart.tsx';

function Answers(props: { plan: Plan; weather: WeatherForecast }): JSX.Element {
  const game = useGame();
  const shown = createMemo(() => withoutImpossible(props.weather));
  const answers = createMemo(() => answersGrid(game, props.plan, shown().possible));
  return (
    <Section title="Chances" class="plan-answers">
      <Show when={answers().rows.length > 0}>
        <GridTable grid={{ ...answers(), notes: [] }} />
      </Show>
      <small>{shown().text}</small>
      <Disclosure summary="What these rest on">
        <For each={answers().notes}>{(note) => <small>{note}</small>}</For>
      </Disclosure>
      <Staged>
        <Show when={shown().possible.expected.length > 0}>
          <GridTable grid={expectedTurnsGrid(game, shown().possible)} />
        </Show>
      </Staged>
    </Section>
  );
}

export function WeatherView(props: { forecast: Forecast }): JSX.Element {
  const game = useGame();
  return (
    <Show when={props.forecast.weather} fallback={<p class="muted">{noWeatherText(game)}</p>}>
      {(weather) => (
        <div class="columns">
          <Section title="Weather, turn by turn">
            <Staged>
              <WeatherChart plan={props.forecast.plan} weather={weather()} />
            </Staged>
          </Section>
          <Staged>
            <Answers plan={props.forecast.plan} weather={weather()} />
          </Staged>
        </div>
      )}
    </Show>
  );
}
