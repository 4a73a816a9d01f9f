// The weather to come. No turn's dice depend on another's, so the chances over a span multiply.
import { certain, chanceOf, diceTotals, mapOutcomes, type Distribution } from '../../kernel/distribution.ts';
import { groupBy, sum } from '../../kernel/lists.ts';
import { listText } from '../../kernel/text.ts';
import type { Turn } from '../calendar.ts';
import { flightFor, groundFor, weatherRow, type WeatherTable } from '../weather/weather.ts';
import { cached, type Plan } from './plan.ts';

export interface WeatherOdds {
  readonly ground: Distribution<string>;
  readonly flight: Distribution<string>;
}

const DIE = diceTotals(1);

export function weatherOdds(table: WeatherTable, turn: Turn): WeatherOdds {
  return {
    ground: mapOutcomes(DIE, (die) => groundFor(table, turn, die).value),
    flight: mapOutcomes(DIE, (die) => flightFor(table, turn, die).value),
  };
}

/** A kind of weather that a player asks about: any of these results of one die. */
export interface Condition {
  readonly kind: 'mud' | 'freeze' | 'ice' | 'flight';
  readonly name: string;
  readonly die: keyof WeatherOdds;
  readonly results: readonly string[];
  /** For ice, the other waters that freeze on the same grounds. */
  readonly alike?: readonly string[];
}

/** The grounds of winter. */
export const freezes = ({ grounds }: WeatherTable): string[] =>
  grounds.filter(({ frozen, icePak }) => frozen.length + icePak.length > 0).map(({ id }) => id);

export function conditionsOf(table: WeatherTable): Condition[] {
  const { grounds, waters, flights } = table;
  const slow = grounds.filter(({ movement }) => movement !== grounds[0]?.movement);
  const freezing = (water: string): string[] =>
    grounds.filter(({ frozen }) => frozen.includes(water)).map(({ id }) => id);
  const muds = slow.map((_, i): Condition => {
    const worst = slow.slice(-1 - i);
    const names = worst.map(({ name }) => name);
    return { kind: 'mud', name: listText(names, 'or'), die: 'ground', results: worst.map(({ id }) => id) };
  });
  const ices = [...groupBy(waters, ({ id }) => freezing(id).join()).values()].flatMap(
    ([first, ...others]): Condition[] => {
      if (!first) return [];
      const alike = others.map(({ name }) => name);
      return [{ kind: 'ice', name: first.name, die: 'ground', results: freezing(first.id), alike }];
    },
  );
  return [
    ...muds,
    { kind: 'freeze', name: 'freeze', die: 'ground', results: freezes(table) },
    ...ices,
    ...flights
      .filter(({ restricted }) => restricted)
      .map(({ id, name }): Condition => ({ kind: 'flight', name, die: 'flight', results: [id] })),
  ];
}

export const chanceIn = (odds: WeatherOdds, { die, results }: Condition): number =>
  chanceOf(odds[die], (result) => results.includes(result));

/** One throw of the weather dice, which holds for all its zones. */
export interface WeatherRoll extends WeatherOdds {
  readonly zones: readonly string[];
  readonly known: boolean;
}

export interface WeatherTurn {
  readonly turn: Turn;
  readonly rolls: readonly WeatherRoll[];
}

export interface WeatherAnswer {
  readonly condition: Condition;
  /** On any turn of the plan, or on its last. */
  readonly when: 'any' | 'last';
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

const ASKED: Readonly<Record<Condition['kind'], readonly WeatherAnswer['when'][]>> = {
  mud: ['any'],
  freeze: ['any'],
  ice: ['last'],
  flight: ['last', 'any'],
};

function weatherTurns(table: WeatherTable, { situations, zones, known, first }: Plan): WeatherTurn[] {
  const byRow = cached<WeatherOdds>();
  return situations.map(({ turn }) => {
    const odds = byRow(weatherRow(table, turn), () => weatherOdds(table, turn));
    const settled = turn === first ? known.weather : {};
    const groups = Object.keys(settled).length > 0 ? zones.flat().map((zone) => [zone]) : zones;
    const rolls = groups.map((group): WeatherRoll => {
      const now = settled[group[0] ?? ''];
      return now
        ? { zones: group, known: true, ground: certain(now.ground), flight: certain(now.flight) }
        : { zones: group, known: false, ground: odds.ground, flight: odds.flight };
    });
    return { turn, rolls };
  });
}

/** A throw, and how many like it there are. */
interface Repeated {
  readonly odds: WeatherOdds;
  readonly count: number;
}

function repeated(rolls: readonly WeatherRoll[]): Repeated[] {
  return [...groupBy(rolls, ({ ground }) => ground).values()].flatMap(([odds, ...more]) =>
    odds ? [{ odds, count: more.length + 1 }] : [],
  );
}

const atLeastOnce = (rolls: readonly Repeated[], condition: Condition): number =>
  1 - rolls.reduce((never, { odds, count }) => never * (1 - chanceIn(odds, condition)) ** count, 1);

export function forecastWeather(table: WeatherTable, plan: Plan): WeatherForecast {
  const zones = plan.zones.flat();
  const turns = weatherTurns(table, plan);
  /** The rolls of each zone, and then all the rolls. */
  const lanes = (span: readonly WeatherTurn[]): Repeated[][] => {
    const rolls = span.flatMap((turn) => turn.rolls);
    return [...zones.map((zone) => rolls.filter((roll) => roll.zones.includes(zone))), rolls].map(repeated);
  };
  const spans = { any: lanes(turns), last: lanes(turns.slice(-1)) };
  const past = zones.map((zone) => zone in plan.known.froze);
  const froze = [...past, past.includes(true)];
  const each = conditionsOf(table).map((condition) => {
    const answers = ASKED[condition.kind].map((when): WeatherAnswer => {
      const chances = spans[when].map((rolls, i) =>
        condition.kind === 'freeze' && froze[i] ? 1 : atLeastOnce(rolls, condition),
      );
      return { condition, when, byZone: chances.slice(0, -1), either: chances.at(-1) ?? 0 };
    });
    const byZone = spans.any
      .slice(0, -1)
      .map((rolls) => sum(rolls.map(({ odds, count }) => count * chanceIn(odds, condition))));
    return { answers, expected: { condition, byZone } };
  });
  return {
    zones,
    turns,
    answers: each.flatMap(({ answers }) => answers),
    expected: each.map(({ expected }) => expected),
  };
}
