import Fraction from 'fraction.js';
import { found, InputError } from '../../kernel/errors.ts';
import type { Explained } from '../../kernel/explain.ts';
import { byId } from '../../kernel/lists.ts';
import type { Named } from '../../kernel/names.ts';
import {
  MOBILITIES,
  MOBILITY_NAMES,
  terrainToday,
  type Mobility,
  type MovementTable,
  type Surface,
  type Terrain,
  type TerrainTables,
} from './terrain.ts';

/** Who pays a cost. */
export interface Mover {
  readonly mobility: Mobility;
  /** The id of one of the movement table's `sides`. */
  readonly side: string;
  /** Counting a supply draw, throw or extender. */
  readonly supply?: boolean;
}

/** `printed` is `1/2`, `8`, `+3`, `All`, `P` or `ne`; `ne` is no points. */
export type Cost =
  | { readonly kind: 'points'; readonly printed: string; readonly points: Fraction }
  | { readonly kind: 'all' | 'prohibited'; readonly printed: string };

export type MoveRule = 'row' | 'block' | 'side' | 'slowed' | 'unlisted';

export const NO_EFFECT = 'ne';
export const CANNOT_OCCUR = 'NA';
export const OTHER_TERRAIN = 'ot';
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

/** A cell without the mark of the table's slowing. */
export const unmarked = ({ slowing }: MovementTable, cell: string): string =>
  slowing ? cell.replace(slowing.mark, '') : cell;

export const blockOf = (table: MovementTable, id: string): Named =>
  found(byId(table.blocks, id), `movement block ${id}`);

/** The block that a ground reads: none where our sources do not say. A table of one block serves every ground. */
export const blockOn = ({ blocks }: MovementTable, ground: Surface): Named | undefined =>
  blocks.find(({ id }) => blocks.length === 1 || id === ground.movement);

/** The column of the drawn table that a ground reads, where it has several. */
export function headingOn(table: MovementTable, ground: Surface): string | undefined {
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
  ground: Surface,
  mover: Mover,
): Explained<Cost, MoveRule> {
  const { movement: table } = tables;
  const { movement: row, readings } = terrainToday(terrain, ground);
  if (row === null) {
    const steps = [{ rule: 'unlisted', subject: terrain.name, value: NO_EFFECT }] as const;
    return { value: parseCost(NO_EFFECT), steps, readings };
  }
  const supply = mover.supply ? table.supply : undefined;
  const block = supply ? blockOf(table, supply.block) : blockOn(table, ground);
  if (!block) throw new InputError('no-table', `We have no movement costs for ${ground.name}.`);
  const cell = blockCells(table, row, block)[MOBILITIES.indexOf(mover.mobility)] ?? '';
  const sideAt = table.sides.findIndex(({ id }) => id === mover.side);
  const side = found(table.sides[sideAt], `side ${mover.side}`);
  const split = cell.includes(SPLIT);
  const { slowing } = table;
  const slowed =
    slowing &&
    !mover.supply &&
    cell.endsWith(slowing.mark) &&
    slowing.side === side.id &&
    slowing.flight === ground.flight;
  const several = table.blocks.length > 1;
  return {
    value: parseCost(
      slowed ? slowing.cost : (unmarked(table, cell).split(SPLIT)[split ? sideAt : 0] ?? cell),
    ),
    steps: [
      { rule: 'row', subject: terrain.name, value: row },
      ...(several ? [{ rule: 'block', subject: ground.name, value: block.name } as const] : []),
      ...(split ? [{ rule: 'side', subject: side.name, value: cell } as const] : []),
      ...(slowed ? [{ rule: 'slowed', subject: slowing.name, value: slowing.cost } as const] : []),
    ],
    cell: {
      table: 'terrain-movement',
      row,
      column: several ? blockHeading(block) : MOBILITY_NAMES[mover.mobility],
    },
    readings: [...readings, ...(split ? table.splitReadings : []), ...(supply?.readings ?? [])],
  };
}
