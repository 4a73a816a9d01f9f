import type { JSX } from 'solid-js';
import { game } from '../../../data/game.table.ts';
import type { Forecast } from '../../../ocs/forecast/forecast.ts';
import { answersGrid, expectedTurnsGrid } from '../../../ocs/forecast/weather-words.ts';
import { GridTable } from '../../parts/GridTable.tsx';
import { Section } from '../../parts/Page.tsx';
import { WeatherChart } from './WeatherChart.tsx';

export function WeatherView(props: { forecast: Forecast }): JSX.Element {
  return (
    <div class="columns">
      <Section title="Weather, turn by turn">
        <WeatherChart forecast={props.forecast} />
      </Section>
      <Section title="Chances" class="plan-answers">
        <GridTable grid={answersGrid(game, props.forecast)} />
        <GridTable grid={expectedTurnsGrid(game, props.forecast)} />
      </Section>
    </div>
  );
}
