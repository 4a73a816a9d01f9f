import * as v from 'valibot';
import { checkIds, provenance, readTable, type TableSource } from '../../kernel/table.ts';
import type { CounterKind, Schedule } from '../arrivals/schedule.ts';
import { given } from '../schema-parts.ts';
import type { Step } from '../steps/step.ts';
import { typesOfKind } from './schema.ts';
import type { ReplUses } from './uses.ts';

const words = v.array(v.string());

const schema = v.strictObject({
  ...provenance,
  release: v.optional(v.string()),
  nation: v.optional(v.string()),
  air: v.record(v.string(), words),
  ground: v.optional(v.record(v.string(), words), {}),
  reorganisation: v.optional(v.strictObject({ takes: words, divisions: words })),
});

export function readReplUses(source: TableSource, repls: Step, schedule: Schedule): ReplUses {
  const ofKind = (kind: CounterKind): { id: string }[] => typesOfKind(schedule, kind).map((id) => ({ id }));
  return readTable(source, schema, (table) => {
    checkIds(
      given([table.release, ...Object.keys({ ...table.air, ...table.ground })]),
      repls.awards,
      'repl column',
    );
    checkIds(given([table.nation]), schedule.nations, 'nation');
    checkIds(Object.values(table.air).flat(), ofKind('air'), 'aircraft');
    checkIds(Object.values(table.ground).flat(), ofKind('ground'), 'type');
    checkIds(table.reorganisation?.takes ?? [], ofKind('ground'), 'type');
    return table;
  });
}
