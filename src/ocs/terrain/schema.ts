import * as v from 'valibot';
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
import { capitalised } from '../../kernel/text.ts';
import { given, optionalText, printed, readings, text } from '../schema-parts.ts';
import { groundUnder } from '../weather/streaks.ts';
import type { Weather } from '../weather/weather.ts';
import { combatEffects, parseEffect, parseLine } from './combat-effects.ts';
import { blockOn, CANNOT_OCCUR, moveCost, OTHER_TERRAIN, parseCost, SPLIT, unmarked } from './movement.ts';
import {
  MOBILITIES,
  MOBILITY_NAMES,
  TERRAIN_KINDS,
  type CombatEffectsTable,
  type MovementTable,
  type Rows,
  type Terrain,
  type TerrainTables,
} from './terrain.ts';
import { COMBAT_HEADS } from './words.ts';

const named = { id: v.string(), name: v.string(), aliases: v.optional(v.array(v.string()), []) };
const rows = v.record(v.string(), v.array(printed));
const label = v.nullable(v.string());
const labels = v.union([v.string(), v.strictTuple([label, label])]);
const rowLabels = v.optional(labels);
const note = v.optional(v.strictObject({ term: text, text }));

const movementSchema = v.strictObject({
  ...provenance,
  columns: v.array(text),
  rows,
  blocks: v.optional(v.pipe(v.array(v.strictObject(named)), v.minLength(1)), [
    { id: 'normal', name: 'Normal' },
  ]),
  sides: v.optional(v.array(v.strictObject(named))),
  splitReadings: readings,
  slowing: v.optional(
    v.strictObject({ name: text, mark: text, side: text, flight: text, cost: printed, text }),
  ),
  supply: v.optional(v.strictObject({ block: v.string(), readings })),
  notes: v.optional(v.strictObject({ split: note, stuck: note, unlisted: note }), {}),
});

const combatSchema = v.strictObject({
  ...provenance,
  columns: v.array(text),
  rows,
  atBridge: optionalText,
  notes: v.optional(
    v.strictObject({ atBridge: optionalText, defenders: optionalText, defenderHit: optionalText }),
    {},
  ),
  readings: v.optional(v.strictObject({ roadOnly: readings, brackets: readings, prohibited: readings }), {}),
});

const featureSchema = v.strictObject({
  ...named,
  kind: v.picklist(TERRAIN_KINDS),
  short: v.optional(v.string()),
  family: v.optional(v.string()),
  row: rowLabels,
  water: v.optional(v.string()),
  frozen: rowLabels,
  icePak: rowLabels,
  on: v.optional(v.record(text, labels), {}),
  notes: v.optional(v.strictObject({ movement: optionalText, combat: optionalText }), {}),
  bridged: v.optional(v.string()),
  readings,
  coldReadings: readings,
});

const featuresSchema = v.strictObject({
  ...provenance,
  features: v.array(featureSchema),
  // Unless the game differs, these are as series rules 8.1, 14.8 and 12.3 have them.
  overrun: v.optional(v.strictObject({ cost: v.number(), limit: v.number() }), { cost: 3, limit: 3 }),
  trainbusting: v.optional(v.number(), 1),
  draw: v.optional(v.strictObject({ range: v.number(), mobility: v.picklist(MOBILITIES) }), {
    range: 5,
    mobility: 'truck',
  }),
});

/** The heads name the cells, and their order is fixed. */
function checkHeads(columns: readonly string[], heads: readonly string[]): void {
  if (columns.join() !== heads.join()) throw new Error(`columns: should be ${heads.join(', ')}`);
}

