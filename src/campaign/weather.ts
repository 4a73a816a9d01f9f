import type { Roll } from '../kernel/dice.ts';
import type { Turn } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';
import { zonesInPlay } from '../ocs/maps.ts';
import { automaticGround, flightFor, flightNamed, groundFor, groundNamed } from '../ocs/weather/weather.ts';
import type { Conditions } from '../ocs/weather/words.ts';
import { rollFor } from './dice.ts';
import type { EventOf } from './events.ts';
import { eventsOf, onTurn, type Campaign, type CampaignCommand, type TurnRecord } from './state.ts';

export function weatherOf(record: TurnRecord, zone: string): EventOf<'weather'> | undefined {
  return eventsOf(record, 'weather').findLast(({ zones }) => zones.includes(zone));
}

/** The zones in play, with those that share one result, or will share one roll, together. */
export function zoneGroups(game: Game, record: TurnRecord): string[][] {
  const zones = zonesInPlay(game, record.settings.maps).map(({ id }) => id);
  const results = zones.map((zone) => weatherOf(record, zone));
  const together = results.every((result) => result === results[0]);
  const shared = results[0] !== undefined || record.settings.options.includes('one-weather-roll');
  return together && shared ? [zones] : zones.map((zone) => [zone]);
}

/** The weather that was last settled for a zone, this turn or earlier. */
export function latestWeather(campaign: Campaign, zone: string): EventOf<'weather'> | undefined {
  const record = campaign.records.findLast((candidate) => weatherOf(candidate, zone));
  return record && weatherOf(record, zone);
}

/** Real dice. The app rolls whichever is left out. */
export interface WeatherDice {
  readonly ground?: Roll;
  readonly flight?: Roll;
}

/** The roll for a group of zones; none if they have their weather. */
export function weatherRoll(
  campaign: Campaign,
  zones: readonly string[],
  typed: WeatherDice = {},
): EventOf<'weather'>[] {
  const { turn } = campaign.current;
  const table = campaign.rules.game.weather;
  const [zone = ''] = zones;
  if (weatherOf(campaign.current, zone)) return [];
  const groundRoll = automaticGround(table, turn)
    ? null
    : (typed.ground ?? rollFor(campaign, { zone, purpose: 'ground' }, 1));
  const flightRoll = typed.flight ?? rollFor(campaign, { zone, purpose: 'flight' }, 1);
  const ground = groundFor(table, turn, groundRoll?.total ?? null).value;
  const flight = flightFor(table, turn, flightRoll.total).value;
  return [{ type: 'weather', turn, zones, how: 'rolled', groundRoll, flightRoll, ground, flight }];
}

/** Rolls every zone that has no weather yet. `typed` is by the first zone of each group. */
export function rollWeather(turn: Turn, typed: Readonly<Record<string, WeatherDice>> = {}): CampaignCommand {
  return onTurn(turn, (campaign) =>
    zoneGroups(campaign.rules.game, campaign.current).flatMap((zones) =>
      weatherRoll(campaign, zones, typed[zones[0] ?? '']),
    ),
  );
}

/** Sets the weather of these zones by hand, rolled or not. */
export function overruleWeather(
  turn: Turn,
  wanted: readonly (Conditions & { zones: readonly string[] })[],
): CampaignCommand {
  return onTurn(turn, ({ rules, current }) =>
    wanted.flatMap(({ zones, ...conditions }) => {
      const ground = groundNamed(rules.game.weather, conditions.ground).id;
      const flight = flightNamed(rules.game.weather, conditions.flight).id;
      const same = zones
        .map((zone) => weatherOf(current, zone))
        .every((now) => now?.ground === ground && now.flight === flight);
      return same
        ? []
        : [
            {
              type: 'weather',
              turn,
              zones,
              how: 'overruled',
              groundRoll: null,
              flightRoll: null,
              ground,
              flight,
            },
          ];
    }),
  );
}
