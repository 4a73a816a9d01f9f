import { For, Show, type JSX } from 'solid-js';
import type { Forecast } from '../../../ocs/forecast/forecast.ts';
import { answersGrid, expectedTurnsGrid, noWeatherText } from '../../../ocs/forecast/weather-words.ts';
import { useGame } from '../../game/GameContext.tsx';
import { GridTable } from '../../parts/GridTable.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';
import { WeatherChart } from './WeatherChart.tsx';

export function WeatherView(props: { forecast: Forecast }): JSX.Element {
  const game = useGame();
  return (
    <Show when={props.forecast.weather} fallback={<p class="muted">{noWeatherText(game)}</p>}>
      {(weather) => (
        <div class="columns">
          <Section title="Weather, turn by turn">
            <WeatherChart plan={props.forecast.plan} weather={weather()} />
          </Section>
          <Section title="Chances" class="plan-answers">
            <GridTable grid={{ ...answersGrid(game, props.forecast.plan, weather()), notes: [] }} />
            <Disclosure summary="What these rest on">
              <For each={answersGrid(game, props.forecast.plan, weather()).notes}>
                {(note) => <small>{note}</small>}
              </For>
            </Disclosure>
            <GridTable grid={expectedTurnsGrid(game, weather())} />
          </Section>
        </div>
      )}
    </Show>
  );
}
