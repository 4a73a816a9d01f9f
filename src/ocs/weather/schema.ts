// Reads a game's weather: its states, the rules that hang on them, and its tables.
import * as v from 'valibot';
import {
  checkIds,
  readEach,
  readParts,
  readTable,
  TableFaults,
  within,
  type TableSource,
} from '../../kernel/table.ts';
import { between, checkNames, checkSpans, checkUnique, dates, flag, given, listOf } from '../schema-parts.ts';
import { named, optionalText, readings, text, texts, whole } from '../schema-parts.ts';
import { checkCovered, furtherSchema, readWeatherTable, tableKeys, type Context } from './read-table.ts';
import type { Weather } from './weather.ts';

const MAX_TABLES = 20;

/** Those of `ui/game/weather.css`. A ground that names none takes them in this order. */
const COLOURS = ['straw', 'brown', 'ice', 'green', 'blue', 'tan', 'navy'] as const;

const ground = v.strictObject({
  ...named,
  colour: v.optional(v.picklist(COLOURS)),
  movement: optionalText,
  frozen: texts,
  icePak: texts,
  halfRefit: flag,
  refitReadings: readings,
  effect: optionalText,
  readings,
});

const flight = v.strictObject({
  ...named,
  text: optionalText,
  restricted: flag,
  movementOnly: flag,
  effect: optionalText,
});

const schema = v.strictObject({
  ...tableKeys,
  waters: v.optional(v.array(v.strictObject(named)), []),
  grounds: v.optional(listOf(ground, 16), [{ id: 'dry', name: 'Dry', movement: 'normal' }]),
  flights: v.optional(listOf(flight, 16), [{ id: 'normal', name: 'Normal' }]),
  oneTime: v.optional(
    v.array(
      v.strictObject({
        ...named,
        rule: text,
        year: whole,
        grounds: v.array(text),
        after: texts,
        effect: text,
        die: v.optional(v.strictObject({ each: text, hits: between(1, 6), result: text })),
        readings,
      }),
    ),
    [],
  ),
  streaks: v.optional(
    v.array(
      v.strictObject({
        ...named,
        ...dates,
        ground: text,
        turns: between(1, 99),
        effect: text,
        ice: v.optional(v.strictObject({ waters: v.array(text), turns: between(1, 99), melts: text })),
      }),
    ),
    [],
  ),
  readings,
  doubt: v.optional(v.strictObject({ zone: text, short: text, text, readings })),
});

function checkStates(weather: Weather, game: Context): void {
  const { grounds, flights, waters, oneTime, streaks, doubt } = weather;
  checkNames(grounds, 'ground');
  checkNames(flights, 'flight');
  checkUnique(waters, 'water');
  checkUnique([...oneTime, ...streaks], 'rule');
  checkIds(given([doubt?.zone]), game.zones, 'zone');
  for (const { name, frozen, icePak } of grounds)
    within(name, () => checkIds([...frozen, ...icePak], waters, 'water'));
  for (const rule of oneTime)
    within(rule.name, () => checkIds([...rule.grounds, ...rule.after], grounds, 'ground'));
  for (const streak of streaks) {
    within(streak.name, () => {
      checkSpans([streak]);
      checkIds([streak.ground], grounds, 'ground');
      checkIds(streak.ice?.waters ?? [], waters, 'water');
    });
  }
}

const NO_WEATHER: TableSource = { file: 'weather', content: { source: '', confidence: 'own' } };

/** The weather without its tables, which is all that other tables refer to. A game without `main` has no weather. */
export function readWeatherStates(main: TableSource | undefined, game: Context): Weather {
  return readTable(main ?? NO_WEATHER, schema, (table) => {
    const { grounds, flights, waters, oneTime, streaks, doubt } = table;
    const withText = flights.map((one) => ({ ...one, text: one.text ?? `${one.name} flight` }));
    const weather = {
      grounds: grounds.map((one, i) => ({ ...one, colour: one.colour ?? COLOURS[i % COLOURS.length] ?? '' })),
      flights: withText,
      waters,
      oneTime,
      streaks,
      readings: table.readings,
      ...(doubt && { doubt }),
      tables: [],
    };
    checkStates(weather, game);
    return weather;
  });
}

/** `main` has the states and the game's table. */
export function readWeather(
  main: TableSource | undefined,
  further: Readonly<Record<string, TableSource>>,
  game: Context,
): Weather {
  if (Object.keys(further).length > MAX_TABLES) {
    throw new TableFaults([`weather: a game can have ${MAX_TABLES} further weather tables at most`]);
  }
  const states = readWeatherStates(main, game);
  const { own, others } = readParts({
    own: () =>
      readTable(
        main ?? NO_WEATHER,
        schema,
        ({ source, confidence, title, dice: hands, columns, rows, notes }) => {
          const content = { source, confidence, title, dice: hands, columns, rows, notes };
          return columns.length + Object.keys(rows).length > 0
            ? [readWeatherTable('weather', content, states, game)]
            : [];
        },
      ),
    others: () =>
      readEach(Object.entries(further), ([id, one]) =>
        readTable(one, furtherSchema, (content) => readWeatherTable(id, content, states, game)),
      ),
  });
  const weather = { ...states, tables: [...own, ...others] };
  within('weather', () => checkCovered(weather, game));
  return weather;
}
