import { groupBy, unique } from '../../kernel/lists.ts';
import type { Named } from '../../kernel/names.ts';
import { moveCost } from './movement.ts';
import {
  MOBILITIES,
  terrainsOfKind,
  terrainToday,
  type Mobility,
  type Rows,
  type Surface,
  type Terrain,
  type TerrainKind,
  type TerrainState,
  type TerrainTables,
} from './terrain.ts';

/** One line of a table for today: a feature, or a family whose members all read the same row. */
export interface TodayLine {
  readonly name: string;
  /** The first of them. */
  readonly terrain: Terrain;
  readonly state: TerrainState;
  /** Whether the printed table has a row for it. */
  readonly listed: boolean;
}

export function linesToday(
  tables: TerrainTables,
  table: keyof Rows,
  kind: TerrainKind,
  ground: Surface,
): TodayLine[] {
  const families = groupBy(terrainsOfKind(tables, kind), (terrain) => terrain.family ?? terrain.name);
  return [...families].flatMap(([family, members]) => {
    const alike = unique(members.map((terrain) => terrainToday(terrain, ground)[table])).length === 1;
    return (alike ? members.slice(0, 1) : members).map((terrain) => {
      const today = terrainToday(terrain, ground);
      return {
        name: alike ? family : terrain.name,
        terrain,
        state: today.state,
        listed: today[table] !== null,
      };
    });
  });
}

/** A column of today's costs. It has a `side` only where the sides' costs differ. */
export interface CostColumn {
  readonly mobility: Mobility;
  readonly side?: Named;
}

/** Whether any feature costs the sides differently today. */
export function sidesDiffer(tables: TerrainTables, ground: Surface, mobility: Mobility): boolean {
  return tables.features.some((terrain) => {
    const costs = tables.movement.sides.map(
      ({ id: side }) => moveCost(tables, terrain, ground, { mobility, side }).value.printed,
    );
    return unique(costs).length > 1;
  });
}

export function costColumns(tables: TerrainTables, ground: Surface): CostColumn[] {
  return MOBILITIES.flatMap((mobility): CostColumn[] =>
    sidesDiffer(tables, ground, mobility)
      ? tables.movement.sides.map((side) => ({ mobility, side }))
      : [{ mobility }],
  );
}

/** The side that a look-up is for unless it says otherwise. */
export const firstSide = (tables: TerrainTables): string => tables.movement.sides[0]?.id ?? '';

export const columnCost = (
  tables: TerrainTables,
  terrain: Terrain,
  ground: Surface,
  { mobility, side }: CostColumn,
): ReturnType<typeof moveCost> =>
  moveCost(tables, terrain, ground, { mobility, side: side?.id ?? firstSide(tables) });
