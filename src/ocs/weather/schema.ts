import * as v from 'valibot';
import { checkCover, parseBand } from '../../kernel/bands.ts';
import { foldName, findNamed } from '../../kernel/names.ts';
import { throwTotals } from '../../kernel/procedure.ts';
import {
  checkIds,
  checkWidth,
  provenance,
  readEach,
  readParts,
  readTable,
  within,
  type TableSource,
} from '../../kernel/table.ts';
import { turnText } from '../calendar.ts';
import { parseMonth } from '../dates.ts';
import type { Game } from '../game.ts';
import {
  checkUnique,
  dates,
  dice,
  flag,
  given,
  named,
  optionalText,
  printed,
  readings,
  text,
  texts,
  whole,
} from '../schema-parts.ts';
import { coversTurn, weatherRow } from './roll.ts';
import {
  PARTS,
  statesOf,
  type Part,
  type Weather,
  type WeatherCell,
  type WeatherRow,
  type WeatherTable,
} from './weather.ts';

type Context = Pick<Game, 'turns' | 'zones' | 'scenarios'>;

const table = {
  ...provenance,
  title: v.optional(text, 'Weather'),
  dice: v.optional(v.strictObject({ ground: v.optional(dice), flight: v.optional(dice) }), {}),
  columns: v.optional(v.array(printed), []),
  rows: v.optional(v.record(text, v.array(printed)), {}),
  notes: texts,
};

const furtherSchema = v.strictObject({
  ...table,
  zone: optionalText,
  scenario: v.optional(printed),
  once: v.optional(v.strictObject({ ground: text, then: text })),
});

const ground = v.strictObject({
  ...named,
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
  ...table,
  waters: v.optional(v.array(v.strictObject(named)), []),
  grounds: v.optional(v.pipe(v.array(ground), v.minLength(1)), [
    { id: 'dry', name: 'Dry', movement: 'normal' },
  ]),
  flights: v.optional(v.pipe(v.array(flight), v.minLength(1)), [{ id: 'normal', name: 'Normal' }]),
  oneTime: v.optional(
    v.array(
      v.strictObject({
        ...named,
        rule: text,
        year: whole,
        grounds: v.array(text),
        after: texts,
        effect: text,
        die: v.optional(v.strictObject({ each: text, hits: whole, result: text })),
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
        turns: whole,
        effect: text,
        ice: v.optional(v.strictObject({ waters: v.array(text), turns: whole, melts: text })),
      }),
    ),
    [],
  ),
  doubt: v.optional(v.strictObject({ zone: text, short: text, text, readings })),
});

/** Reads `Oct 12-19`, `Feb 1`, `December`, `Sept 26-Oct 1` or `May through Sept`. */
function parseDays(label: string): [number, number] {
  const [, from = '', first, to = from, last] =
    /^([a-z]+)\.?(?: (\d+))?(?:(?: ?- ?| through | to )(?:([a-z]+)\.? ?)?(\d+)?)?$/i.exec(label) ?? [];
  if (!parseMonth(from) || !parseMonth(to)) {
    throw new Error('is neither a ground nor dates like "Oct 12-19" or "May through Sept"');
  }
  const end = last ?? (to === from ? first : undefined) ?? 31;
  return [parseMonth(from) * 100 + Number(first ?? 1), parseMonth(to) * 100 + Number(end)];
}

function readCells(
  { columns, dice: hands }: Omit<WeatherTable, 'rows'>,
  row: readonly string[],
  part: Part,
): WeatherCell[] {
  const cells = columns.flatMap(({ id, name, part: own }, i): WeatherCell[] => {
    const cell = row[i] ?? '-';
    if (own !== part || cell === '-') return [];
    const auto = foldName(cell) === 'auto';
    return [
      {
        id,
        ...(auto ? { label: cell, min: null, max: null } : within(`column ${name}`, () => parseBand(cell))),
      },
    ];
  });
  if (!columns.some((column) => column.part === part)) return cells;
  const hand = hands[part];
  if (!hand) throw new Error(`the table needs "dice" for the ${part}`);
  checkCover(
    cells,
    [...throwTotals(hand).keys()].sort((a, b) => a - b),
  );
  return cells;
}

