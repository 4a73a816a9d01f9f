import { game } from '../../../data/game.table.ts';
import { terrainTables } from '../../../data/terrain.table.ts';
import { combatGrid, movementGrid } from '../../../ocs/terrain/grids.ts';
import { blockHeading, blockOf } from '../../../ocs/terrain/movement.ts';
import { lookUpDefaults } from '../../game/defaults.ts';
import type { PrintedTable } from '../../game/printed-table.ts';
import { lastZone } from '../../game/weather-picker/remembered.ts';
import { weatherShown } from '../../game/weather-picker/weather-shown.ts';

const { movement, combat } = terrainTables;

export const tables: PrintedTable[] = [
  {
    id: 'terrain-movement',
    group: 'Terrain',
    source: movement.source,
    confidence: movement.confidence,
    grid: () => movementGrid(terrainTables, game.weather.grounds),
    lit: () => {
      const { ground, source } = weatherShown(game, lookUpDefaults(), { zone: lastZone() });
      return { column: blockHeading(blockOf(movement, ground.movement)), why: source };
    },
  },
  {
    id: 'terrain-combat',
    group: 'Terrain',
    source: combat.source,
    confidence: combat.confidence,
    grid: () => combatGrid(terrainTables, game.weather.grounds),
  },
];
