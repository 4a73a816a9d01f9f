import { createMemo, type Accessor } from 'solid-js';
import { game } from '../../../data/game.table.ts';
import { groundNamed } from '../../../ocs/weather/weather.ts';
import { lookUpDefaults } from '../../game/defaults.ts';
import { attempt } from '../../parts/attempt.ts';
import type { Query } from '../../parts/query.ts';
import { lastGround, lastZone } from '../terrain/remembered.ts';
import { weatherShown, type WeatherShown } from '../terrain/weather-shown.ts';
import '../terrain/terrain.css';

/** The same weather as the terrain screen has: the player's pick, else the open campaign's. */
export function createWeather(query: Query): Accessor<WeatherShown> {
  const shown = createMemo(() =>
    weatherShown(game, lookUpDefaults(), {
      ground: attempt(() => groundNamed(game.weather, query.get('weather') ?? '')).value,
      zone: query.get('zone') ?? lastZone(),
      remembered: lastGround(),
    }),
  );
  return shown;
}
