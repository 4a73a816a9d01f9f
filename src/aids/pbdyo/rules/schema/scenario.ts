import * as v from 'valibot';
import { checkIds, provenance, readTable, within, type TableSource } from '../../../../kernel/table.ts';
import { termsSchema, type Terms } from '../events.ts';
import { checkTerms } from '../terms.ts';
import type { List } from './list.ts';
import { amount, date, type Rules } from './rules.ts';

const texts = v.optional(v.array(v.string()), []);

const side = v.strictObject({
  ...v.omit(termsSchema, ['date', 'turns', 'boards']).entries,
  id: v.string(),
  name: v.string(),
  force: v.string(),
  notes: texts,
  choosesAim: v.optional(v.boolean()),
  barsObservers: v.optional(v.boolean()),
  barsTypes: texts,
  spendAtLeast: v.optional(v.strictObject({ column: v.string(), points: amount })),
  buyAtMost: v.optional(v.strictObject({ group: v.string(), count: amount })),
});

const schema = v.strictObject({
  ...provenance,
  id: v.string(),
  name: v.string(),
  place: v.string(),
  date,
  turns: amount,
  boards: v.array(amount),
  victory: v.string(),
  aims: texts,
  notes: texts,
  sides: v.pipe(v.array(side), v.length(2)),
});

export type Side = v.InferOutput<typeof side> & Terms;
export type Scenario = Omit<v.InferOutput<typeof schema>, 'sides'> & { readonly sides: readonly Side[] };

export function readScenario(source: TableSource, rules: Rules, lists: readonly List[]): Scenario {
  return readTable(source, schema, (scenario) => ({
    ...scenario,
    sides: scenario.sides.map((printed) =>
      within(`side ${printed.id}`, () => {
        const terms = {
          ...printed,
          date: scenario.date,
          turns: scenario.turns,
          boards: scenario.boards.length,
        };
        const list = checkTerms(lists, terms);
        checkIds(terms.barsTypes, rules.types, 'type');
        if (terms.spendAtLeast) checkIds([terms.spendAtLeast.column], list.columns, 'column');
        if (terms.buyAtMost) checkIds([terms.buyAtMost.group], list.groups, 'group');
        return terms;
      }),
    ),
  }));
}
