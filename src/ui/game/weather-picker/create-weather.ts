import { createMemo, type Accessor } from 'solid-js';
import type { Surface } from '../../../ocs/terrain/terrain.ts';
import { groundNamed } from '../../../ocs/weather/weather.ts';
import { attempt } from '../../parts/attempt.ts';
import type { Query } from '../../parts/query.ts';
import { lookUpDefaults } from '../defaults.ts';
import { useGame, useReference } from '../GameContext.tsx';
import { lastGround, lastZone } from './remembered.ts';
import { surfaceOf } from './surface.ts';
import { weatherShown, type WeatherShown } from './weather-shown.ts';

export interface LookUpWeather extends WeatherShown {
  /** The ground as the terrain rules take it. */
  readonly surface: Surface;
}

/** The weather of a look-up: the one in the address, else the open campaign's. */
export function createWeather(query: Query): Accessor<LookUpWeather> {
  const game = useGame();
  const { terrain } = useReference();
  const shown = createMemo(() => {
    const text = query.get('weather');
    const { value: ground, error } = attempt(() => (text ? groundNamed(game.weather, text) : undefined));
    const asked = { ground, zone: query.get('zone') ?? lastZone(), remembered: lastGround() };
    const now = weatherShown(game, lookUpDefaults(game), asked);
    return { ...now, error, surface: terrain ? surfaceOf(game, terrain, query, now) : now.ground };
  });
  return shown;
}
