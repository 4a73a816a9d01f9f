import { Show, type JSX } from 'solid-js';
import { useGame } from '../GameContext.tsx';
import { lookUpDefaults } from '../defaults.ts';
import { optionsOf, Segmented } from '../../parts/Choice.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Notice } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { rememberGround, rememberZone } from './remembered.ts';
import type { WeatherShown } from './weather-shown.ts';
import './weather-picker.css';

export function WeatherPicker(props: { shown: WeatherShown }): JSX.Element {
  const query = useQuery();
  const game = useGame();
  return (
    <Show when={game.weather.grounds.length > 1}>
      <div class="weather-picker">
        <Show when={props.shown.error}>{(error) => <Notice tone="error">{error()}</Notice>}</Show>
        <div class="weather-picker-grounds no-print">
          <Segmented
            label="Weather"
            hideLabel
            options={optionsOf(game.weather.grounds)}
            value={props.shown.ground.id}
            onChange={(weather) => {
              if (!lookUpDefaults(game).fromCampaign) rememberGround(weather);
              query.set({ weather });
            }}
          />
        </div>
        <Show when={props.shown.zones.length > 0}>
          <div class="no-print">
            <Segmented
              label="The campaign’s weather"
              hideLabel
              options={props.shown.zones}
              value={props.shown.zone}
              onChange={(zone) => {
                rememberZone(zone);
                query.set({ zone, weather: undefined });
              }}
            />
          </div>
        </Show>
        <p class="weather-picker-source" classList={{ doubtful: props.shown.doubtful }} aria-live="polite">
          <Show when={props.shown.doubtful}>
            <Icon name="warn" />
          </Show>
          {props.shown.source}
        </p>
      </div>
    </Show>
  );
}
