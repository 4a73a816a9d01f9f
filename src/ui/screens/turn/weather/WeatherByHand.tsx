import { For, Show, type JSX } from 'solid-js';
import { weatherOf } from '../../../../campaign/state.ts';
import { latestWeather, overruleWeather } from '../../../../campaign/weather/weather.ts';
import { zonesText } from '../../../../campaign/words.ts';
import { capitalised } from '../../../../kernel/text.ts';
import { PARTS, statesOf, type Conditions } from '../../../../ocs/weather/weather.ts';
import { conditionsText } from '../../../../ocs/weather/words.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { optionsOf, Segmented } from '../../../parts/Choice.tsx';
import { useSheet } from '../context.ts';

/** Weather that we have no table for. One tap settles it: the part that is not tapped stays as it last was. */
export default function WeatherByHand(props: { zones: readonly string[] }): JSX.Element {
  const game = useGame();
  const { weather } = game;
  const { campaign, record, turn, act } = useSheet();
  const settled = (): Conditions | undefined => weatherOf(record(), props.zones[0] ?? '');
  const latest = (): Conditions =>
    latestWeather(campaign(), props.zones[0] ?? '') ?? {
      ground: weather.grounds[0]?.id ?? '',
      flight: weather.flights[0]?.id ?? '',
    };
  const set = (change: Partial<Conditions>): void =>
    act(overruleWeather(turn(), [{ ...latest(), ...change, zones: props.zones }]));
  const where = (): string => (game.zones.length > 1 ? `${zonesText(game, props.zones)} ` : '');
  return (
    <div class="stack tight weather-entry">
      <For each={PARTS.filter((part) => statesOf(weather, part).length > 1)}>
        {(part) => (
          <Segmented
            label={capitalised(where() + part)}
            options={optionsOf(statesOf(weather, part))}
            value={settled()?.[part]}
            onChange={(id) => set({ [part]: id })}
          />
        )}
      </For>
      <Show when={!settled() && latestWeather(campaign(), props.zones[0] ?? '')}>
        <button type="button" class="quiet no-print" onClick={() => set({})}>
          {conditionsText(weather, latest())} again
        </button>
      </Show>
    </div>
  );
}
