import type { Provenance } from '../kernel/table.ts';
import type { Calendar, Turn } from './calendar.ts';
import type { Geography } from './maps.ts';
import type { WeatherTable } from './weather/weather.ts';

/** One of the game's usual starts. */
export interface Start {
  readonly first: Turn;
  readonly name: string;
  readonly maps: readonly string[];
}

/** What both sides of one OCS game share. */
export interface Game extends Calendar, Geography, Provenance {
  readonly id: string;
  readonly name: string;
  readonly starts: readonly Start[];
  readonly weather: WeatherTable;
}
