// Series rules 8.1 and 9.1f: a unit attacks only where it could move. Units are entered without their
// mobility, so these are warnings for the player to apply.
import { listText } from '../../kernel/text.ts';
import { overrunTerrain } from '../terrain/hop-cost.ts';
import { blockOn, type Cost } from '../terrain/movement.ts';
import type { TerrainTables } from '../terrain/terrain.ts';
import { costColumns, firstSide } from '../terrain/today.ts';
import type { Battle, Stack } from './battle.ts';

/** Which kinds of unit today's movement costs keep out of this stack's attack. */
export function entryWarnings(
  tables: TerrainTables,
  { ground, hex, overrun }: Pick<Battle, 'ground' | 'hex' | 'overrun'>,
  { hexside, approach }: Pick<Stack, 'hexside' | 'approach'>,
): string[] {
  if (!blockOn(tables.movement, ground)) return [];
  const hop = { hex, hexside: hexside ?? undefined, marks: [] };
  const kindsWhere = (test: (cost: Cost) => boolean): string =>
    listText(
      costColumns(tables, ground).flatMap(({ mobility, side }) => {
        const mover = { mobility, side: side?.id ?? firstSide(tables) };
        const cost = overrunTerrain({ tables, ground, mover }, hop).value;
        return cost && test(cost) ? [side ? `${side.name} ${mobility}` : mobility] : [];
      }),
    );
  if (overrun) {
    const { limit } = tables.overrun;
    const kinds = kindsWhere((cost) => cost.kind !== 'points' || cost.points.gt(limit));
    return kinds
      ? [`In ${ground.name}, ${kinds} units cannot overrun here: the way in must cost ${limit} MP or less.`]
      : [];
  }
  const kinds = approach === 'cross-country' && kindsWhere(({ kind }) => kind === 'prohibited');
  return kinds
    ? [
        `In ${ground.name}, ${kinds} units need a road or bridge to get in, and so to attack. Leave out any that have none.`,
      ]
    : [];
}
