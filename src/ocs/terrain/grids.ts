import type { Grid } from '../../kernel/explain.ts';
import { listText } from '../../kernel/text.ts';
import type { Ground } from '../weather/weather.ts';
import { blockCells, blockHeading, CANNOT_OCCUR } from './movement.ts';
import { combatNotes, movementNotes, noteText } from './notes.ts';
import { MOBILITIES, UNIT_CLASSES, type TerrainTables } from './terrain.ts';
import { CLASS_NAMES } from './words.ts';

export function movementGrid(tables: TerrainTables, grounds: readonly Ground[]): Grid {
  const { movement } = tables;
  const columns = MOBILITIES.map((mobility) => ({ mobility }));
  const shared = movement.blocks.flatMap(({ id, name }) => {
    const names = grounds.filter((ground) => ground.movement === id).map((ground) => ground.name);
    return names.length > 1 ? [`${name}: Covers ${listText(names)}.`] : [];
  });
  return {
    title: 'Terrain Effects on Movement',
    corner: 'Terrain',
    columns: movement.blocks.map(blockHeading),
    rows: Object.keys(movement.rows).map((label) => ({
      label,
      cells: movement.blocks.map((block) => {
        const cells = blockCells(movement, label, block);
        return cells.every((cell) => cell === CANNOT_OCCUR) ? CANNOT_OCCUR : cells.join(' · ');
      }),
    })),
    notes: [
      ...shared,
      `${CANNOT_OCCUR}: Cannot occur in that weather. Use the unfrozen row.`,
      ...movementNotes(tables, tables.features, grounds, columns).map(noteText),
    ],
  };
}

export function combatGrid(tables: TerrainTables, grounds: readonly Ground[]): Grid {
  return {
    title: 'Terrain Effects on Combat',
    corner: 'Terrain',
    columns: ['Combat Line', ...UNIT_CLASSES.map((of) => CLASS_NAMES[of])],
    rows: Object.entries(tables.combat.rows).map(([label, cells]) => ({ label, cells })),
    notes: combatNotes(tables, tables.features, grounds).map(noteText),
  };
}
