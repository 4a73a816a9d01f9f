// Turns what the player has told us, and what a campaign has rolled, into a plan to forecast.
import { turnsBetween, type Turn } from '../ocs/calendar.ts';
import { NOTHING_KNOWN, type Known, type Plan } from '../ocs/forecast/plan.ts';
import { freezes, weatherOdds } from '../ocs/forecast/weather.ts';
import type { Game } from '../ocs/game.ts';
import { zonesInPlay, type Maps } from '../ocs/maps.ts';
import { keptPoints } from '../ocs/repls/allocation.ts';
import type { Side } from '../ocs/side.ts';
import type { ReadingOption, Situation } from '../ocs/situation.ts';
import { checklistOf, pointsArriving, type Item } from './checklist.ts';
import { replResults } from './repls.ts';
import { situationOf, type Campaign, type SideFacts, type TurnRecord } from './state.ts';
import { supplyOf } from './supply.ts';
import { weatherOf, zoneGroups } from './weather.ts';

/** What a forecast takes for granted. The facts hold throughout; a historical focus moves as history does. */
export interface Premises {
  readonly side: Side;
  readonly first: Turn;
  readonly last: Turn;
  /** The turn on which play ends, if that is before the game's last. */
  readonly end?: Turn;
  readonly maps: Maps;
  readonly options: readonly ReadingOption[];
  readonly facts: SideFacts;
  readonly known?: Known;
}

export function planFor(game: Game, premises: Premises): Plan {
  const { side, first, last, end, maps, options, facts, known = NOTHING_KNOWN } = premises;
  const record: TurnRecord = {
    turn: first,
    settings: { last, maps, options, extras: [] },
    sides: { [side.id]: facts },
    events: [],
  };
  const on = (turn: Turn): Situation => situationOf(record, side, turn);
  return {
    side,
    first,
    last,
    situations: turnsBetween(game, first, last).map(on),
    later: game.turns.filter((turn) => turn > last && turn <= (end ?? turn)).map(on),
    zones: zoneGroups(game, record),
    known,
  };
}

/** The turn of a zone's first freeze, in the run of turns up to now on which it could freeze. */
function firstFreeze({ rules, records }: Campaign, zone: string): Turn | undefined {
  const table = rules.game.weather;
  const frozen = freezes(table);
  const thaw = records.findLastIndex(
    ({ turn }) => !frozen.some((id) => weatherOdds(table, turn).ground.has(id)),
  );
  return records.slice(thaw + 1).find((record) => frozen.includes(weatherOf(record, zone)?.ground ?? ''))
    ?.turn;
}

/** What is settled on the campaign's open turn. */
export function knownIn(campaign: Campaign, side: Side): Known {
  const { rules, current, setup } = campaign;
  const byZone = <T>(read: (zone: string) => T | undefined): Record<string, T> =>
    Object.fromEntries(
      zonesInPlay(rules.game, current.settings.maps).flatMap(({ id }) => {
        const value = read(id);
        return value === undefined ? [] : [[id, value]];
      }),
    );
  const arrivalsOnMap = setup.arrivalsOnMap && current.turn === setup.turn;
  const isAhead = ({ order, mark }: Item): boolean =>
    mark === 'done' ||
    (mark === 'open' && !arrivalsOnMap && (order.turn === current.turn || order.effect !== 'decide'));
  return {
    weather: byZone((zone) => weatherOf(current, zone)),
    froze: byZone((zone) => firstFreeze(campaign, zone)),
    sp: supplyOf(current, side)?.sp,
    repls: replResults(current, side).map(({ points, allocation }) => keptPoints(points, allocation)),
    arrivalsOnMap,
    ...(side.id === rules.sides[0].id && {
      points: pointsArriving(campaign, current),
      orders: checklistOf(campaign, current)
        .filter(isAhead)
        .map(({ order }) => order),
    }),
  };
}
