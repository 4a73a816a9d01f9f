import combat from '../../tables/case-blue/terrain-combat.yaml';
import features from '../../tables/case-blue/terrain-features.yaml';
import movement from '../../tables/case-blue/terrain-movement.yaml';
import { readTerrain } from '../ocs/terrain/schema.ts';
import type { TerrainTables } from '../ocs/terrain/terrain.ts';
import { game } from './game.table.ts';

export const terrainTables: TerrainTables = readTerrain({ features, movement, combat }, game.weather);
