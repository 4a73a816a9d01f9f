import type { Grid } from '../../kernel/explain.ts';
import { sameJson } from '../../kernel/hash.ts';
import { capitalised, listText, percent, plural } from '../../kernel/text.ts';
import { dayText, turnText } from '../calendar.ts';
import type { Game } from '../game.ts';
import { scenarioOf } from '../scenarios.ts';
import { groundNamed, hasWeather, zoneDoubt } from '../weather/weather.ts';
import { conditionsText } from '../weather/words.ts';
import type { Condition } from './conditions.ts';
import type { Plan } from './plan.ts';
import type { WeatherAnswer, WeatherForecast, WeatherTurn, ZoneOdds } from './weather.ts';
import { decimal } from './words.ts';

const zoneName = (game: Game, zone: string): string => game.zones.find(({ id }) => id === zone)?.name ?? zone;

/** Why there is no forecast of the weather. */
export const noWeatherText = ({ name, weather }: Game): string =>
  hasWeather(weather) ? 'The weather is entered by hand, so there are no odds.' : `${name} has no weather.`;

export function answerText(
  { situations, last }: Plan,
  { condition, when, firstFreeze }: WeatherAnswer,
): string {
  if (firstFreeze) return `First ${condition.name} by ${dayText(last)}`;
  if (when === 'last' || situations.length === 1) return `${condition.text} on ${dayText(last)}`;
  return condition.kind === 'streak'
    ? `${condition.text} by ${dayText(last)}`
    : `${condition.text} within ${plural(situations.length, 'turn')}`;
}

/** What the streaks are, and what is taken for granted about the turns before. */
function pastNotes(game: Game, { first, scenario, known }: Plan, { answers }: WeatherForecast): string[] {
  const name = (ground: string): string => groundNamed(game.weather, ground).name;
  const streaks = game.weather.streaks.filter(({ id }) =>
    answers.some(({ condition }) => condition.streaks?.includes(id)),
  );
  const onces = game.weather.tables.flatMap(({ once, scenario: own = scenario }) =>
    once && own === scenario ? [once] : [],
  );
  const isLate = !known.past && first > (scenarioOf(game, scenario)?.first ?? game.turns[0] ?? first);
  return [
    ...streaks.map(
      (one) => `${one.name}: ${plural(one.turns, `${name(one.ground)} turn`)} in a row. ${one.effect}`,
    ),
    ...onces.map(({ ground, then }) => `After one ${name(ground)}, the ground is ${name(then)}.`),
    ...(isLate && streaks.length + onces.length > 0
      ? [`No weather before ${dayText(first)} is counted towards that.`]
      : []),
  ];
}

function weatherNotes(game: Game, plan: Plan, weather: WeatherForecast): string[] {
  const { known, first, zones } = plan;
  const where = (zone: string): string => (game.zones.length > 1 ? `${zoneName(game, zone)} ` : '');
  const settled = Object.entries(known.weather).map(
    ([zone, now]) => where(zone) + conditionsText(game.weather, now),
  );
  const froze = Object.entries(known.froze).map(([zone, turn]) => `${where(zone)}on ${dayText(turn)}`);
  const freeze = weather.answers.find(({ firstFreeze }) => firstFreeze)?.condition;
  const shared = `One roll serves ${weather.zones.length > 2 ? 'all' : 'both'} zones.`;
  return [
    ...(settled.length > 0 ? [`${dayText(first)} is known, and counts: ${settled.join('; ')}.`] : []),
    ...(froze.length > 0 && freeze
      ? [`This winter's first ${freeze.name} has come: ${listText(froze)}.`]
      : []),
    ...(weather.zones.length > 1 ? [zones.length > 1 ? 'Each zone rolls its own weather.' : shared] : []),
    weather.expected
      .flatMap(({ condition: { name, alike = [] } }) =>
        alike.length > 0 ? [`${capitalised(listText(alike))} freeze with ${name}.`] : [],
      )
      .join(' '),
    ...pastNotes(game, plan, weather),
    ...weather.zones.map((zone) => zoneDoubt(game.weather, zone)?.text ?? ''),
  ].filter((note) => note !== '');
}

const zoneColumns = (game: Game, { zones }: WeatherForecast, alone: string): string[] =>
  game.zones.length > 1 ? zones.map((zone) => zoneName(game, zone)) : [alone];

export function answersGrid(game: Game, plan: Plan, weather: WeatherForecast): Grid {
  const { length: zones } = weather.zones;
  // Over a single turn, two questions can come to the same words.
  const answers = new Map(weather.answers.map((answer) => [answerText(plan, answer), answer]));
  return {
    title: 'Weather chances',
    corner: 'Chance of',
    columns: [
      ...zoneColumns(game, weather, 'Chance'),
      ...(zones > 1 ? [zones > 2 ? 'Any zone' : 'Either zone'] : []),
    ],
    rows: [...answers].map(([label, { byZone, either }]) => ({
      label,
      cells: [...byZone, ...(zones > 1 ? [either] : [])].map(percent),
    })),
    notes: weatherNotes(game, plan, weather),
  };
}

/** The forecast without the weather that cannot come on any of its turns, and a line that names that. */
export function withoutImpossible(weather: WeatherForecast): { possible: WeatherForecast; text: string } {
  const never = weather.expected
    .filter(({ byZone }) => byZone.every((turns) => turns === 0))
    .map(({ condition }) => condition)
    .filter((one) => weather.answers.every(({ condition, either }) => condition !== one || either === 0));
  const canCome = ({ condition }: { condition: Condition }): boolean => !never.includes(condition);
  return {
    possible: {
      ...weather,
      answers: weather.answers.filter(canCome),
      expected: weather.expected.filter(canCome),
    },
    text: never.length > 0 ? `No chance on these turns: ${never.map(({ text }) => text).join('; ')}.` : '',
  };
}

export function expectedTurnsGrid(game: Game, weather: WeatherForecast): Grid {
  return {
    title: 'Turns to expect',
    corner: `Turns to expect, of ${weather.turns.length}`,
    columns: zoneColumns(game, weather, 'Turns'),
    rows: weather.expected.map(({ condition, byZone }) => ({
      label: condition.text,
      cells: byZone.map(decimal),
    })),
  };
}

/** A turn's zones, or just the first where all are still to be rolled at the same chances. */
export function distinctZones({ zones }: WeatherTurn): readonly ZoneOdds[] {
  const chances = zones.map(({ ground, flight }) => [...ground, ...flight]);
  const differ = zones.some(({ known }, i) => known || (i > 0 && !sameJson(chances[i], chances[0])));
  return differ ? zones : zones.slice(0, 1);
}

export function weatherTurnsGrid(game: Game, weather: WeatherForecast): Grid {
  const grounds = game.weather.grounds.length > 1 ? game.weather.grounds : [];
  const restricted = game.weather.flights.filter((flight) => flight.restricted);
  const cell = (chance: number | undefined): string => (chance === undefined ? '-' : percent(chance));
  return {
    title: 'Weather by turn',
    corner: 'Turn',
    columns: [...grounds.map(({ name }) => name), ...restricted.map(({ text }) => text)],
    rows: weather.turns.flatMap((turn) =>
      distinctZones(turn).map(({ zone, ground, flight }, _, { length }) => ({
        label: turnText(turn.turn) + (length > 1 ? `, ${zoneName(game, zone)}` : ''),
        cells: [
          ...grounds.map(({ id }) => cell(ground.get(id))),
          ...restricted.map(({ id }) => cell(flight.get(id))),
        ],
      })),
    ),
  };
}
