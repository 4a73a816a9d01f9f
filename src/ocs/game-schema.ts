import * as v from 'valibot';
import {
  checkIds,
  checkWidth,
  provenance,
  readEach,
  readTable,
  within,
  type TableSource,
} from '../kernel/table.ts';
import { checkTurn, turnsBetween, type Turn } from './calendar.ts';
import { FOCUS_ROW, SHIPPING_ROW } from './caps/caps.ts';
import { daysOfMonths } from './dates.ts';
import type { Game, PlainTable } from './game.ts';
import { startsSchema } from './scenario-starts.ts';
import * as part from './schema-parts.ts';
import {
  between,
  checkNames,
  checkUnique,
  listOf,
  day,
  given,
  id,
  named,
  optionalText,
  printed,
  readReminders,
  text,
  texts,
  whole,
} from './schema-parts.ts';
import { OPTIONS } from './situation.ts';

/** The days of the month on which most games of the series have a turn. */
export const USUAL_DAYS = [1, 5, 8, 12, 15, 19, 22, 26, 29];

export const MAX_YEARS = 10;
const MAX_TURNS = 1000;

const calendar = v.strictObject({
  first: day,
  last: day,
  days: v.optional(listOf(between(1, 31), 31), USUAL_DAYS),
  without: v.optional(v.array(day), []),
});

const scenario = v.strictObject({
  ...named,
  first: day,
  last: v.optional(day),
  maps: v.optional(listOf(text, 12)),
  firstPlayer: optionalText,
  setsUpFirst: optionalText,
  weather: v.optional(
    v.strictObject({
      ground: optionalText,
      flight: optionalText,
      throughout: part.flag,
      chosenBy: optionalText,
    }),
  ),
  counts: v.optional(v.record(text, v.record(text, between(0, 999))), {}),
  starts: startsSchema,
  notes: texts,
});

const schema = v.strictObject({
  ...provenance,
  ...named,
  checked: optionalText,
  lacks: texts,
  credits: optionalText,
  calendar,
  sides: v.pipe(
    v.array(id),
    v.minLength(1, 'should name a side'),
    v.maxLength(4, 'can name four sides at most'),
  ),
  keep: v.optional(listOf(id, 4)),
  zones: v.optional(listOf(v.strictObject(named), 6), [{ id: 'map', name: 'Map' }]),
  mapSets: v.optional(listOf(v.strictObject({ ...named, title: text, zone: text }), 12), [
    { id: 'map', name: 'Map', title: 'Map', zone: 'map' },
  ]),
  options: v.optional(
    v.array(v.strictObject({ id: v.picklist(OPTIONS), on: text, off: text, reading: v.optional(whole) })),
    [],
  ),
  scenarios: v.optional(v.array(scenario), []),
  steps: part.stepIds,
  reminders: part.reminders,
});

/** The game's own file, in which its sides and steps are only named. */
export type GameHead = Omit<Game, 'sides' | 'steps' | 'weather'> &
  Readonly<Record<'sides' | 'steps', readonly string[]>>;

function readCalendar({ first, last, days, without }: v.InferOutput<typeof calendar>): Turn[] {
  turnsBetween({ turns: [] }, first, last);
  if (parseInt(last) - parseInt(first) > MAX_YEARS)
    throw new Error(`a game can last ${MAX_YEARS} years at most`);
  const all = daysOfMonths(first, last, days);
  const turns = all.filter((turn) => !without.includes(turn));
  if (turns.length > MAX_TURNS) throw new Error(`a game can have ${MAX_TURNS} turns at most`);
  const stray =
    [first, last].find((turn) => !turns.includes(turn)) ?? without.find((turn) => !all.includes(turn));
  if (stray) throw new Error(`${stray} is not a turn: turns fall on days ${days.join(', ')}`);
  return turns;
}

export function readGameHead(source: TableSource): GameHead {
  return readTable(source, schema, ({ calendar: dates, ...table }) => {
    const turns = within('calendar', () => readCalendar(dates));
    const { zones, sides, keep = sides } = table;
    const sideIds = sides.map((side) => ({ id: side }));
    for (const [what, things] of Object.entries({
      side: sideIds,
      'kept side': keep.map((side) => ({ id: side })),
      option: table.options,
      scenario: table.scenarios,
    })) {
      checkUnique(things, what);
    }
    checkNames(zones, 'zone');
    checkIds(keep, sideIds, 'side');
    const mapSets = readEach(table.mapSets, (set) => {
      within(set.name, () => {
        checkIds([set.zone], zones, 'zone');
        if ([FOCUS_ROW, SHIPPING_ROW].includes(set.id)) throw new Error(`"${set.id}" is a reserved word`);
      });
      return { ...set, aliases: [set.title, ...set.aliases] };
    });
    checkNames(mapSets, 'map set');
    const scenarios = readEach(table.scenarios, (one) =>
      within(`scenario ${one.id}`, () => {
        const { last = dates.last, maps = mapSets.map((set) => set.id) } = one;
        turnsBetween({ turns }, checkTurn({ turns }, one.first), checkTurn({ turns }, last));
        checkIds(maps, mapSets, 'map set');
        checkIds(
          given([one.firstPlayer, one.setsUpFirst, one.weather?.chosenBy, ...Object.keys(one.counts)]),
          sideIds,
          'side',
        );
        return { ...one, last, maps };
      }),
    );
    return {
      ...table,
      turns,
      keep,
      mapSets,
      scenarios,
      reminders: readReminders({ turns }, table.reminders),
    };
  });
}

const plainSchema = v.strictObject({
  ...provenance,
  title: text,
  corner: v.optional(text, ''),
  columns: v.array(printed),
  rows: v.record(text, v.array(printed)),
  notes: texts,
});

export function readPlainTable(tableId: string, source: TableSource): PlainTable {
  return readTable(source, plainSchema, (table) => ({
    ...table,
    id: tableId,
    rows: readEach(Object.entries(table.rows), ([label, cells]) => {
      within(`row ${label}`, () => checkWidth(cells, table.columns.length));
      return { label, cells };
    }),
  }));
}
