import { createMemo, Match, Show, Switch, type JSX } from 'solid-js';
import { correctedTexts } from '../../../ocs/corrections/marks.ts';
import { blockOn } from '../../../ocs/terrain/movement.ts';
import type { Surface } from '../../../ocs/terrain/terrain.ts';
import { isOpening } from '../../game/campaign.ts';
import { Corrected } from '../../game/corrections/Corrected.tsx';
import { useGame, useReference } from '../../game/GameContext.tsx';
import { useTerrain } from '../../game/use-terrain.ts';
import { createWeather } from '../../game/weather-picker/create-weather.ts';
import { GroundSwitches } from '../../game/weather-picker/GroundSwitches.tsx';
import { WeatherPicker } from '../../game/weather-picker/WeatherPicker.tsx';
import { Page } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { Tabs, useViews } from '../../parts/Tabs.tsx';
import { CombatView } from './CombatView.tsx';
import { CostsView } from './CostsView.tsx';
import { RouteView } from './RouteView.tsx';
import { TerrainDialog } from './TerrainDialog.tsx';
import './terrain.css';

const VIEWS = [
  { value: 'costs', label: 'Movement' },
  { value: 'route', label: 'Route' },
  { value: 'combat', label: 'Combat' },
];

function TerrainViews(): JSX.Element {
  const game = useGame();
  const query = useQuery();
  const views = useViews(VIEWS);
  const { movement } = useTerrain();
  const shown = createWeather(query);
  const ground = createMemo((): Surface => shown().surface);
  return (
    <Page title="Terrain" actions={<Tabs label="Terrain views" {...views} />}>
      <Show when={!isOpening()}>
        <WeatherPicker shown={shown()} />
        <GroundSwitches shown={shown()} moving={views.value !== 'combat'} />
      </Show>
      <Show when={!isOpening() && blockOn(movement, ground())}>
        <Corrected
          texts={correctedTexts(
            game,
            (table) => table === `terrain-${views.value === 'combat' ? 'combat' : 'movement'}`,
          )}
        />
        <Switch fallback={<CostsView ground={ground()} />}>
          <Match when={views.value === 'route'}>
            <RouteView ground={ground()} />
          </Match>
          <Match when={views.value === 'combat'}>
            <CombatView ground={ground()} />
          </Match>
        </Switch>
        <Show when={query.get('terrain')}>{(name) => <TerrainDialog name={name()} ground={ground()} />}</Show>
      </Show>
    </Page>
  );
}

export default function Terrain(): JSX.Element {
  return (
    <Show
      when={useReference().terrain}
      fallback={
        <Page
          title="Terrain"
          lead={`We have no terrain table for ${useGame().name}: use its printed chart.`}
        />
      }
    >
      <TerrainViews />
    </Show>
  );
}
