import * as v from 'valibot';
import { checkBands, inBand, parseBand, type Band } from '../../kernel/bands.ts';
import type { Named } from '../../kernel/names.ts';
import { checkIds, checkWidth, provenance, readTable, within, type TableSource } from '../../kernel/table.ts';
import { turnText, type Calendar } from '../calendar.ts';
import { parseMonth } from '../dates.ts';
import { dayOfYear, type WeatherCell, type WeatherRow, type WeatherTable } from './weather.ts';

const ids = v.optional(v.array(v.string()), []);
const readings = v.optional(v.array(v.number()), []);
const named = { id: v.string(), name: v.string(), aliases: ids };

const schema = v.strictObject({
  ...provenance,
  rows: v.record(v.string(), v.array(v.union([v.string(), v.number()]))),
  waters: v.array(v.strictObject(named)),
  grounds: v.array(
    v.strictObject({
      ...named,
      movement: v.string(),
      frozen: ids,
      icePak: ids,
      halfRefit: v.optional(v.boolean(), false),
      readings,
    }),
  ),
  flights: v.array(v.strictObject({ ...named, restricted: v.boolean(), effect: v.string() })),
  oneTime: v.array(
    v.strictObject({
      ...named,
      rule: v.string(),
      year: v.number(),
      grounds: v.array(v.string()),
      after: ids,
      effect: v.string(),
      die: v.optional(v.strictObject({ each: v.string(), hits: v.number(), result: v.string() })),
      readings,
    }),
  ),
});

/** Reads `Oct 12-19` or `May through Sept`. */
function parseDays(label: string): Band {
  const [, from = '', first = 1, last = 31, to = from] =
    /^(\w+) (?:(\d+)-(\d+)|through (\w+))$/.exec(label) ?? [];
  if (!parseMonth(from) || !parseMonth(to)) throw new Error('is not like "Oct 12-19" or "May through Sept"');
  return { label, min: parseMonth(from) * 100 + Number(first), max: parseMonth(to) * 100 + Number(last) };
}

function readCells(printed: readonly (string | number)[], columns: readonly Named[]): WeatherCell[] {
  const cells = columns.flatMap(({ id }, i): WeatherCell[] => {
    const cell = printed[i] ?? '-';
    if (cell === '-') return [];
    return [{ id, ...(cell === 'Auto' ? { label: cell, min: null, max: null } : parseBand(cell)) }];
  });
  checkBands(cells, 1, 6);
  return cells;
}

export function readWeather(source: TableSource, calendar: Calendar): WeatherTable {
  return readTable(source, schema, (table) => {
    const { grounds, flights, waters } = table;
    const rows = Object.entries(table.rows).map(([label, printed]) =>
      within(`row ${label}`, (): WeatherRow => {
        checkWidth(printed, grounds.length + flights.length);
        return {
          label,
          days: parseDays(label),
          grounds: readCells(printed, grounds),
          flights: readCells(printed.slice(grounds.length), flights),
        };
      }),
    );
    for (const turn of calendar.turns) {
      const count = rows.filter((row) => inBand(row.days, dayOfYear(turn))).length;
      if (count !== 1)
        throw new Error(`${turnText(turn)} has ${count === 0 ? 'no' : 'more than one'} weather row`);
    }
    for (const ground of grounds) {
      within(ground.name, () => checkIds([...ground.frozen, ...ground.icePak], waters, 'water'));
    }
    for (const rule of table.oneTime) {
      within(rule.name, () => checkIds([...rule.grounds, ...rule.after], grounds, 'ground'));
    }
    return { ...table, rows };
  });
}
