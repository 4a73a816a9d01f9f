import { createMemo, Match, Show, Switch, type JSX } from 'solid-js';
import { game } from '../../../data/game.table.ts';
import { groundNamed, type Ground } from '../../../ocs/weather/weather.ts';
import { isOpening } from '../../game/campaign.ts';
import { lookUpDefaults } from '../../game/defaults.ts';
import { attempt } from '../../parts/attempt.ts';
import { Notice, Page } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { Tabs } from '../../parts/Tabs.tsx';
import { CombatView } from './CombatView.tsx';
import { CostsView } from './CostsView.tsx';
import { lastGround, lastZone } from './remembered.ts';
import { RouteView } from './RouteView.tsx';
import { TerrainDialog } from './TerrainDialog.tsx';
import { weatherShown } from './weather-shown.ts';
import { WeatherPicker } from './WeatherPicker.tsx';
import './terrain.css';

const VIEWS = [
  { value: 'costs', label: 'Movement' },
  { value: 'route', label: 'Route' },
  { value: 'combat', label: 'Combat' },
];

export default function Terrain(): JSX.Element {
  const query = useQuery();
  const view = (): string => VIEWS.find(({ value }) => value === query.get('view'))?.value ?? 'costs';
  const picked = createMemo(() => {
    const text = query.get('weather');
    return attempt(() => (text ? groundNamed(game.weather, text) : undefined));
  });
  const shown = createMemo(() =>
    weatherShown(game, lookUpDefaults(), {
      ground: picked().value,
      zone: query.get('zone') ?? lastZone(),
      remembered: lastGround(),
    }),
  );
  const ground = createMemo((): Ground => shown().ground);
  return (
    <Page
      title="Terrain"
      actions={
        <Tabs
          label="Terrain views"
          options={VIEWS}
          value={view()}
          onChange={(next) => query.set({ view: next })}
        />
      }
    >
      <Show when={picked().error}>{(error) => <Notice tone="error">{error()}</Notice>}</Show>
      <Show when={!isOpening()}>
        <WeatherPicker shown={shown()} />
        <Switch fallback={<CostsView ground={ground()} />}>
          <Match when={view() === 'route'}>
            <RouteView ground={ground()} />
          </Match>
          <Match when={view() === 'combat'}>
            <CombatView ground={ground()} />
          </Match>
        </Switch>
        <Show when={query.get('terrain')}>{(name) => <TerrainDialog name={name()} ground={ground()} />}</Show>
      </Show>
    </Page>
  );
}
