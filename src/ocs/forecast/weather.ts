// The weather to come. No turn's dice depend on another's, so the chances over a span multiply.
import { inBand } from '../../kernel/bands.ts';
import { certain, diceTotals, mapOutcomes, type Distribution } from '../../kernel/distribution.ts';
import { groupBy, sum } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import { listText } from '../../kernel/text.ts';
import type { Turn } from '../calendar.ts';
import {
  dayOfYear,
  flightFor,
  groundFor,
  weatherRow,
  type WeatherRow,
  type WeatherTable,
} from '../weather/weather.ts';
import { sureOr } from './chance.ts';
import type { Plan } from './plan.ts';

export interface WeatherOdds {
  readonly ground: Distribution<string>;
  readonly flight: Distribution<string>;
}

const DIE = diceTotals(1);

export function weatherOdds(table: WeatherTable, turn: Turn, row = weatherRow(table, turn)): WeatherOdds {
  // This spares every face the search for its row.
  const narrowed = { ...table, rows: [row] };
  return {
    ground: mapOutcomes(DIE, (die) => groundFor(narrowed, turn, die).value),
    flight: mapOutcomes(DIE, (die) => flightFor(narrowed, turn, die).value),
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

/** Whether the table has made a freeze certain earlier in this turn's winter, so that no later one is the first. */
function isWinterOld(table: WeatherTable, turn: Turn): boolean {
  const frozen = freezes(table);
  const now = table.rows.indexOf(weatherRow(table, turn));
  const earlier = [...table.rows.slice(now), ...table.rows.slice(0, now)];
  const cells = earlier.map(({ grounds }) => grounds.map(({ id }) => frozen.includes(id)));
  return (
    cells.findLastIndex((row) => !row.includes(false)) > cells.findLastIndex((row) => !row.includes(true))
  );
}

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

const chanceIn = (odds: WeatherOdds, { die, results }: Condition): number =>
  Math.min(
    1,
    results.reduce((chance, result) => chance + (odds[die].get(result) ?? 0), 0),
  );

const isSure = (odds: WeatherOdds, { die, results }: Condition): boolean =>
  [...odds[die].keys()].every((result) => results.includes(result));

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

const ASKED: Readonly<Record<Condition['kind'], readonly WeatherAnswer['when'][]>> = {
  mud: ['any'],
  freeze: ['any'],
  ice: ['last'],
  flight: ['last', 'any'],
};

/** Turns with the same chances share one list of rolls. */
function weatherTurns(table: WeatherTable, { situations, zones, known, first }: Plan): WeatherTurn[] {
  const rollsOn = memo(
    ({ turn, row }: { turn: Turn; row: WeatherRow }): WeatherRoll[] => {
      const { ground, flight } = weatherOdds(table, turn, row);
      return zones.map((group) => ({ zones: group, known: false, ground, flight }));
    },
    ({ row }) => row,
  );
  const withKnown = (rolls: readonly WeatherRoll[]): WeatherRoll[] =>
    rolls.flatMap((roll) =>
      roll.zones.map((zone) => {
        const now = known.weather[zone];
        return now
          ? { zones: [zone], known: true, ground: certain(now.ground), flight: certain(now.flight) }
          : { ...roll, zones: [zone] };
      }),
    );
  let row = weatherRow(table, first);
  return situations.map(({ turn }) => {
    if (!inBand(row.days, dayOfYear(turn))) row = weatherRow(table, turn);
    const rolls = rollsOn({ turn, row });
    return {
      turn,
      rolls: turn === first && Object.keys(known.weather).length > 0 ? withKnown(rolls) : rolls,
    };
  });
}

/** A throw, and how many like it there are. */
interface Repeated {
  readonly roll: WeatherRoll;
  readonly count: number;
}

/** The throws of each zone, and then all the throws. */
function lanesOf(zones: readonly string[], turns: readonly WeatherTurn[]): Repeated[][] {
  const all: Repeated[] = [];
  groupBy(turns, ({ rolls }) => rolls).forEach(({ length: count }, rolls) =>
    rolls.forEach((roll) => all.push({ roll, count })),
  );
  return [...zones.map((zone) => all.filter(({ roll }) => roll.zones.includes(zone))), all];
}

function atLeastOnce(lane: readonly Repeated[], condition: Condition): number {
  const never = lane.reduce(
    (chance, { roll, count }) => chance * (1 - chanceIn(roll, condition)) ** count,
    1,
  );
  return sureOr(
    lane.some(({ roll }) => isSure(roll, condition)),
    1 - never,
  );
}

export function forecastWeather(table: WeatherTable, plan: Plan): WeatherForecast {
  const zones = plan.zones.flat();
  const turns = weatherTurns(table, plan);
  const spans = { any: lanesOf(zones, turns), last: lanesOf(zones, turns.slice(-1)) };
  const past = zones.map((zone) => zone in plan.known.froze);
  const froze = [...past, past.includes(true)];
  const each = conditionsOf(table).map((condition) => {
    const firstFreeze = condition.kind === 'freeze' && !isWinterOld(table, plan.first);
    const answers = ASKED[condition.kind].map((when): WeatherAnswer => {
      const chances = spans[when].map((lane, i) =>
        firstFreeze && froze[i] ? 1 : atLeastOnce(lane, condition),
      );
      return { condition, when, firstFreeze, byZone: chances.slice(0, -1), either: chances.at(-1) ?? 0 };
    });
    const byZone = spans.any
      .slice(0, -1)
      .map((lane) => sum(lane.map(({ roll, count }) => count * chanceIn(roll, condition))));
    return { answers, expected: { condition, byZone } };
  });
  return {
    zones,
    turns,
    answers: each.flatMap(({ answers }) => answers),
    expected: each.map(({ expected }) => expected),
  };
}
