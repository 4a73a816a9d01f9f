// A grid's rows as a player is changing them, and the edits that they come to.
import * as v from 'valibot';
import { InputError } from '../../kernel/errors.ts';
import type { Edit } from './edit.ts';
import { sameHead, type GridPlace, type WrittenGrid } from './written.ts';

export const rowDraftSchema = v.object({
  /** That of the written row. An added one has none. */
  key: v.optional(v.string()),
  head: v.string(),
  cells: v.array(v.string()),
  struck: v.optional(v.boolean()),
});

export type RowDraft = v.InferOutput<typeof rowDraftSchema>;

function checkRows(kept: readonly RowDraft[], columns: readonly string[]): void {
  kept.forEach(({ head, cells }, i) => {
    if (head.trim() === '') throw new InputError('bad-table', 'Give the row its head, as it is printed.');
    if (kept.slice(0, i).some((one) => sameHead(one.head, head)))
      throw new InputError('bad-table', `There are two rows "${head}".`);
    const empty = columns[cells.findIndex((cell) => cell.trim() === '')];
    if (empty !== undefined) throw new InputError('bad-table', `Row ${head}, column ${empty} is empty.`);
  });
}

/** Each edit says as little as it can, so that a later release may still mend the rest of a row. */
export function rowEdits({ table, part }: GridPlace, grid: WrittenGrid, rows: readonly RowDraft[]): Edit[] {
  const place = { table, ...(part !== undefined && { part }) };
  const kept = rows.filter(({ struck }) => !struck);
  checkRows(kept, grid.columns);
  const oldOf = ({ key }: RowDraft): WrittenGrid['rows'][number] | undefined =>
    grid.rows.find((row) => row.key === key);
  const strikes = rows.flatMap((row): Edit[] => {
    const old = row.struck && oldOf(row);
    return old ? [{ op: 'row', ...place, row: old.head, cells: null }] : [];
  });
  const changes = kept.flatMap((row): Edit[] => {
    const old = oldOf(row);
    if (!old) return [];
    if (row.head.trim() !== old.head)
      return [{ op: 'row', ...place, row: old.head, head: row.head, cells: row.cells }];
    return grid.columns.flatMap((column, i) => {
      const value = row.cells[i]?.trim() ?? '';
      return value === old.cells[i] ? [] : { op: 'cell', ...place, row: old.head, column, value };
    });
  });
  const additions = kept.flatMap((row, i): Edit[] => {
    const after = kept[i - 1]?.head;
    return oldOf(row)
      ? []
      : [{ op: 'row', ...place, row: row.head, cells: row.cells, ...(after && { after }) }];
  });
  return [...strikes, ...changes, ...additions];
}
