import type { Grid } from '../../kernel/explain.ts';
import { listText, percent, plural } from '../../kernel/text.ts';
import { dayText, turnText } from '../calendar.ts';
import type { Game } from '../game.ts';
import { conditionsText, SECOND_ZONE_CAUTION } from '../weather/words.ts';
import type { Forecast } from './forecast.ts';
import type { Plan } from './plan.ts';
import type { Condition, WeatherAnswer, WeatherRoll, WeatherTurn } from './weather.ts';
import { decimal } from './words.ts';

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const zoneName = (game: Game, zone: string): string => game.zones.find(({ id }) => id === zone)?.name ?? zone;

/** `Mud`, `Any freeze`, `Major rivers frozen`, `Limited flight`. */
export function conditionText({ kind, name }: Condition): string {
  return { mud: name, freeze: `Any ${name}`, ice: `${capital(name)} frozen`, flight: `${name} flight` }[kind];
}

export function answerText(
  { situations, last }: Plan,
  { condition, when, firstFreeze }: WeatherAnswer,
): string {
  if (firstFreeze) return `First ${condition.name} by ${dayText(last)}`;
  return when === 'last' || situations.length === 1
    ? `${conditionText(condition)} on ${dayText(last)}`
    : `${conditionText(condition)} within ${plural(situations.length, 'turn')}`;
}

function weatherNotes(game: Game, { plan, weather }: Forecast): string[] {
  const { known, first, zones } = plan;
  const settled = Object.entries(known.weather).map(
    ([zone, now]) => `${zoneName(game, zone)} ${conditionsText(game.weather, now)}`,
  );
  const froze = Object.entries(known.froze).map(
    ([zone, turn]) => `${zoneName(game, zone)} on ${dayText(turn)}`,
  );
  return [
    ...(settled.length > 0 ? [`${dayText(first)} is known, and counts: ${settled.join('; ')}.`] : []),
    ...(froze.length > 0 && weather.answers.some(({ firstFreeze }) => firstFreeze)
      ? [`This winter's first freeze has come: ${listText(froze)}.`]
      : []),
    ...(weather.zones.length > 1
      ? [zones.length > 1 ? 'Each zone rolls its own weather.' : 'One roll serves both zones.']
      : []),
    weather.expected
      .flatMap(({ condition: { name, alike = [] } }) =>
        alike.length > 0 ? [`${capital(listText(alike))} freeze with ${name}.`] : [],
      )
      .join(' '),
    ...(weather.zones.some((zone) => zone !== game.zones[0]?.id) ? [SECOND_ZONE_CAUTION] : []),
  ];
}

export function answersGrid(game: Game, forecast: Forecast): Grid {
  const { plan, weather } = forecast;
  const several = weather.zones.length > 1;
  const answers = weather.answers.filter(
    ({ condition, when }) => plan.situations.length > 1 || condition.kind !== 'flight' || when === 'last',
  );
  return {
    title: 'Weather chances',
    corner: 'Chance of',
    columns: [...weather.zones.map((zone) => zoneName(game, zone)), ...(several ? ['Either zone'] : [])],
    rows: answers.map((answer) => ({
      label: answerText(plan, answer),
      cells: [...answer.byZone, ...(several ? [answer.either] : [])].map(percent),
    })),
    notes: weatherNotes(game, forecast),
  };
}

export function expectedTurnsGrid(game: Game, { weather }: Forecast): Grid {
  return {
    title: 'Turns to expect',
    corner: `Turns to expect, of ${weather.turns.length}`,
    columns: weather.zones.map((zone) => zoneName(game, zone)),
    rows: weather.expected.map(({ condition, byZone }) => ({
      label: conditionText(condition),
      cells: byZone.map(decimal),
    })),
  };
}

/** A turn's rolls where they differ. Until they are made, every zone has the same chances. */
export const distinctRolls = ({ rolls }: WeatherTurn): readonly WeatherRoll[] =>
  rolls.some(({ known }) => known) ? rolls : rolls.slice(0, 1);

export function weatherTurnsGrid(game: Game, { weather }: Forecast): Grid {
  const { grounds, flights } = game.weather;
  const restricted = flights.filter((flight) => flight.restricted);
  const cell = (chance: number | undefined): string => (chance === undefined ? '-' : percent(chance));
  return {
    title: 'Weather by turn',
    corner: 'Turn',
    columns: [...grounds.map(({ name }) => name), ...restricted.map(({ name }) => `${name} flight`)],
    rows: weather.turns.flatMap((turn) =>
      distinctRolls(turn).map(({ zones, ground, flight }, _, { length }) => ({
        label: turnText(turn.turn) + (length > 1 ? `, ${zoneName(game, zones[0] ?? '')}` : ''),
        cells: [
          ...grounds.map(({ id }) => cell(ground.get(id))),
          ...restricted.map(({ id }) => cell(flight.get(id))),
        ],
      })),
    ),
  };
}
