import { createMemo, type Accessor } from 'solid-js';
import { game } from '../../../data/game.table.ts';
import { groundNamed } from '../../../ocs/weather/weather.ts';
import { attempt } from '../../parts/attempt.ts';
import type { Query } from '../../parts/query.ts';
import { lookUpDefaults } from '../defaults.ts';
import { lastGround, lastZone } from './remembered.ts';
import { weatherShown, type WeatherShown } from './weather-shown.ts';

/** The weather of a look-up: the one in the address, else the open campaign's. */
export function createWeather(query: Query): Accessor<WeatherShown> {
  const shown = createMemo(() => {
    const text = query.get('weather');
    const { value: ground, error } = attempt(() => (text ? groundNamed(game.weather, text) : undefined));
    const asked = { ground, zone: query.get('zone') ?? lastZone(), remembered: lastGround() };
    return { ...weatherShown(game, lookUpDefaults(), asked), error };
  });
  return shown;
}
