// Reads the rolled part of the weather: its columns, rows and cells.
import * as v from 'valibot';
import { checkCover, parseBand } from '../../kernel/bands.ts';
import { foldName, findNamed } from '../../kernel/names.ts';
import { throwTotals } from '../../kernel/outcomes.ts';
import { checkIds, checkWidth, provenance, readEach, within } from '../../kernel/table.ts';
import { turnText } from '../calendar.ts';
import { parseMonth } from '../dates.ts';
import type { Game } from '../game.ts';
import { checkUnique, dice, given, optionalText, printed, text, texts } from '../schema-parts.ts';
import { coversTurn, weatherRow } from './roll.ts';
import { PARTS, statesOf } from './weather.ts';
import type { Part, Weather, WeatherCell, WeatherRow, WeatherTable } from './weather.ts';

export type Context = Pick<Game, 'turns' | 'zones' | 'scenarios'>;

export const tableKeys = {
  ...provenance,
  title: v.optional(text, 'Weather'),
  dice: v.optional(v.strictObject({ ground: v.optional(dice), flight: v.optional(dice) }), {}),
  columns: v.optional(v.array(printed), []),
  rows: v.optional(v.record(text, v.array(printed)), {}),
  notes: texts,
};

export const furtherSchema = v.strictObject({
  ...tableKeys,
  zone: optionalText,
  scenario: v.optional(printed),
  once: v.optional(v.strictObject({ ground: text, then: text })),
});

/** Reads `Oct 12-19`, `Feb 1`, `December`, `Sept 26-Oct 1` or `May through Sept`. */
export function parseDays(label: string): [number, number] {
  const [, from = '', first, to = from, last] =
    /^([a-z]+)\.?(?: (\d+))?(?:(?: ?- ?| through | to )(?:([a-z]+)\.? ?)?(\d+)?)?$/i.exec(
      label.replace(/[–—]/g, '-'),
    ) ?? [];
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

/** Where a ground and a flight share a name, `Normal flight` tells them apart. */
function readColumns(heads: readonly string[], weather: Weather): WeatherTable['columns'] {
  const states = PARTS.flatMap((part) =>
    statesOf(weather, part).map(({ id, name, aliases = [] }) => ({
      id,
      name,
      aliases: [...aliases, `${name} ${part}`],
      part,
    })),
  );
  const columns = heads.map((head) => findNamed(head, states, 'state'));
  const twice = columns.find((column, i) => columns.indexOf(column) < i);
  if (twice) throw new Error(`there is more than one for the ${twice.part} ${twice.name}`);
  return columns;
}

export function readWeatherTable(
  id: string,
  source: v.InferOutput<typeof furtherSchema>,
  weather: Weather,
  game: Context,
): WeatherTable {
  const columns = within('columns', () => readColumns(source.columns, weather));
  const head = { ...source, id, columns };
  checkIds(given([source.zone]), game.zones, 'zone');
  checkIds(given([source.scenario]), game.scenarios, 'scenario');
  checkIds(Object.values(source.once ?? {}), weather.grounds, 'ground');
  const rows = readEach(Object.entries(source.rows), ([label, cells]) =>
    within(`row ${label}`, (): WeatherRow => {
      checkWidth(cells, columns.length);
      const on = weather.grounds.find(({ name }) => foldName(name) === foldName(label))?.id;
      if (on !== undefined && columns.some(({ part }) => part === 'ground')) {
        throw new Error('a row for a ground can give only the flight');
      }
      return {
        label,
        ...(on === undefined ? { days: parseDays(label) } : { on }),
        ground: readCells(head, cells, 'ground'),
        flight: readCells(head, cells, 'flight'),
      };
    }),
  );
  checkUnique(
    given(rows.map(({ on }) => on)).map((on) => ({ id: on })),
    'row for',
  );
  const twice = game.turns.find((turn) => rows.filter((row) => coversTurn(row, turn)).length > 1);
  if (twice) throw new Error(`${turnText(twice)} has more than one weather row`);
  return { ...head, rows };
}

/** Throws unless every turn can be rolled in every zone, whatever the ground. */
export function checkCovered(weather: Weather, { turns, zones }: Context): void {
  const rolled = PARTS.filter((part) => statesOf(weather, part).length > 1);
  for (const turn of weather.tables.length > 0 ? turns : []) {
    const tables = weather.tables.map((one) => ({
      ...one,
      rows: one.rows.filter((row) => row.on ?? coversTurn(row, turn)),
    }));
    const today = { weather: { ...weather, tables } };
    for (const { id: zone } of zones) {
      const lacks = (part: Part): boolean =>
        weather.grounds.some(
          ({ id }) => !weatherRow(today, { turn, zone }, part, part === 'flight' ? id : undefined),
        );
      if (rolled.some(lacks)) throw new Error(`${turnText(turn)} has no weather row`);
    }
  }
}