function readMovement(
  { columns, ...source }: v.InferOutput<typeof movementSchema>,
  weather: Weather,
  sideIds: readonly string[],
): MovementTable {
  const table = { ...source, sides: source.sides ?? sideIds.map((id) => ({ id, name: capitalised(id) })) };
  const { blocks, sides, slowing, supply } = table;
  const several = blocks.length > 1;
  checkHeads(
    columns,
    blocks.flatMap(({ name }) => MOBILITIES.map((id) => (several ? `${name} ` : '') + MOBILITY_NAMES[id])),
  );
  checkIds(
    given([supply?.block, ...(several ? weather.grounds.map(({ movement }) => movement) : [])]),
    blocks,
    'block',
  );
  checkIds(sideIds, sides, 'side');
  if (slowing) {
    within('slowing', () => {
      checkIds([slowing.side], sides, 'side');
      checkIds([slowing.flight], weather.flights, 'flight');
      parseCost(slowing.cost);
    });
  }
  readEach(Object.entries(table.rows), ([row, cells]) => {
    within(`row ${row}`, () => {
      checkWidth(cells, columns.length);
      for (const cell of cells.filter((one) => one !== CANNOT_OCCUR && one !== OTHER_TERRAIN)) {
        const costs = unmarked(table, cell).split(SPLIT).map(parseCost);
        if (costs.length > 1) within(cell, () => checkWidth(costs, sides.length));
      }
    });
  });
  return table;
}

function readCombat({ columns, ...table }: v.InferOutput<typeof combatSchema>): CombatEffectsTable {
  checkHeads(columns, COMBAT_HEADS);
  within('atBridge', () => given([table.atBridge]).map(parseEffect));
  readEach(Object.entries(table.rows), ([row, [line = '', ...cells]]) => {
    within(`row ${row}`, () => {
      checkWidth([line, ...cells], columns.length);
      parseLine(line);
      cells.filter((cell) => cell !== OTHER_TERRAIN).forEach(parseEffect);
    });
  });
  return table;
}

function toTerrain({ row, frozen, icePak, on, ...feature }: v.InferOutput<typeof featureSchema>): Terrain {
  const read = (names: NonNullable<typeof row>): Rows =>
    typeof names === 'string' ? { movement: names, combat: names } : { movement: names[0], combat: names[1] };
  return {
    ...feature,
    short: feature.short ?? feature.name,
    on: Object.fromEntries(Object.entries(on).map(([ground, names]) => [ground, read(names)])),
    rows: {
      usual: read(row ?? feature.name),
      ...(frozen && { frozen: read(frozen) }),
      ...(icePak && { icePak: read(icePak) }),
    },
  };
}

function checkTerrain(tables: TerrainTables, terrain: Terrain, weather: Weather): void {
  if (terrain.water) checkIds([terrain.water], weather.waters, 'water');
  if (terrain.bridged) checkIds([terrain.bridged], [{ id: 'free' }, ...tables.features], 'feature');
  checkIds(Object.keys(terrain.on), weather.grounds, 'ground');
  for (const names of [...Object.values(terrain.rows), ...Object.values(terrain.on)]) {
    for (const table of ['movement', 'combat'] as const) {
      const row = names[table];
      if (row !== null && !(row in tables[table].rows)) throw new Error(`no ${table} row is called "${row}"`);
    }
  }
  // No weather may reach a row that is missing, or a cell that says NA.
  const ice = weather.streaks.map((streak) => ({ streak, iced: true }));
  for (const ground of weather.grounds.flatMap((plain) => [plain, groundUnder(plain, ice)])) {
    combatEffects(tables, terrain, ground);
    if (!blockOn(tables.movement, ground)) continue;
    for (const mobility of MOBILITIES) {
      for (const { id: side } of tables.movement.sides) {
        within(ground.name, () => moveCost(tables, terrain, ground, { mobility, side }));
      }
    }
  }
}

export function readTerrain(
  sources: Readonly<Record<'features' | 'movement' | 'combat', TableSource>>,
  weather: Weather,
  sides: readonly string[],
): TerrainTables {
  const { movement, combat } = readParts({
    movement: () =>
      readTable(sources.movement, movementSchema, (table) => readMovement(table, weather, sides)),
    combat: () => readTable(sources.combat, combatSchema, readCombat),
  });
  return readTable(sources.features, featuresSchema, ({ features, overrun, trainbusting, draw }) => {
    const tables = { features: features.map(toTerrain), movement, combat, overrun, trainbusting, draw };
    readEach(tables.features, (terrain) =>
      within(terrain.name, () => checkTerrain(tables, terrain, weather)),
    );
    return tables;
  });
}
