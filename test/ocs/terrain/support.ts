import { caseBlue as game } from '../../support/games.ts';
import { terrainNamed } from '../../../src/ocs/terrain/names.ts';
import { groundNamed } from '../../../src/ocs/weather/weather.ts';

export const tables = game.reference.terrain!;

export const ground = (name: string) => groundNamed(game.weather, name);

/** The first three arguments of a terrain rule. */
export const at = (name: string, weather: string) =>
  [tables, terrainNamed(tables, name, ground(weather)), ground(weather)] as const;
