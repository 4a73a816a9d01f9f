import { createMemo, type Accessor } from 'solid-js';
import { groundNamed } from '../../../ocs/weather/weather.ts';
import { attempt } from '../../parts/attempt.ts';
import type { Query } from '../../parts/query.ts';
import { lookUpDefaults } from '../defaults.ts';
import { useGame } from '../GameContext.tsx';
import { lastGround, lastZone } from './remembered.ts';
import { weatherShown, type WeatherShown } from './weather-shown.ts';

/** The weather of a look-up: the one in the address, else the open campaign's. */
export function createWeather(query: Query): Accessor<WeatherShown> {
  const game = useGame();
  const shown = createMemo(() => {
    const text = query.get('weather');
    const { value: ground, error } = attempt(() => (text ? groundNamed(game.weather, text) : undefined));
    const asked = { ground, zone: query.get('zone') ?? lastZone(), remembered: lastGround() };
    return { ...weatherShown(game, lookUpDefaults(game), asked), error };
  });
  return shown;
}
