import caps from '../../tables/case-blue/axis/caps.yaml';
import repls from '../../tables/case-blue/axis/replacements.yaml';
import side from '../../tables/case-blue/axis/side.yaml';
import supply from '../../tables/case-blue/axis/supply.yaml';
import sovietRepls from '../../tables/case-blue/soviet/replacements.yaml';
import sovietSide from '../../tables/case-blue/soviet/side.yaml';
import sovietSupply from '../../tables/case-blue/soviet/supply.yaml';
import { readSide } from '../ocs/side-schema.ts';
import type { Side } from '../ocs/side.ts';
import { game } from './game.table.ts';

/** The first is the side that every campaign keeps, and that the order of arrival belongs to. */
export const sides: readonly [Side, ...Side[]] = [
  readSide(game, { side, supply, repls, caps }),
  readSide(game, { side: sovietSide, supply: sovietSupply, repls: sovietRepls }),
];
