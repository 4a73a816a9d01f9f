import { Option } from 'commander';
import { game } from '../data/game.table.ts';
import { groundNamed } from '../ocs/weather/weather.ts';
import { flag } from './flags.ts';

/** Its value stays text, as what a name means depends on the weather. */
export const terrainFlag = (): Option =>
  new Option('--terrain <name>', 'a row of the terrain tables, such as "light woods"').makeOptionMandatory();

/** `--weather`, whose value is a `Ground`. */
export const groundFlag = (): Option =>
  flag('--weather <ground>', game.weather.grounds.map(({ id }) => id).join(', '), (text) =>
    groundNamed(game.weather, text),
  ).makeOptionMandatory();
