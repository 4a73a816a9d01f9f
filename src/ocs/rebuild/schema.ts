import * as v from 'valibot';
import { checkIds, provenance, readTable, within, type TableSource } from '../../kernel/table.ts';
import type { CounterKind, Schedule } from '../arrivals/schedule.ts';
import { readings } from '../schema-parts.ts';
import type { Match, RebuildCost, RebuildRow, RebuildTable } from './rebuild.ts';

const text = v.string();
const words = v.array(text);

const tableSchema = v.strictObject({
  ...provenance,
  rows: v.record(text, v.strictTuple([text, text])),
  series: v.record(text, v.strictTuple([text, text, text, v.optional(text)])),
  notes: words,
  readings,
});

const line = { types: words, nation: v.exactOptional(text), designation: v.exactOptional(text), readings };

const lineSchema = v.union(
  [
    v.strictObject({ ...line, row: text }),
    v.strictObject({ ...line, suggest: words }),
    v.strictObject({ ...line, ask: text, options: v.record(text, text) }),
  ],
  'a line has `types`, and one of `row`, `suggest`, or `ask` with `options`',
);

const typesSchema = v.strictObject({
  ...provenance,
  aircraft: text,
  matches: v.array(lineSchema),
  formations: words,
});

const WITHOUT_PRICE = new Map<string, RebuildCost>([
  ['No Rebuild', { kind: 'no-rebuild' }],
  ['Return to Pool', { kind: 'return-to-pool' }],
  ['Only via Repl Table', { kind: 'air-repls' }],
]);

function parseCost(name: string, cell: string): RebuildCost {
  const fixed = WITHOUT_PRICE.get(cell);
  if (fixed) return fixed;
  const [, eq, pax, two] =
    /^(?:([1-9])x Eq(?:, (?=\d))?)?(?:([1-9])x Pax)?( rebuilds two)?$/.exec(cell) ?? [];
  if (!eq && !pax) throw new Error(`"${cell}" is not a cost such as "1x Eq, 1x Pax" or "No Rebuild"`);
  const one = name.endsWith(' Step') ? 'step' : 'counter';
  return { kind: 'repls', pax: Number(pax ?? 0), eq: Number(eq ?? 0), buys: two ? 'two' : one };
}

function readLine(given: v.InferOutput<typeof lineSchema>, rows: readonly RebuildRow[]): Match {
  if ('row' in given) {
    const { row, ...fit } = given;
    checkIds([row], rows, 'row');
    return { ...fit, outcome: { kind: 'row', row } };
  }
  if ('suggest' in given) {
    const { suggest, ...fit } = given;
    checkIds(suggest, rows, 'row');
    return { ...fit, outcome: { kind: 'no-row', suggestions: suggest } };
  }
  const { ask, options, ...fit } = given;
  checkIds(Object.values(options), rows, 'row');
  const choices = Object.entries(options).map(([label, row]) => ({ label, row }));
  return { ...fit, outcome: { kind: 'ask', question: ask, options: choices } };
}

function readMatches(source: TableSource, rows: readonly RebuildRow[], schedule: Schedule): Match[] {
  const ofKind = (kind: CounterKind): string[] =>
    Object.keys(schedule.types).filter((type) => schedule.types[type]?.kind === kind);
  return readTable(source, typesSchema, ({ aircraft, matches, formations }) => {
    const read: Match[] = [
      ...[{ types: ofKind('air'), row: aircraft, readings: [18] }, ...matches].map((given) =>
        within(`line ${given.types[0] ?? ''}`, () => readLine(given, rows)),
      ),
      { types: formations, outcome: { kind: 'by-counter' }, readings: [] },
    ];
    const settled = new Set<string>();
    for (const { types, nation, designation } of read) {
      if (nation) checkIds([nation], schedule.nations, 'nation');
      for (const type of types) {
        if (!Object.hasOwn(schedule.types, type)) throw new Error(`unknown type "${type}"`);
        if (settled.has(type)) throw new Error(`an earlier line already fits every ${type}`);
        if (!nation && !designation) settled.add(type);
      }
    }
    const missing = ofKind('ground').find((type) => !settled.has(type));
    if (missing) throw new Error(`no line fits every ${missing}`);
    return [...read, { types: ofKind('point'), outcome: { kind: 'not-a-unit' }, readings: [] }];
  });
}

/** Compiles the Rebuild Table, and which row each counter type of `schedule` takes. */
export function readRebuild(source: TableSource, types: TableSource, schedule: Schedule): RebuildTable {
  const table = readTable(source, tableSchema, ({ rows, series, ...rest }) => ({
    ...rest,
    rows: [...Object.entries(rows), ...Object.entries(series)].map(([id, [name, cell, rule, condition]]) =>
      within(`row ${name}`, () => ({
        id,
        name,
        cost: parseCost(name, cell),
        ...(rule && { rule }),
        ...(condition && { condition }),
      })),
    ),
  }));
  return { ...table, matches: readMatches(types, table.rows, schedule) };
}
