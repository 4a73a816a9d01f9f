import type { Grid } from '../../kernel/explain.ts';
import { listText } from '../../kernel/text.ts';
import type { Ground } from '../weather/weather.ts';
import { blockCells, blockHeading, blockOn, CANNOT_OCCUR, OTHER_TERRAIN } from './movement.ts';
import { combatNotes, movementNotes, noteText } from './notes.ts';
import { MOBILITIES, MOBILITY_NAMES, type TerrainTables } from './terrain.ts';
import { COMBAT_HEADS } from './words.ts';

export function movementGrid(tables: TerrainTables, grounds: readonly Ground[]): Grid {
  const { movement } = tables;
  const columns = MOBILITIES.map((mobility) => ({ mobility }));
  const several = movement.blocks.length > 1;
  const shared = movement.blocks.flatMap((block) => {
    const names = grounds.filter((ground) => blockOn(movement, ground) === block).map(({ name }) => name);
    return several && names.length > 1 ? [`${block.name}: Covers ${listText(names)}.`] : [];
  });
  const unknown = grounds.filter((ground) => !blockOn(movement, ground));
  const has = (cell: string): boolean => Object.values(movement.rows).flat().includes(cell);
  return {
    title: 'Terrain Effects on Movement',
    origin: { table: 'terrain-movement' },
    corner: 'Terrain',
    columns: several ? movement.blocks.map(blockHeading) : MOBILITIES.map((id) => MOBILITY_NAMES[id]),
    rows: Object.keys(movement.rows).map((label) => ({
      label,
      cells: movement.blocks.flatMap((block) => {
        const cells = blockCells(movement, label, block);
        const whole = [CANNOT_OCCUR, OTHER_TERRAIN].find((sign) => cells.every((cell) => cell === sign));
        return several ? (whole ?? cells.join(' · ')) : cells;
      }),
    })),
    notes: [
      ...shared,
      ...unknown.map(({ name }) => `${name}: Our copy has no costs for it.`),
      ...(has(CANNOT_OCCUR) ? [`${CANNOT_OCCUR}: Cannot occur in that weather. Use the unfrozen row.`] : []),
      ...movementNotes(tables, tables.features, grounds, columns).map(noteText),
    ],
  };
}

export function combatGrid(tables: TerrainTables, grounds: readonly Ground[]): Grid {
  return {
    title: 'Terrain Effects on Combat',
    origin: { table: 'terrain-combat' },
    corner: 'Terrain',
    columns: COMBAT_HEADS,
    rows: Object.entries(tables.combat.rows).map(([label, cells]) => ({ label, cells })),
    notes: combatNotes(tables, tables.features, grounds).map(noteText),
  };
}
