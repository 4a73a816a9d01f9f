import * as v from 'valibot';
import { checkIds, checkWidth, provenance, readTable, within, type TableSource } from '../../kernel/table.ts';
import type { Weather } from '../weather/weather.ts';
import { parseEffect, parseLine } from './combat-effects.ts';
import { CANNOT_OCCUR, moveCost, parseCost, SPLIT } from './movement.ts';
import {
  MOBILITIES,
  TERRAIN_KINDS,
  UNIT_CLASSES,
  type CombatEffectsTable,
  type MovementTable,
  type Rows,
  type Terrain,
  type TerrainTables,
} from './terrain.ts';

const readings = v.optional(v.array(v.number()), []);
const named = { id: v.string(), name: v.string(), aliases: v.optional(v.array(v.string()), []) };
const rows = v.record(v.string(), v.array(v.pipe(v.union([v.string(), v.number()]), v.transform(String))));
const label = v.nullable(v.string());
const rowLabels = v.optional(v.union([v.string(), v.strictTuple([label, label])]));

const movementSchema = v.strictObject({
  ...provenance,
  rows,
  blocks: v.array(v.strictObject(named)),
  sides: v.array(v.strictObject(named)),
  splitReadings: readings,
  supply: v.strictObject({ block: v.string(), readings }),
});

const combatSchema = v.strictObject({
  ...provenance,
  rows,
  atBridge: v.string(),
  readings: v.strictObject({ roadOnly: readings, brackets: readings, prohibited: readings }),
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
  bridged: v.optional(v.string()),
  readings,
  coldReadings: readings,
});

const featuresSchema = v.strictObject({
  ...provenance,
  features: v.array(featureSchema),
  overrun: v.strictObject({ cost: v.number(), limit: v.number() }),
  trainbusting: v.number(),
  draw: v.strictObject({ range: v.number(), mobility: v.picklist(MOBILITIES) }),
});

function checkMovement(table: MovementTable, weather: Weather): MovementTable {
  checkIds(
    [table.supply.block, ...weather.grounds.flatMap(({ movement }) => movement ?? [])],
    table.blocks,
    'block',
  );
  for (const [row, cells] of Object.entries(table.rows)) {
    within(`row ${row}`, () => {
      checkWidth(cells, table.blocks.length * MOBILITIES.length);
      for (const cell of cells.filter((printed) => printed !== CANNOT_OCCUR)) {
        const costs = cell.split(SPLIT).map(parseCost);
        if (costs.length > 1) within(cell, () => checkWidth(costs, table.sides.length));
      }
    });
  }
  return table;
}

function checkCombat(table: CombatEffectsTable): CombatEffectsTable {
  within('atBridge', () => parseEffect(table.atBridge));
  for (const [row, cells] of Object.entries(table.rows)) {
    within(`row ${row}`, () => {
      checkWidth(cells, 1 + UNIT_CLASSES.length);
      cells.forEach((cell, i) => (i === 0 ? parseLine(cell) : parseEffect(cell)));
    });
  }
  return table;
}

function toTerrain({ row, frozen, icePak, ...feature }: v.InferOutput<typeof featureSchema>): Terrain {
  const read = (labels: NonNullable<typeof row>): Rows =>
    typeof labels === 'string'
      ? { movement: labels, combat: labels }
      : { movement: labels[0], combat: labels[1] };
  return {
    ...feature,
    short: feature.short ?? feature.name,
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
  for (const labels of Object.values(terrain.rows)) {
    for (const table of ['movement', 'combat'] as const) {
      const row = labels[table];
      if (row !== null && !(row in tables[table].rows)) throw new Error(`no ${table} row is called "${row}"`);
    }
  }
  // No weather may reach a row that is missing, or a cell that says NA.
  for (const ground of weather.grounds) {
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
): TerrainTables {
  const movement = readTable(sources.movement, movementSchema, (table) => checkMovement(table, weather));
  const combat = readTable(sources.combat, combatSchema, checkCombat);
  return readTable(sources.features, featuresSchema, ({ features, overrun, trainbusting, draw }) => {
    const tables = { features: features.map(toTerrain), movement, combat, overrun, trainbusting, draw };
    for (const terrain of tables.features) within(terrain.name, () => checkTerrain(tables, terrain, weather));
    return tables;
  });
}
