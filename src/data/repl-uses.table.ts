import source from '../../tables/case-blue/axis/repl-uses.yaml';
import { readReplUses } from '../ocs/rebuild/uses-schema.ts';
import type { ReplUses } from '../ocs/rebuild/uses.ts';
import { schedule } from './arrivals.table.ts';
import { sides } from './sides.table.ts';

export const replUses: ReplUses = readReplUses(source, sides[0].repls, schedule);
