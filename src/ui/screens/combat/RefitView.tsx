import { For, Show, type JSX } from 'solid-js';
import { capacityText, HALF_REFIT_DOUBT, refitGrid } from '../../../ocs/charts/refit-words.ts';
import { useCharts } from '../../game/charts.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Readings } from '../../game/Readings.tsx';
import { createWeather } from '../../game/weather-picker/create-weather.ts';
import { WeatherPicker } from '../../game/weather-picker/WeatherPicker.tsx';
import { GridTable } from '../../parts/GridTable.tsx';
import { Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { Doubts } from './Doubts.tsx';

export function RefitView(): JSX.Element {
  const { airBaseTable } = useCharts();
  const weather = createWeather(useQuery());
  const grid = refitGrid(airBaseTable, useGame().weather.grounds);
  const halved = (): boolean => weather().ground.halfRefit;
  return (
    <div class="columns">
      <Section title={`Aircraft refitted for ${airBaseTable.refitCost}T`} class="combat-weather">
        <dl class="combat-key">
          <For each={airBaseTable.bases}>
            {(base) => (
              <div>
                <dt>{base.name}</dt>
                <dd>{capacityText(base, weather().ground)}</dd>
              </div>
            )}
          </For>
        </dl>
        <WeatherPicker shown={weather()} />
        <Show when={halved()}>
          <Doubts doubts={[HALF_REFIT_DOUBT]} />
          <Readings numbers={weather().ground.refitReadings} />
        </Show>
      </Section>
      <Section title={grid.title}>
        <GridTable grid={grid} lit={{ column: grid.columns[Number(halved())] }} />
      </Section>
    </div>
  );
}
