import * as v from 'valibot';
import { provenance, readTable, type TableSource } from '../../kernel/table.ts';
import { CHARTS, LIMITS, type Sequence } from './sequence.ts';

const phase = v.strictObject({
  id: v.string(),
  name: v.string(),
  steps: v.string(),
  opponent: v.optional(v.boolean(), false),
  admin: v.optional(v.boolean(), false),
  with: v.optional(v.string()),
  weather: v.array(v.picklist(LIMITS)),
  charts: v.array(v.picklist(CHARTS)),
});

const schema = v.strictObject({ ...provenance, phases: v.pipe(v.array(phase), v.nonEmpty()) });

export const readSequence = (source: TableSource): Sequence => readTable(source, schema, (table) => table);
