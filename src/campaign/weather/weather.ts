import { sameJson } from '../../kernel/hash.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { zonesInPlay } from '../../ocs/maps.ts';
import type { Sky } from '../../ocs/weather/roll.ts';
import { streakAfter, streakAtStart, type StreakState } from '../../ocs/weather/streaks.ts';
import {
  flightNamed,
  groundNamed,
  hasWeather,
  PARTS,
  type Conditions,
  type Part,
} from '../../ocs/weather/weather.ts';
import type { EventOf } from '../events.ts';
import {
  onTurn,
  recordsBefore,
  weatherOf,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from '../state.ts';

const isOneRoll = ({ settings }: TurnRecord): boolean => settings.options.includes('one-weather-roll');

const zonesOf = ({ game, settings }: TurnRecord): string[] =>
  zonesInPlay(game, settings.maps).map(({ id }) => id);

/** The zones in play, with those that share one result, or will share one, together. None in a game without weather. */
export function zoneGroups(record: TurnRecord): string[][] {
  const { weather } = record.game;
  if (!hasWeather(weather)) return [];
  const zones = zonesOf(record);
  const results = zones.map((zone) => weatherOf(record, zone));
  const together = results.every((result) => result === results[0]);
  const oneTable = weather.tables.every(({ zone }) => zone === undefined);
  return together && (results[0] ?? (isOneRoll(record) && oneTable)) ? [zones] : zones.map((zone) => [zone]);
}

/** Under one roll for all, zones with tables of their own read the same dice, if the tables take the same kind. */
function sharesDice(record: TurnRecord): boolean {
  const { tables } = record.game.weather;
  const alike = (part: Part): boolean =>
    tables.flatMap(({ dice }) => dice[part] ?? []).every((hand, _, [first]) => sameJson(hand, first));
  return isOneRoll(record) && tables.some(({ zone }) => zone !== undefined) && PARTS.every(alike);
}

/** The zone whose name keys this zone's dice. */
export const diceZone = (record: TurnRecord, zone: string): string =>
  sharesDice(record) ? (zonesOf(record)[0] ?? zone) : zone;

/** Another zone's result whose dice this zone reads too, if there is one. */
export function sharedWeather(record: TurnRecord, zone: string): EventOf<'weather'> | undefined {
  const others = sharesDice(record) ? zonesOf(record).filter((id) => id !== zone) : [];
  const results = others.flatMap((id) => weatherOf(record, id) ?? []);
  return results.find(({ groundRoll }) => groundRoll) ?? results.find(({ flightRoll }) => flightRoll);
}

export function skyOf(campaign: Campaign, record: TurnRecord, zone: string): Sky {
  const counts = record.game.weather.tables.some(({ once }) => once);
  const earlier = counts ? recordsBefore(campaign, record).map((one) => weatherOf(one, zone)?.ground) : [];
  return { turn: record.turn, zone, scenario: record.settings.scenario, earlier };
}

/** The weather that was last settled for a zone, this turn or earlier. */
export function latestWeather(campaign: Campaign, zone: string): EventOf<'weather'> | undefined {
  const record = campaign.records.findLast((candidate) => weatherOf(candidate, zone));
  return record && weatherOf(record, zone);
}

/** How each of the game's streaks stands on this turn. Ice that `doneBefore` names was there at the start. */
export function streaksOn(campaign: Campaign, record: TurnRecord, zone: string): StreakState[] {
  return record.game.weather.streaks.map((streak) =>
    [...recordsBefore(campaign, record), record].reduce(
      (before, one) => streakAfter(before, one.turn, weatherOf(one, zone)?.ground),
      streakAtStart(streak, campaign.setup.doneBefore.includes(streak.id)),
    ),
  );
}

/** Sets the weather of these zones by hand, rolled or not. */
export function overruleWeather(
  turn: Turn,
  wanted: readonly (Conditions & { zones: readonly string[] })[],
): CampaignCommand {
  return onTurn(turn, ({ game, current }) =>
    wanted.flatMap(({ zones, ...conditions }) => {
      const ground = groundNamed(game.weather, conditions.ground).id;
      const flight = flightNamed(game.weather, conditions.flight).id;
      const same = zones
        .map((zone) => weatherOf(current, zone))
        .every((now) => now?.ground === ground && now.flight === flight);
      const unrolled = { how: 'overruled', groundRoll: null, flightRoll: null } as const;
      return same ? [] : [{ type: 'weather', turn, zones, ...unrolled, ground, flight }];
    }),
  );
}
