// The weather to come, as answers to what a player asks.
import { chanceOf, type Distribution } from '../../kernel/distribution.ts';
import { sum } from '../../kernel/lists.ts';
import type { Turn } from '../calendar.ts';
import type { Game } from '../game.ts';
import { isWithin } from '../reminders.ts';
import { isWeatherByHand, type Part } from '../weather/weather.ts';
import { sureOr } from './chance.ts';
import { conditionsOf, freezes, holds, type Condition } from './conditions.ts';
import type { Plan } from './plan.ts';
import { courseOf, oddsOn, START, weatherOdds, type Branch } from './weather-odds.ts';

/** The chances of one zone on one turn. */
export interface ZoneOdds extends Readonly<Record<Part, Distribution<string>>> {
  readonly zone: string;
  readonly known: boolean;
}

export interface WeatherTurn {
  readonly turn: Turn;
  readonly zones: readonly ZoneOdds[];
}

export interface WeatherAnswer {
  readonly condition: Condition;
  /** On any turn of the plan, or on its last. */
  readonly when: 'any' | 'last';
  /** It asks about the winter's first freeze, so one that the campaign has had counts. */
  readonly firstFreeze: boolean;
  /** In the order of the forecast's `zones`. */
  readonly byZone: readonly number[];
  /** In one zone or more. */
  readonly either: number;
}

export interface WeatherForecast {
  readonly zones: readonly string[];
  readonly turns: readonly WeatherTurn[];
  readonly answers: readonly WeatherAnswer[];
  /** How many turns of each condition to expect, by zone. */
  readonly expected: readonly { readonly condition: Condition; readonly byZone: readonly number[] }[];
}

/** The chance of a freeze by the game's own tables. */
export function freezeChance(game: Game, turn: Turn, zone: string): number {
  const frozen = freezes(game.weather);
  const odds = weatherOdds(game, { skies: [{ turn, zone }] });
  return chanceOf(odds, ([one]) => frozen.includes(one?.ground ?? ''));
}

/** Whether earlier rows of the table have all but surely brought this winter's first freeze. */
function isWinterOld(game: Game, first: Turn, zone: string): boolean {
  const row = (turn: Turn): unknown => weatherOdds(game, { skies: [{ turn, zone }] });
  let none = 1;
  for (const turn of game.turns.filter((one) => one < first).reverse()) {
    if (row(turn) === row(first)) continue;
    const chance = freezeChance(game, turn, zone);
    none *= 1 - chance;
    if (chance === 0 || none < 0.01) break;
  }
  return none < 0.01;
}

type Test = (branch: Branch) => boolean;
type Turns = readonly (readonly Branch[])[];

/** Follows the ways in which it has not happened yet. */
function chanceOnAny(turns: Turns, test: Test): number {
  let chance = 0;
  let notYet = new Map([[START, 1]]);
  for (const branches of turns) {
    const before = notYet;
    notYet = new Map();
    for (const branch of branches) {
      const p = before.get(branch.from);
      if (p === undefined) continue;
      if (test(branch)) chance += p * branch.given;
      else notYet.set(branch.to, (notYet.get(branch.to) ?? 0) + p * branch.given);
    }
    if (notYet.size === 0) return 1;
  }
  return sureOr(false, chance);
}

const chanceOnLast = (turns: Turns, test: Test): number => oddsOn(turns.at(-1) ?? [], test).get(true) ?? 0;

/** A streak that is not counted on any of these turns is not asked about. */
function askedOf({ weather }: Game, plan: Plan, { kind, streaks }: Condition): WeatherAnswer['when'][] {
  if (kind !== 'streak') return kind === 'flight' ? ['last', 'any'] : [kind === 'ice' ? 'last' : 'any'];
  const streak = weather.streaks.find(({ id }) => streaks?.includes(id));
  if (streak?.ice) return ['any', 'last'];
  return plan.situations.some(({ turn }) => isWithin(streak ?? {}, turn)) ? ['any'] : [];
}

/** Nothing where the game has no weather, or we have no table of it. */
export function forecastWeather(game: Game, plan: Plan): WeatherForecast | undefined {
  const { first, known } = plan;
  const zones = plan.zones.flat();
  if (zones[0] === undefined || isWeatherByHand(game.weather)) return undefined;
  const courses = plan.zones.map((group) => courseOf(game, plan, group));
  const lanes = courses.flatMap(({ zones, turns }) => zones.map((zone, i) => ({ zone, turns, i })));
  const isEarly = freezes(game.weather).length > 0 && !isWinterOld(game, first, zones[0]);
  const holdsIn =
    (condition: Condition, i: number): Test =>
    ({ weather: { [i]: one } }) =>
      one !== undefined && holds(condition, one);
  const answer = (condition: Condition, when: WeatherAnswer['when']): WeatherAnswer => {
    const firstFreeze = condition.kind === 'freeze' && isEarly;
    const chance = when === 'any' ? chanceOnAny : chanceOnLast;
    const byZone = lanes.map(({ zone, turns, i }) =>
      firstFreeze && zone in known.froze ? 1 : chance(turns, holdsIn(condition, i)),
    );
    const byCourse =
      courses.length === lanes.length
        ? byZone
        : courses.map(({ turns }) =>
            chance(turns, ({ weather }) => weather.some((one) => holds(condition, one))),
          );
    const any = byCourse.reduce((a, b) => a + (1 - a) * b);
    return {
      condition,
      when,
      firstFreeze,
      byZone,
      either: sureOr([...byZone, ...byCourse].includes(1), any),
    };
  };
  const conditions = conditionsOf(game.weather);
  return {
    zones,
    turns: plan.situations.map(({ turn }, t) => ({
      turn,
      zones: lanes.map(({ zone, turns, i }) => {
        const odds = (part: Part): Distribution<string> =>
          oddsOn(turns[t] ?? [], ({ weather }) => weather[i]?.[part] ?? '');
        const isKnown = turn === first && zone in known.weather;
        return { zone, known: isKnown, ground: odds('ground'), flight: odds('flight') };
      }),
    })),
    answers: conditions.flatMap((one) => askedOf(game, plan, one).map((when) => answer(one, when))),
    expected: conditions
      .filter((one) => one.kind !== 'streak' || askedOf(game, plan, one).includes('last'))
      .map((condition) => ({
        condition,
        byZone: lanes.map(({ turns, i }) =>
          sum(
            turns
              .flat()
              .filter(holdsIn(condition, i))
              .map(({ chance }) => chance),
          ),
        ),
      })),
  };
}
