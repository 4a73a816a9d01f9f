import { findBand, type Band } from '../../kernel/bands.ts';
import { found } from '../../kernel/errors.ts';
import type { Cell, Grid } from '../../kernel/explain.ts';
import type { Provenance } from '../../kernel/table.ts';

export interface RollRow extends Band {
  readonly cells: readonly string[];
}

/** What every series chart is at heart: a roll picks the row, and the situation picks the column. */
export interface RollTable extends Provenance {
  readonly id: string;
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly RollRow[];
  readonly notes: readonly string[];
}

/** The entry for a modified roll in the column of that index, and where it stands. */
export function readCell(table: RollTable, roll: number, column: number): { code: string; cell: Cell } {
  const row = findBand(table.rows, roll);
  return {
    code: found(row.cells[column], `column ${column} of ${table.title}`),
    cell: { table: table.id, row: row.label, column: table.columns[column] },
  };
}

/** `above` are rows that the print has over the results, such as costs. */
export function gridOf(table: RollTable, above: Grid['rows'] = []): Grid {
  const { title, columns, rows, notes } = table;
  return {
    title,
    origin: { table: `series/${table.id}` },
    corner: 'Roll',
    columns,
    rows: [...above, ...rows],
    notes,
  };
}

/** What artillery pays for each column, to stand above the results. */
export const costRow = (costs: readonly number[], part?: string): Grid['rows'][number] => ({
  label: 'Cost',
  field: { key: 'costs', ...(part && { part }) },
  cells: costs.map((tokens) => `${tokens}T`),
});
