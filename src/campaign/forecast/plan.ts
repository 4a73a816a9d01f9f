// Turns what the player has told us, and what a campaign has rolled, into a plan to forecast.
import { groupBy } from '../../kernel/lists.ts';
import { InputError } from '../../kernel/errors.ts';
import { findNamed, type Named } from '../../kernel/names.ts';
import { ownerOf } from '../../ocs/arrivals/owners.ts';
import { turnsBetween, type Turn } from '../../ocs/calendar.ts';
import { freezes } from '../../ocs/forecast/conditions.ts';
import { NOTHING_KNOWN, rollersOf, type Known, type Past, type Plan } from '../../ocs/forecast/plan.ts';
import { freezeChance } from '../../ocs/forecast/weather.ts';
import type { Game } from '../../ocs/game.ts';
import type { Maps } from '../../ocs/maps.ts';
import type { Side } from '../../ocs/side.ts';
import type { ReadingOption, SideFacts, Situation } from '../../ocs/situation.ts';
import { streakAtStart } from '../../ocs/weather/streaks.ts';
import { isWeatherByHand } from '../../ocs/weather/weather.ts';
import { checklistOf, pointsArriving, type Item } from '../arrivals/checklist.ts';
import { isOver, resultsOf } from '../steps/slots.ts';
import { sidesKept, situationOf, weatherOf, type Campaign, type TurnRecord } from '../state.ts';
import { diceZone, sharedWeather, skyOf, streaksOn, zoneGroups } from '../weather/weather.ts';

/** What a forecast takes for granted. The facts hold throughout; a historical focus moves as history does. */
export interface Premises {
  readonly side: Side;
  /** Which of the side's rolls, where it has several of a kind. Without it, the first. */
  readonly whose?: Named;
  readonly scenario?: string;
  readonly first: Turn;
  readonly last: Turn;
  /** The turn on which play ends, if that is before the game's last. */
  readonly end?: Turn;
  readonly maps: Maps;
  readonly options: readonly ReadingOption[];
  readonly facts: SideFacts;
  readonly known?: Known;
}

/** One of those for whom a side rolls apart, by name. */
export function rollerNamed(side: Side, text: string): Named {
  const rollers = rollersOf(side);
  if (rollers.length > 0) return findNamed(text, rollers, 'roll');
  throw new InputError(
    'unknown-roll',
    `There is only one ${side.name} roll of each kind, so "${text}" is none.`,
  );
}

export function planFor(game: Game, premises: Premises): Plan {
  const { side, first, last, end, maps, options, scenario, facts, known = NOTHING_KNOWN } = premises;
  const record: TurnRecord = {
    turn: first,
    game,
    settings: { last, maps, options, scenario, sides: [side.id], extras: [] },
    sides: { [side.id]: facts },
    events: [],
  };
  const on = (turn: Turn): Situation => situationOf(record, side, turn);
  const sharing = groupBy(zoneGroups(record), ([zone = '']) => diceZone(record, zone));
  return {
    side,
    whose: premises.whose ?? rollersOf(side)[0],
    scenario,
    first,
    last,
    situations: turnsBetween(game, first, last).map(on),
    later: game.turns.filter((turn) => turn > last && turn <= (end ?? turn)).map(on),
    zones: [...sharing.values()].map((groups) => groups.flat()),
    known,
  };
}

/** The turn of a zone's first freeze, in the run of turns up to now on which it could freeze. */
function firstFreeze({ game, records }: Campaign, zone: string): Turn | undefined {
  const frozen = freezes(game.weather);
  if (frozen.length === 0 || isWeatherByHand(game.weather)) return undefined;
  const thaw = records.findLastIndex(({ turn }) => freezeChance(game, turn, zone) === 0);
  return records.slice(thaw + 1).find((record) => frozen.includes(weatherOf(record, zone)?.ground ?? ''))
    ?.turn;
}

function pastOf(campaign: Campaign, zone: string): Past {
  const { game, records, current, setup } = campaign;
  const before = records.at(-2);
  return {
    earlier: skyOf(campaign, current, zone).earlier ?? [],
    streaks: before
      ? streaksOn(campaign, before, zone)
      : game.weather.streaks.map((streak) => streakAtStart(streak, setup.doneBefore.includes(streak.id))),
  };
}

/** What is settled on the campaign's open turn. */
export function knownIn(campaign: Campaign, side: Side): Known {
  const { game, current, setup } = campaign;
  const zones = zoneGroups(current).flat();
  const byZone = <T>(read: (zone: string) => T | undefined): Record<string, T> =>
    Object.fromEntries(
      zones.flatMap((zone) => {
        const value = read(zone);
        return value === undefined ? [] : [[zone, value]];
      }),
    );
  const shared = sharedWeather(current, zones.at(-1) ?? '');
  const steps = [...game.steps, ...side.steps];
  const arrivalsOnMap = setup.arrivalsOnMap && current.turn === setup.turn;
  const isOwn = (order: string): boolean => ownerOf(game, order)?.id === side.id;
  const isAhead = ({ order, mark }: Item): boolean =>
    mark === 'done' ||
    (mark === 'open' && !arrivalsOnMap && (order.turn === current.turn || order.effect !== 'decide'));
  return {
    weather: byZone((zone) => weatherOf(current, zone)),
    thrown: shared && { ground: shared.groundRoll?.total, flight: shared.flightRoll?.total },
    past: byZone((zone) => pastOf(campaign, zone)),
    froze: byZone((zone) => firstFreeze(campaign, zone)),
    results: steps.flatMap((step) => resultsOf(current, step)),
    over: steps.filter((step) => isOver(campaign, current, step)).map(({ id }) => id),
    arrivalsOnMap,
    ...(sidesKept(current).some(({ id }) => id === side.id) && {
      points: pointsArriving(campaign, current).filter(({ order }) => isOwn(order)),
      orders: checklistOf(campaign, current)
        .filter((item) => isAhead(item) && isOwn(item.order.id))
        .map(({ order }) => order),
    }),
  };
}
