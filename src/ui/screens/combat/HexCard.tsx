import { For, Show, type JSX } from 'solid-js';
import { combatEffects } from '../../../ocs/terrain/combat-effects.ts';
import { terrainsOfKind, terrainToday, type Terrain } from '../../../ocs/terrain/terrain.ts';
import { STATE_NAMES } from '../../../ocs/terrain/words.ts';
import type { Ground } from '../../../ocs/weather/weather.ts';
import { GroundSwitches } from '../../game/weather-picker/GroundSwitches.tsx';
import type { LookUpWeather } from '../../game/weather-picker/create-weather.ts';
import { WeatherPicker } from '../../game/weather-picker/WeatherPicker.tsx';
import { useTerrain } from '../../game/use-terrain.ts';
import { Select } from '../../parts/Choice.tsx';
import { Notice, Section } from '../../parts/Page.tsx';
import type { BattleInputs } from './battle-query.ts';
import { AttackFields } from './CommonFields.tsx';

/** `Swamp`, or `Swamp, frozen`. */
export function featureName(terrain: Terrain, ground: Ground): string {
  return [terrain.short, STATE_NAMES[terrainToday(terrain, ground).state]].filter(Boolean).join(', ');
}

export function HexCard(props: {
  battle: BattleInputs;
  weather: LookUpWeather;
  onChange: (change: Partial<BattleInputs>) => void;
  onClear: () => void;
}): JSX.Element {
  const tables = useTerrain();
  const hexes = terrainsOfKind(tables, 'hex');
  const option = (terrain: Terrain): { value: Terrain | undefined; label: string } => ({
    value: terrain,
    label: featureName(terrain, props.weather.surface),
  });
  const unused = (): Terrain[] =>
    hexes.filter(
      (terrain) =>
        !props.battle.hex.includes(terrain) &&
        combatEffects(tables, terrain, props.weather.surface).value.line,
    );
  const place = (at: number, terrain: Terrain | undefined): void =>
    props.onChange({ hex: props.battle.hex.toSpliced(at, 1, ...(terrain ? [terrain] : [])) });
  return (
    <Section
      title="Defended hex"
      class="combat-weather"
      actions={
        <button type="button" class="quiet" onClick={() => props.onClear()}>
          New combat
        </button>
      }
    >
      <WeatherPicker shown={props.weather} />
      <GroundSwitches shown={props.weather} />
      <div class="combat-fields">
        <For each={[...props.battle.hex.keys(), ...(unused().length > 0 ? [props.battle.hex.length] : [])]}>
          {(at) => (
            <Select
              label={at === 0 ? 'Terrain' : `Terrain ${at + 1}, if any`}
              options={[
                ...(at === 0 ? [] : [{ value: undefined, label: 'None' }]),
                ...hexes
                  .filter((terrain) => terrain === props.battle.hex[at] || unused().includes(terrain))
                  .map(option),
              ]}
              value={props.battle.hex[at]}
              onChange={(terrain) => place(at, terrain)}
            />
          )}
        </For>
      </div>
      <div class="combat-fields">
        <AttackFields />
      </div>
      <Show when={props.battle.overrun}>
        <Notice tone="info">
          An overrun is made by one stack, into a hex that costs {tables.overrun.limit} MP or less without
          roads or bridges.
        </Notice>
      </Show>
    </Section>
  );
}
