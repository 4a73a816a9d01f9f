import { skyOf } from '../campaign/weather/weather.ts';
import { rollText, type Roll } from '../kernel/dice.ts';
import { byId, unique } from '../kernel/lists.ts';
import { playNamed, type Hand, type NamedDice } from '../kernel/procedure.ts';
import { capitalised } from '../kernel/text.ts';
import { turnText, yearOf } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';
import { zonesInPlay } from '../ocs/maps.ts';
import { weatherCorrections } from '../ocs/corrections/marks.ts';
import { rollWeather, setByScenario, weatherRow, type Sky } from '../ocs/weather/roll.ts';
import { groundNamed, PARTS, statesOf, zoneDoubt, type Part } from '../ocs/weather/weather.ts';
import { conditionsText, weatherEffects } from '../ocs/weather/words.ts';
import type { WeatherInput } from './inputs.ts';
import { plainWeather } from './plain-results.ts';
import { checkFields, readDice, roller } from './read-input.ts';
import type { WeatherResult } from './results.ts';
import { readSetting, zoneIfNamed, type Scope } from './scope.ts';

/** The dice of the table that gives this part, whether or not this turn's row needs them. */
export const weatherHand = (game: Game, sky: Sky, part: Part): Hand | undefined =>
  game.weather.grounds.map(({ id }) => weatherRow(game, sky, part, id)?.table.dice[part]).find(Boolean);

function throwText(part: Part, roll: Roll | undefined, hand: Hand | undefined): string {
  if (!roll) return `${part === 'ground' ? 'the ground' : part} needs no die`;
  return `${part} ${hand?.count === 1 ? 'die' : 'dice'} ${rollText(roll)}`;
}

/** `Row March 22-29: ground die 5; flight die 2.`, with a sentence for each row that was read. */
function rowTexts(game: Game, sky: Sky, ground: string, dice: NamedDice): string[] {
  const lines = new Map<string, string[]>();
  for (const part of PARTS.filter((one) => statesOf(game.weather, one).length > 1)) {
    const read = weatherRow(game, sky, part, ground);
    const { [part]: set, chosenBy } = setByScenario(game, sky);
    const chooser = part === 'flight' && byId(game.sides, chosenBy);
    const given = chooser ? `chosen by the ${chooser.name} player, and assumed here` : 'set by the scenario';
    const head = set !== undefined || !read ? given : `row ${read.row.label}`;
    lines.set(head, [...(lines.get(head) ?? []), throwText(part, dice[part]?.[0], read?.table.dice[part])]);
  }
  return [...lines].map(([head, throws]) => `${capitalised(head)}: ${throws.join('; ')}.`);
}

/** `recorded` dice stand in for those of the input. */
export function weatherIn(scope: Scope, input: Partial<WeatherInput>, recorded?: NamedDice): WeatherResult {
  checkFields(input, ['date', 'roll', 'flightRoll', 'seed', 'zone', 'scenario', 'game', 'campaign']);
  const { game, turn, scenario, maps, record } = readSetting(scope, input);
  const table = game.weather;
  const named = zoneIfNamed(game, input.zone);
  const zone = (named ?? zonesInPlay(game, maps)[0])?.id ?? '';
  const past = scope.campaign && record && skyOf(scope.campaign, { ...record, turn }, zone);
  const sky = { ...past, turn, zone, scenario };
  const given = recorded ?? {
    ground: readDice('roll', input.roll, weatherHand(game, sky, 'ground')),
    flight: readDice('flightRoll', input.flightRoll, weatherHand(game, sky, 'flight')),
  };
  const roll = roller(input.seed);
  // A seed must give the same dice in every release, so the first zone's keys do not name it.
  const where = zone === game.zones[0]?.id ? [] : [zone];
  const { result, dice } = playNamed(
    () => rollWeather(game, sky),
    given,
    (wanted) => roll([turn, wanted.name, ...where], wanted),
  );
  const { ground } = result;
  const oneTime = table.oneTime.filter(
    ({ year, grounds }) => year === yearOf(turn) && grounds.includes(ground),
  );
  const doubt = zoneDoubt(table, named?.id ?? table.doubt?.zone ?? '');
  const read = unique(
    PARTS.flatMap((part) => (dice[part] && weatherRow(game, sky, part, ground)?.table) ?? []),
  );
  const onlyFlight = input.roll !== undefined && table.grounds.length === 1;
  return {
    ...plainWeather({
      ...result,
      groundRoll: dice['ground']?.[0] ?? null,
      flightRoll: dice['flight']?.[0] ?? null,
    }),
    date: turn,
    summary: `Weather, ${named && game.zones.length > 1 ? `${named.name}, ` : ''}${turnText(turn)}: ${conditionsText(table, result)}`,
    working: [
      ...rowTexts(game, sky, ground, dice),
      ...weatherEffects(table, result),
      ...oneTime.map((one) => `${one.name}, once in each zone (${one.rule}). ${one.effect}`),
    ],
    cautions: [
      ...weatherCorrections(game, sky, ground),
      ...(doubt ? [doubt.text] : []),
      ...(onlyFlight ? ['The ground is never rolled in this game, so your roll for it was not used.'] : []),
      ...read.flatMap(({ once, title, confidence, source }) => [
        ...(once && !past
          ? [
              `After one ${groundNamed(table, once.ground).name} turn, every turn is ${groundNamed(table, once.then).name}.`,
            ]
          : []),
        ...(confidence === 'single-source' ? [`The table "${title}" is unverified. Source: ${source}.`] : []),
      ]),
    ],
    readings: unique([
      ...(doubt?.readings ?? []),
      ...oneTime.flatMap(({ readings }) => readings),
      ...groundNamed(table, ground).readings,
    ]),
  };
}
