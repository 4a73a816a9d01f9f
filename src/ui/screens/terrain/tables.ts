import { combatGrid, movementGrid } from '../../../ocs/terrain/grids.ts';
import { headingOn } from '../../../ocs/terrain/movement.ts';
import { lookUpDefaults } from '../../game/defaults.ts';
import type { Light, TableOffer } from '../../game/printed-table.ts';
import { lastZone } from '../../game/weather-picker/remembered.ts';
import { weatherShown } from '../../game/weather-picker/weather-shown.ts';

export const tables: TableOffer = (game, { terrain }) => {
  if (!terrain) return [];
  const { movement, combat } = terrain;
  const lit = (): Light => {
    const { ground, source } = weatherShown(game, lookUpDefaults(game), { zone: lastZone() });
    return { column: headingOn(movement, ground), why: source };
  };
  return [
    {
      ...movement,
      id: 'terrain-movement',
      group: 'Terrain',
      grid: () => movementGrid(terrain, game.weather.grounds),
      ...(movement.blocks.length > 1 && { lit }),
    },
    {
      ...combat,
      id: 'terrain-combat',
      group: 'Terrain',
      grid: () => combatGrid(terrain, game.weather.grounds),
    },
  ];
};
