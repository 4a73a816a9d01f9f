import * as v from 'valibot';
import { checkIds, provenance, readTable, within, type TableSource } from '../kernel/table.ts';
import { checkTurn } from './calendar.ts';
import { daysOfMonths } from './dates.ts';
import type { Game } from './game.ts';
import { readWeather } from './weather/schema.ts';

const day = v.pipe(v.string(), v.isoDate());
const named = { id: v.string(), name: v.string() };

const schema = v.strictObject({
  ...provenance,
  ...named,
  calendar: v.strictObject({ first: day, last: day, days: v.array(v.number()) }),
  zones: v.array(v.strictObject(named)),
  mapSets: v.array(
    v.strictObject({ ...named, title: v.string(), zone: v.string(), aliases: v.array(v.string()) }),
  ),
  starts: v.array(v.strictObject({ first: day, name: v.string(), maps: v.array(v.string()) })),
});

export function readGame(source: TableSource, weather: TableSource): Game {
  const game = readTable(source, schema, ({ calendar, ...table }) => {
    const turns = daysOfMonths(calendar.first, calendar.last, calendar.days);
    for (const set of table.mapSets) within(set.name, () => checkIds([set.zone], table.zones, 'zone'));
    for (const start of table.starts) {
      within(`start ${start.first}`, () => {
        checkTurn({ turns }, start.first);
        checkIds(start.maps, table.mapSets, 'map set');
      });
    }
    const mapSets = table.mapSets.map((set) => ({ ...set, aliases: [set.title, ...set.aliases] }));
    return { ...table, turns, mapSets };
  });
  return { ...game, weather: readWeather(weather, game) };
}
