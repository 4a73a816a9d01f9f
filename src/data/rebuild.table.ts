import types from '../../tables/case-blue/rebuild-types.yaml';
import source from '../../tables/case-blue/rebuild.yaml';
import type { RebuildTable } from '../ocs/rebuild/rebuild.ts';
import { readRebuild } from '../ocs/rebuild/schema.ts';
import { schedule } from './arrivals.table.ts';

export const rebuildTable: RebuildTable = readRebuild(source, types, schedule);
