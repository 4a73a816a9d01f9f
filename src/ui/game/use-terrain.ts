import { found } from '../../kernel/errors.ts';
import type { TerrainTables } from '../../ocs/terrain/terrain.ts';
import { useReference } from './GameContext.tsx';

/** For the parts of a screen that are drawn only in a game that has terrain tables. */
export const useTerrain = (): TerrainTables => found(useReference().terrain, 'terrain table');
