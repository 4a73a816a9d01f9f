import * as v from 'valibot';
import { checkIds, provenance, readEach, readTable, within, type TableSource } from '../../kernel/table.ts';
import { nameKey } from '../arrivals/counters.ts';
import type { CounterKind, Schedule } from '../arrivals/schedule.ts';
import { readingsOn } from '../arrivals/topics.ts';
import { checkUnique, readings, text, texts } from '../schema-parts.ts';
import { rowType, type Match, type RebuildCost, type RebuildRow, type RebuildTable } from './rebuild.ts';

const words = v.array(text);

const tableSchema = v.strictObject({
  ...provenance,
  title: v.optional(text, 'Rebuild Table'),
  // `Name: cost`, or `id: [Name, cost]` for an id that outlasts a change of name.
  rows: v.record(text, v.union([text, v.strictTuple([text, text])], 'should be a cost, or [name, cost]')),
  series: v.optional(v.record(text, v.strictTuple([text, text, text, v.optional(text)])), {}),
  notes: texts,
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
  formations: texts,
});

const WITHOUT_PRICE = new Map<string, RebuildCost>([
  ['no rebuild', { kind: 'no-rebuild' }],
  ['return to pool', { kind: 'return-to-pool' }],
  ['only via repl table', { kind: 'air-repls' }],
]);

const PRICE =
  /^(?:([1-9])x? eq(?:(?:,| \+) (?=\d))?)?(?:([1-9])x? pax)?(?: (rebuilds two|per step|per re))?$/;
const BUYS = new Map<string, 'two' | 'step' | 're'>([
  ['rebuilds two', 'two'],
  ['per step', 'step'],
  ['per re', 're'],
]);

function parseCost(name: string, cell: string): RebuildCost {
  const fixed = WITHOUT_PRICE.get(cell.toLowerCase());
  if (fixed) return fixed;
  if (/^(special|series|repl table)\b/i.test(cell)) return { kind: 'special', text: cell };
  const [, eq, pax, per = ''] = PRICE.exec(cell.toLowerCase()) ?? [];
  if (!eq && !pax) throw new Error(`"${cell}" is not a cost such as "1x Eq, 1x Pax" or "No Rebuild"`);
  const one = rowType(name) === name ? 'counter' : 'step';
  return { kind: 'repls', pax: Number(pax ?? 0), eq: Number(eq ?? 0), buys: BUYS.get(per) ?? one };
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

export const typesOfKind = ({ types }: Schedule, kind: CounterKind): string[] =>
  Object.keys(types).filter((type) => types[type]?.kind === kind);

function readMatches(source: TableSource, rows: readonly RebuildRow[], schedule: Schedule): Match[] {
  return readTable(source, typesSchema, ({ aircraft, matches, formations }) => {
    const read: Match[] = [
      ...readEach(
        [
          { types: typesOfKind(schedule, 'air'), row: aircraft, readings: readingsOn(schedule, 'aircraft') },
          ...matches,
        ],
        (given) => within(`line ${given.types[0] ?? ''}`, () => readLine(given, rows)),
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
    const missing = typesOfKind(schedule, 'ground').find((type) => !settled.has(type));
    if (missing) throw new Error(`no line fits every ${missing}`);
    return [
      ...read,
      { types: typesOfKind(schedule, 'point'), outcome: { kind: 'not-a-unit' }, readings: [] },
    ];
  });
}

const withId = ([key, row]: [string, string | [string, string]]): [string, [string, string]] =>
  typeof row === 'string' ? [nameKey(key), [key, row]] : [key, row];

/** Compiles the Rebuild Table, and which row each counter type of `schedule` takes. */
export function readRebuild(source: TableSource, types?: TableSource, schedule?: Schedule): RebuildTable {
  const table = readTable(source, tableSchema, ({ rows, series, ...rest }) => ({
    ...rest,
    rows: readEach(
      [...Object.entries(rows).map(withId), ...Object.entries(series)],
      ([id, [name, cell, rule, condition]]) =>
        within(`row ${name}`, () => ({
          id,
          name,
          cost: parseCost(name, cell),
          ...(rule && { rule }),
          ...(condition && { condition }),
        })),
    ),
  }));
  within(source.file, () => checkUnique(table.rows, 'row'));
  if (!types) return { ...table, matches: [] };
  if (!schedule) throw new Error(`${types.file}: this table needs an order of arrival`);
  const formationReadings = readingsOn(schedule, 'whole-formation');
  return { ...table, formationReadings, matches: readMatches(types, table.rows, schedule) };
}
