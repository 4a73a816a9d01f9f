import type { Game } from '../game.ts';
import { forecastExtras, type ExtraForecast } from './extras.ts';
import type { Plan } from './plan.ts';
import { forecastRepls, type ReplForecast } from './repls.ts';
import { forecastSupply, type SupplyForecast } from './supply.ts';
import { forecastTimeline, type Timeline } from './timeline.ts';
import { forecastWeather, type WeatherForecast } from './weather.ts';

/** A part that has no table is absent. */
export interface Forecast {
  readonly game: Game;
  readonly plan: Plan;
  readonly weather?: WeatherForecast;
  readonly supply?: SupplyForecast;
  readonly repls?: ReplForecast;
  readonly extras: readonly ExtraForecast[];
  readonly timeline: Timeline;
}

/** Everything that can be foreseen. Each part is worked out when it is first read, so a view pays for its own alone. */
export function forecast(game: Game, plan: Plan): Forecast {
  const whenRead = <T>(work: (game: Game, plan: Plan) => T): (() => T) => {
    let part: T | undefined;
    return () => (part ??= work(game, plan));
  };
  const weather = whenRead(forecastWeather);
  const supply = whenRead(forecastSupply);
  const repls = whenRead(forecastRepls);
  const extras = whenRead(forecastExtras);
  const timeline = whenRead(forecastTimeline);
  return {
    game,
    plan,
    get weather() {
      return weather();
    },
    get supply() {
      return supply();
    },
    get repls() {
      return repls();
    },
    get extras() {
      return extras();
    },
    get timeline() {
      return timeline();
    },
  };
}
