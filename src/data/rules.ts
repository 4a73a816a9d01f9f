import type { Rules } from '../ocs/rules.ts';
import { schedule } from './arrivals.table.ts';
import { game } from './game.table.ts';
import { sides } from './sides.table.ts';

export const rules: Rules = { game, sides, schedule };