function readWeatherTable(
  id: string,
  source: v.InferOutput<typeof furtherSchema>,
  weather: Weather,
  game: Context,
): WeatherTable {
  const states = PARTS.flatMap((part) =>
    statesOf(weather, part).map(({ id: state, name, aliases }) => ({ id: state, name, aliases, part })),
  );
  const columns = within('columns', () => source.columns.map((head) => findNamed(head, states, 'state')));
  const head = { ...source, id, columns };
  checkIds(given([source.zone]), game.zones, 'zone');
  checkIds(given([source.scenario]), game.scenarios, 'scenario');
  checkIds(Object.values(source.once ?? {}), weather.grounds, 'ground');
  const rows = readEach(Object.entries(source.rows), ([label, cells]) =>
    within(`row ${label}`, (): WeatherRow => {
      checkWidth(cells, columns.length);
      const on = weather.grounds.find(({ name }) => foldName(name) === foldName(label))?.id;
      return {
        label,
        ...(on === undefined ? { days: parseDays(label) } : { on }),
        ground: readCells(head, cells, 'ground'),
        flight: readCells(head, cells, 'flight'),
      };
    }),
  );
  const twice = game.turns.find((turn) => rows.filter((row) => coversTurn(row, turn)).length > 1);
  if (twice) throw new Error(`${turnText(twice)} has more than one weather row`);
  return { ...head, rows };
}

/** Throws unless every turn can be rolled in every zone, whatever the ground. */
function checkCovered(weather: Weather, { turns, zones }: Context): void {
  const rolled = PARTS.filter((part) => statesOf(weather, part).length > 1);
  for (const turn of weather.tables.length > 0 ? turns : []) {
    for (const { id: zone } of zones) {
      const lacks = (part: Part): boolean =>
        weather.grounds.some(
          ({ id }) => !weatherRow({ weather }, { turn, zone }, part, part === 'flight' ? id : undefined),
        );
      if (rolled.some(lacks)) throw new Error(`${turnText(turn)} has no weather row`);
    }
  }
}

function checkStates(weather: Weather, game: Context): void {
  const { grounds, flights, waters, oneTime, streaks, doubt } = weather;
  checkUnique(grounds, 'ground');
  checkUnique(flights, 'flight');
  checkIds(given([doubt?.zone]), game.zones, 'zone');
  for (const { name, frozen, icePak } of grounds)
    within(name, () => checkIds([...frozen, ...icePak], waters, 'water'));
  for (const rule of oneTime)
    within(rule.name, () => checkIds([...rule.grounds, ...rule.after], grounds, 'ground'));
  for (const streak of streaks) {
    within(streak.name, () => {
      checkIds([streak.ground], grounds, 'ground');
      checkIds(streak.ice?.waters ?? [], waters, 'water');
    });
  }
}

const NO_WEATHER: TableSource = { file: 'weather', content: { source: '', confidence: 'own' } };

/** The weather without its tables, which is all that other tables refer to. A game without `main` has no weather. */
export function readWeatherStates(main: TableSource | undefined, game: Context): Weather {
  return readTable(main ?? NO_WEATHER, schema, ({ grounds, flights, waters, oneTime, streaks, doubt }) => {
    const withText = flights.map((one) => ({ ...one, text: one.text ?? `${one.name} flight` }));
    const weather = {
      grounds,
      flights: withText,
      waters,
      oneTime,
      streaks,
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
  const states = readWeatherStates(main, game);
  const { own, others } = readParts({
    own: () =>
      readTable(
        main ?? NO_WEATHER,
        schema,
        ({ source, confidence, title, dice: hands, columns, rows, notes }) => {
          const content = { source, confidence, title, dice: hands, columns, rows, notes };
          return columns.length > 0 ? [readWeatherTable('weather', content, states, game)] : [];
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
