import { mapOutcomes } from '../../kernel/distribution.ts';
import { unique } from '../../kernel/lists.ts';
import { conditionsOf, type Condition } from '../../ocs/forecast/conditions.ts';
import { weatherOdds } from '../../ocs/forecast/weather-odds.ts';
import { isWeatherByHand, type Conditions } from '../../ocs/weather/weather.ts';
import type { EventOf } from '../events.ts';
import { weatherOf, type Campaign, type TurnRecord } from '../state.ts';
import { diceZone, skyOf } from '../weather/weather.ts';
import { isRolled, measure, type Measure } from './measure.ts';

export interface WeatherLuck {
  /** Over the rolls that could have gone either way. Dice that several zones read count once. */
  readonly measures: readonly (Measure & { readonly condition: Condition })[];
  readonly overruled: number;
}

/** Each result once, with a zone that it holds for; but none that only reads another zone's dice. */
export function weatherResults(record: TurnRecord): { event: EventOf<'weather'>; zone: string }[] {
  return unique(record.game.zones.flatMap(({ id }) => weatherOf(record, id) ?? []))
    .map((event) => ({ event, zone: event.zones[0] ?? '' }))
    .filter(({ event, zone }) => !isRolled(event) || diceZone(record, zone) === zone);
}

/** Nothing where no table gives the weather. */
export function weatherLuck(campaign: Campaign): WeatherLuck | undefined {
  const { weather } = campaign.game;
  if (weather.tables.length === 0) return undefined;
  const results = campaign.records.flatMap((record) =>
    weatherResults(record).map((one) => ({ record, ...one })),
  );
  const rolls = results
    .filter(({ record, event }) => isRolled(event) && !isWeatherByHand(record.game.weather))
    .map(({ record, event, zone }) => ({
      event,
      odds: weatherOdds(record.game, { skies: [skyOf(campaign, record, zone)] }),
    }));
  const measures = conditionsOf(weather).flatMap((condition) => {
    const count = (one?: Conditions): number =>
      Number(condition.results.includes(one?.[condition.part] ?? ''));
    const open = rolls
      .map(({ event, odds }) => ({ odds: mapOutcomes(odds, ([one]) => count(one)), result: count(event) }))
      .filter(({ odds }) => odds.size > 1);
    return open.length > 0 ? [{ condition, ...measure(open) }] : [];
  });
  return { measures, overruled: results.filter(({ event }) => !isRolled(event)).length };
}
