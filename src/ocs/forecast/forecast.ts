import type { Rules } from '../rules.ts';
import type { Plan } from './plan.ts';
import { forecastRepls, type ReplForecast } from './repls.ts';
import { forecastSupply, type SupplyForecast } from './supply.ts';
import { forecastTimeline, type Timeline } from './timeline.ts';
import { forecastWeather, type WeatherForecast } from './weather.ts';

export interface Forecast {
  readonly plan: Plan;
  readonly weather: WeatherForecast;
  readonly supply: SupplyForecast;
  readonly repls: readonly ReplForecast[];
  readonly timeline: Timeline;
}

/** Everything that can be foreseen. It runs the turn sheet's own rules over every face of the dice. */
export function forecast(rules: Rules, plan: Plan): Forecast {
  const { game } = rules;
  return {
    plan,
    weather: forecastWeather(game.weather, plan),
    supply: forecastSupply(game, plan),
    repls: forecastRepls(game, plan),
    timeline: forecastTimeline(rules, plan),
  };
}
