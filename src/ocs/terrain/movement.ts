import Fraction from 'fraction.js';
import { found, InputError } from '../../kernel/errors.ts';
import type { Explained } from '../../kernel/explain.ts';
import type { Named } from '../../kernel/names.ts';
import type { Ground } from '../weather/weather.ts';
import {
  MOBILITIES,
  terrainToday,
  type Mobility,
  type MovementTable,
  type Terrain,
  type TerrainTables,
} from './terrain.ts';

/** Who pays a cost. */
export interface Mover {
  readonly mobility: Mobility;
  /** The id of one of the movement table's `sides`. */
  readonly side: string;
  /** Counting a supply draw, throw or extender, which mud does not slow. */
  readonly supply?: boolean;
}

/** `printed` is `1/2`, `8`, `+3`, `All`, `P` or `ne`; `ne` is no points. */
export type Cost =
  | { readonly kind: 'points'; readonly printed: string; readonly points: Fraction }
  | { readonly kind: 'all' | 'prohibited'; readonly printed: string };

export type MoveRule = 'row' | 'block' | 'side' | 'unlisted';

export const NO_EFFECT = 'ne';
export const CANNOT_OCCUR = 'NA';
/** Stands between the costs of the two sides. */
export const SPLIT = '—';

export function parseCost(printed: string): Cost {
  if (printed === 'All') return { kind: 'all', printed };
  if (printed === 'P') return { kind: 'prohibited', printed };
  if (printed === NO_EFFECT) return { kind: 'points', printed, points: new Fraction(0) };
  if (/^\+?\d+(\/[1-9]\d*)?$/.test(printed))
    return { kind: 'points', printed, points: new Fraction(printed) };
  throw new Error(`"${printed}" is not a cost such as 2, 1/2, +3, All, P or ne`);
}

/** The heading of a block of the movement table, whose three costs are drawn as one column. */
export const blockHeading = (block: Named): string => `${block.name} (${MOBILITIES.join(' · ')})`;

export const blockOf = (table: MovementTable, id: string): Named =>
  found(
    table.blocks.find((block) => block.id === id),
    `movement block ${id}`,
  );

/** The block that a ground reads: none where our sources do not say. A table of one block serves every ground. */
export const blockOn = ({ blocks }: MovementTable, ground: Ground): Named | undefined =>
  blocks.find(({ id }) => blocks.length === 1 || id === ground.movement);

/** The column of the drawn table that a ground reads, where it has several. */
export function headingOn(table: MovementTable, ground: Ground): string | undefined {
  const block = blockOn(table, ground);
  return block && table.blocks.length > 1 ? blockHeading(block) : undefined;
}

/** The printed cells of one row in one block, in the order of `MOBILITIES`. */
export function blockCells(table: MovementTable, row: string, block: Named): readonly string[] {
  const first = table.blocks.indexOf(block) * MOBILITIES.length;
  return found(table.rows[row], `movement row ${row}`).slice(first, first + MOBILITIES.length);
}

/** What one feature costs under a ground. A feature that the table does not list costs `ne`. */
export function moveCost(
  tables: TerrainTables,
  terrain: Terrain,
  ground: Ground,
  mover: Mover,
): Explained<Cost, MoveRule> {
  const { movement: table } = tables;
  const { movement: row, readings } = terrainToday(terrain, ground);
  if (row === null) {
    const steps = [{ rule: 'unlisted', subject: terrain.name, value: NO_EFFECT }] as const;
    return { value: parseCost(NO_EFFECT), steps, readings };
  }
  const blockId = mover.supply ? table.supply.block : ground.movement;
  if (blockId === undefined)
    throw new InputError('no-table', `We have no movement costs for ${ground.name}.`);
  const block = blockOf(table, blockId);
  const cell = blockCells(table, row, block)[MOBILITIES.indexOf(mover.mobility)] ?? '';
  const sideAt = table.sides.findIndex(({ id }) => id === mover.side);
  const side = found(table.sides[sideAt], `side ${mover.side}`);
  const split = cell.includes(SPLIT);
  return {
    value: parseCost(cell.split(SPLIT)[split ? sideAt : 0] ?? cell),
    steps: [
      { rule: 'row', subject: terrain.name, value: row },
      { rule: 'block', subject: ground.name, value: block.name },
      ...(split ? [{ rule: 'side', subject: side.name, value: cell } as const] : []),
    ],
    cell: { table: 'terrain-movement', row, column: blockHeading(block) },
    readings: [
      ...readings,
      ...(split ? table.splitReadings : []),
      ...(mover.supply ? table.supply.readings : []),
    ],
  };
}
