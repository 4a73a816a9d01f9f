import { InputError } from '../../kernel/errors.ts';
import type { Explained } from '../../kernel/explain.ts';
import { byId } from '../../kernel/lists.ts';
import type { Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';
import type { Unit } from '../arrivals/counters.ts';

export interface Price {
  readonly pax: number;
  readonly eq: number;
}

export type RebuildCost =
  /** `buys` is what the price pays for: one counter, one step, one RE, or up to two counters. */
  | (Price & { readonly kind: 'repls'; readonly buys: 'counter' | 'step' | 're' | 'two' })
  | { readonly kind: 'no-rebuild' | 'return-to-pool' | 'air-repls' }
  /** A rule of its own, in the table's words. */
  | { readonly kind: 'special'; readonly text: string };

/** Its `id` may be stored: it never changes. */
export interface RebuildRow extends Named {
  readonly cost: RebuildCost;
  /** For a row that is not in the printed table: the series rule that gives it, and any condition. */
  readonly rule?: string;
  readonly condition?: string;
}

/** A row is a `RebuildRow` in an answer, and that row's id in the table. */
type Outcome<Row> =
  | { readonly kind: 'row'; readonly row: Row }
  | {
      readonly kind: 'ask';
      readonly question: string;
      readonly options: readonly { readonly label: string; readonly row: Row }[];
    }
  /** The likeliest suggestion comes first, and there may be none. */
  | { readonly kind: 'no-row'; readonly suggestions: readonly Row[] }
  /** A whole formation, whose counters are each priced by their own type. */
  | { readonly kind: 'by-counter' }
  /** Supply, repls and trains. */
  | { readonly kind: 'not-a-unit' };

export type RebuildAnswer = Outcome<RebuildRow>;

/** Gives the answer for some types, or for just those of one nation or designation. */
export interface Match {
  readonly types: readonly string[];
  readonly nation?: string;
  readonly designation?: string;
  readonly outcome: Outcome<string>;
  readonly readings: readonly number[];
}

export interface RebuildTable extends Provenance {
  readonly title: string;
  /** It serves every side. */
  readonly shared?: boolean;
  /** In printed order, then those that the series rules add. */
  readonly rows: readonly RebuildRow[];
  readonly notes: readonly string[];
  readonly readings: readonly number[];
  readonly formationReadings?: readonly number[];
  /** The first that fits a counter is the one. */
  readonly matches: readonly Match[];
}

type Prices = Pick<RebuildTable, 'rows' | 'matches' | 'formationReadings'>;

export function rebuildRow(table: Prices, id: string): RebuildRow {
  const row = byId(table.rows, id);
  if (!row) throw new InputError('unknown-rebuild-row', `The Rebuild Table has no row "${id}".`);
  return row;
}

function withRows(table: Prices, outcome: Outcome<string>): RebuildAnswer {
  const row = (id: string): RebuildRow => rebuildRow(table, id);
  if (outcome.kind === 'row') return { ...outcome, row: row(outcome.row) };
  if (outcome.kind === 'no-row') return { ...outcome, suggestions: outcome.suggestions.map(row) };
  if (outcome.kind !== 'ask') return outcome;
  return { ...outcome, options: outcome.options.map((option) => ({ ...option, row: row(option.row) })) };
}

/** The rows that an answer names: its one row, its options or its suggestions. */
export function rowsOf(answer: RebuildAnswer): readonly RebuildRow[] {
  if (answer.kind === 'row') return [answer.row];
  if (answer.kind === 'ask') return answer.options.map(({ row }) => row);
  return answer.kind === 'no-row' ? answer.suggestions : [];
}

/** A row's name as a counter type. */
export const rowType = (name: string): string => name.replace(/ step$/i, '');

function byName({ rows }: Prices, { type, kind }: Pick<Unit, 'type'> & Partial<Unit>): Outcome<string> {
  const row = rows.find(({ name, cost }) =>
    kind === 'air' ? cost.kind === 'air-repls' : rowType(name) === type,
  );
  if (row) return { kind: 'row', row: row.id };
  return kind === 'point' ? { kind: 'not-a-unit' } : { kind: 'no-row', suggestions: [] };
}

/** How a counter is rebuilt. One of a type that no line matches goes by the row of that name. */
export function rebuildFor(
  table: Prices,
  unit: Pick<Unit, 'type' | 'nation' | 'designation' | 'formation' | 'all'> & Partial<Pick<Unit, 'kind'>>,
): Explained<RebuildAnswer, 'type' | 'row'> {
  const type = { rule: 'type', value: unit.type } as const;
  if (unit.all && unit.formation)
    return { value: { kind: 'by-counter' }, steps: [type], readings: table.formationReadings ?? [] };
  const { outcome, readings } = table.matches.find(
    ({ types, nation = unit.nation, designation = unit.designation }) =>
      types.includes(unit.type) && nation === unit.nation && designation === unit.designation,
  ) ?? { outcome: byName(table, unit), readings: [] };
  const value = withRows(table, outcome);
  if (value.kind !== 'row') return { value, steps: [type], readings };
  const { name, rule } = value.row;
  const steps = [type, { rule: 'row', value: name } as const];
  return { value, steps, readings, ...(!rule && { cell: { table: 'rebuild', row: name } }) };
}

/** What `count` steps or counters of a row cost; `undefined` where Pax and Eq cannot rebuild them. */
export function priceOf({ cost }: RebuildRow, count: number): Price | undefined {
  if (!Number.isSafeInteger(count) || count < 0) {
    throw new InputError('bad-count', `Cannot rebuild ${count} steps or counters: give a whole number.`);
  }
  if (cost.kind !== 'repls') return undefined;
  const lots = cost.buys === 'two' ? Math.ceil(count / 2) : count;
  return { pax: cost.pax * lots, eq: cost.eq * lots };
}
