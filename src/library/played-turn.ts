import { checklistOf, isApplied, isCarried } from '../campaign/checklist.ts';
import { oneTimesOn } from '../campaign/one-time.ts';
import { replsOf } from '../campaign/repls.ts';
import { situationOf, type Campaign, type TurnRecord } from '../campaign/state.ts';
import { supplyOf } from '../campaign/supply.ts';
import { capsOf } from '../campaign/turn.ts';
import { weatherOf } from '../campaign/weather.ts';
import { found } from '../kernel/errors.ts';
import { zonesInPlay } from '../ocs/maps.ts';
import { plainCaps } from './plain-caps.ts';
import { plainEntry } from './plain-entry.ts';
import type { PlayedTurn, Repls, Weather } from './results.ts';

function plainWeather(record: TurnRecord, zone: string): Weather {
  const { ground, flight, groundRoll, flightRoll } = found(weatherOf(record, zone), `weather in ${zone}`);
  return { ground, flight, roll: groundRoll?.total ?? null, flightRoll: flightRoll?.total ?? null };
}

function plainRepls({ rules }: Campaign, record: TurnRecord): Repls | null {
  const event = replsOf(record, rules.sides[0], 0);
  if (!event) return null;
  const { roll, modifiedRoll, points, allocation } = event;
  return { roll: roll?.total ?? null, modifiedRoll, points, allocation };
}

/** A turn of which every step was rolled, as plain data. */
export function playedTurn(campaign: Campaign, record: TurnRecord): PlayedTurn {
  const { game, sides } = campaign.rules;
  const [side] = sides;
  const { status, roll, sp } = found(supplyOf(record, side), 'supply');
  const items = checklistOf(campaign, record);
  const zones = zonesInPlay(game, record.settings.maps);
  return {
    date: record.turn,
    schwerpunkt: situationOf(record, side).focus,
    weather: Object.fromEntries(zones.map(({ id }) => [id, plainWeather(record, id)])),
    oneTime: oneTimesOn(campaign, record).map(({ rule, zone }) => ({ rule: rule.id, zone })),
    supply: { status, roll: roll?.total ?? null, sp },
    repls: plainRepls(campaign, record),
    caps: plainCaps(capsOf(game, record, side)),
    applied: items.filter(isApplied).map(({ order }) => plainEntry(order)),
    pending: items.filter(isCarried).map(({ order }) => plainEntry(order)),
  };
}
