import * as v from 'valibot';
import { byId } from '../../kernel/lists.ts';
import { checkIds, checkWidth, readTable, within, type TableSource } from '../../kernel/table.ts';
import { printed, whole } from '../schema-parts.ts';
import type { Field } from './fields.ts';
import { ANY_ROLL, readRows, readStrengths, rollsOf, rollTableKeys } from './roll-table-schema.ts';
import { FACILITY_CODE, type Effect, type SimpleChart } from './simple.ts';

const texts = v.array(v.string());
const maybe = v.exactOptional;
const named = { id: v.string(), name: v.string() };
const asked = { ...named, hint: maybe(v.string()), when: maybe(v.record(v.string(), texts)) };

const field = v.variant('kind', [
  v.strictObject({ ...asked, kind: v.literal('toggle'), modifier: whole }),
  v.strictObject({
    ...asked,
    kind: v.literal('number'),
    min: whole,
    max: whole,
    start: maybe(whole),
    each: maybe(whole),
  }),
  v.strictObject({
    ...asked,
    kind: v.literal('choice'),
    options: v.pipe(v.array(v.strictObject({ ...named, modifier: maybe(whole) })), v.minLength(2)),
  }),
]);

const schema = v.strictObject({
  ...rollTableKeys,
  ...named,
  rule: v.string(),
  use: v.string(),
  unconfirmed: maybe(v.string()),
  dice: whole,
  fields: v.array(field),
  columnBy: maybe(v.string()),
  columns: v.array(printed),
  effect: v.variant('kind', [
    v.strictObject({
      kind: v.literal('words'),
      results: v.record(v.string(), v.string()),
      second: maybe(
        v.strictObject({
          name: v.string(),
          after: texts,
          rows: v.record(v.string(), v.string()),
          chance: maybe(v.strictObject({ faces: printed, name: v.string() })),
        }),
      ),
    }),
    v.strictObject({ kind: v.literal('share'), taken: v.string(), rest: texts }),
    v.strictObject({
      kind: v.literal('facility'),
      costs: v.array(whole),
      lowestBaseLevel: whole,
      maxPortHits: whole,
    }),
  ]),
});

type Content = v.InferOutput<typeof schema>;

function readEffect({ effect, columns, id, source, confidence }: Content): Effect {
  if (effect.kind !== 'words') {
    checkWidth(effect.kind === 'share' ? effect.rest : effect.costs, columns.length);
    return effect;
  }
  const { kind, results } = effect;
  if (!effect.second) return { kind, results };
  const { rows, ...second } = effect.second;
  const ids = (record: object): { id: string }[] => Object.keys(record).map((key) => ({ id: key }));
  checkIds(second.after, ids(results), 'result');
  checkIds(second.chance ? [second.chance.faces] : [], ids(rows), 'row');
  const cells = Object.fromEntries(Object.entries(rows).map(([faces, text]) => [faces, [text]]));
  const table = {
    source,
    confidence,
    id: `${id}-${second.name}`,
    title: second.name,
    columns: ['Result'],
    rows: readRows(cells, 1, rollsOf(1), Boolean),
    notes: [],
  };
  return { kind, results, second: { ...second, table } };
}

function checkFields({ fields, columnBy, columns }: Content): void {
  fields.forEach(({ id, when = {} }, i) => {
    for (const [other, values] of Object.entries(when)) {
      const earlier = fields.slice(0, i).find((candidate) => candidate.id === other);
      if (earlier?.kind !== 'choice') throw new Error(`${id}: "${other}" is no earlier choice`);
      within(id, () => checkIds(values, earlier.options, 'option'));
    }
  });
  checkIds(columnBy === undefined ? [] : [columnBy], fields, 'field');
  const picker = byId(fields, columnBy);
  if (picker?.kind === 'number') readStrengths(columns);
  else
    within('columnBy', () =>
      checkWidth(picker?.kind === 'choice' ? picker.options : [picker], columns.length),
    );
}

const modifies = (asking: Field): boolean =>
  asking.kind === 'choice'
    ? asking.options.some((option) => 'modifier' in option)
    : 'modifier' in asking || 'each' in asking;

export function readSimpleChart(source: TableSource): SimpleChart {
  return readTable(source, schema, (content) => {
    const { name, ...chart } = content;
    within('fields', () => checkFields(content));
    const effect = within('effect', () => readEffect(content));
    const entry = (code: string): boolean =>
      effect.kind === 'words'
        ? code in effect.results
        : (effect.kind === 'share' ? /^(\d\d?|100)%$/ : FACILITY_CODE).test(code);
    const totals = chart.fields.some(modifies) ? ANY_ROLL : rollsOf(chart.dice);
    return { ...chart, title: name, effect, rows: readRows(chart.rows, chart.columns.length, totals, entry) };
  });
}
