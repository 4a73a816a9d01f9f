// The one rule that rolls the weather: for a campaign, a look-up, `verify` and an exact forecast alike.
import { findBand } from '../../kernel/bands.ts';
import { found, InputError } from '../../kernel/errors.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { dayOf, monthNumber, type Turn } from '../calendar.ts';
import type { Game } from '../game.ts';
import { scenarioOf, type Scenario } from '../scenarios.ts';
import {
  isWeatherByHand,
  statesOf,
  type Conditions,
  type Part,
  type WeatherRow,
  type WeatherTable,
} from './weather.ts';

/** Whose weather is wanted. */
export interface Sky {
  readonly turn: Turn;
  readonly zone: string;
  readonly scenario?: string;
  /** The zone's grounds on the turns before, for a table that counts them. */
  readonly earlier?: readonly (string | undefined)[];
}

export function coversTurn({ days }: WeatherRow, turn: Turn): boolean {
  if (!days) return false;
  const [first, last] = days;
  const day = monthNumber(turn) * 100 + dayOf(turn);
  return first <= last ? day >= first && day <= last : day >= first || day <= last;
}

export interface RowRead {
  readonly table: WeatherTable;
  readonly row: WeatherRow;
}

/** The row that gives one part: the scenario's own before the zone's, and that before the game's. */
export function weatherRow(
  game: Pick<Game, 'weather'>,
  sky: Sky,
  part: Part,
  ground?: string,
): RowRead | undefined {
  const rank = ({ scenario, zone }: WeatherTable): number => (scenario ? 2 : 0) + (zone ? 1 : 0);
  return game.weather.tables
    .filter(({ scenario = sky.scenario, zone = sky.zone }) => scenario === sky.scenario && zone === sky.zone)
    .sort((a, b) => rank(b) - rank(a))
    .flatMap((table) => {
      const row = table.rows.find((one) =>
        one.on === undefined ? coversTurn(one, sky.turn) : one.on === ground,
      );
      return row && row[part].length > 0 ? [{ table, row }] : [];
    })[0];
}

/** What the scenario lays down for this turn. */
export function setByScenario(game: Game, { turn, scenario: id }: Sky): NonNullable<Scenario['weather']> {
  const scenario = scenarioOf(game, id);
  const holds = scenario?.weather?.throughout === true || turn === scenario?.first;
  return (holds ? scenario.weather : undefined) ?? {};
}

/** The turn's ground, if it takes no dice. */
export function sureGround(game: Game, sky: Sky): string | undefined {
  if (isWeatherByHand(game.weather) && game.weather.grounds.length > 1)
    return setByScenario(game, sky).ground;
  const first = rollPart(game, sky, 'ground').next();
  return first.done ? first.value : undefined;
}

function* rollPart(game: Game, sky: Sky, part: Part, ground?: string): Rolling<string, Part> {
  const states = statesOf(game.weather, part);
  const set = setByScenario(game, sky)[part] ?? (states.length === 1 ? states[0]?.id : undefined);
  if (set !== undefined) return set;
  const read = weatherRow(game, sky, part, ground);
  if (!read) throw new InputError('no-table', `We have no weather table of ${game.name}: enter the weather.`);
  const { once, dice } = read.table;
  if (part === 'ground' && once && sky.earlier?.includes(once.ground)) return once.then;
  const [only, other] = read.row[part];
  if (only && !other) return only.id;
  const total = yield { name: part, ...found(dice[part], `${part} dice`) };
  return findBand(read.row[part], total).id;
}

/** Asks for a throw named `ground` and then one named `flight`, each only where it can make a difference. */
export function* rollWeather(game: Game, sky: Sky): Rolling<Conditions, Part> {
  const ground = yield* rollPart(game, sky, 'ground');
  return { ground, flight: yield* rollPart(game, sky, 'flight', ground) };
}
