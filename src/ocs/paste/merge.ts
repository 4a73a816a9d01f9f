// Puts pasted rows into the table that they replace, and says what that changes.
import { unique } from '../../kernel/lists.ts';
import { refuse } from './read-sheet.ts';
import { labelsOf, type Row, type Merging, type Sheet } from './shape.ts';

export interface Change {
  readonly row: string;
  readonly column: string;
  /** `null` where there was no such cell, or is none any more. */
  readonly from: string | null;
  readonly to: string | null;
}

export const cellAt = ({ columns, rows }: Sheet, row: string, column: string): string | undefined =>
  rows.find(({ label }) => label === row)?.cells[columns.indexOf(column)];

export function merge({ old, anew, apart, covers, same }: Merging, pasted: Sheet): Sheet {
  if (apart) return apart(pasted);
  if (anew) return { columns: pasted.columns, rows: pasted.rows };
  const { columns } = old;
  const whole = ({ label }: Row): Row => ({
    label,
    cells: columns.map((column) => {
      const [was, is = was] = [old, pasted].map((sheet) => cellAt(sheet, label, column));
      if (is === undefined) refuse([`Row ${label} is new, so it needs every column, ${column} too.`]);
      return was !== undefined && same?.(was, is) ? was : is;
    }),
  });
  const fresh = pasted.rows.filter(({ label }) => !labelsOf(old).includes(label));
  const reach = new Map(fresh.map((row) => [row, new Set(covers?.(row.label))]));
  const rows = old.rows.flatMap((row) => {
    if (labelsOf(pasted).includes(row.label)) return row;
    const values = covers?.(row.label) ?? [];
    const over = fresh.filter((one) => values.some((value) => reach.get(one)?.has(value)));
    return over.length > 0 ? over : row;
  });
  return { columns, rows: unique([...rows, ...fresh]).map(whole) };
}

export function changedCells(before: Sheet, after: Sheet): Change[] {
  const cells = ({ columns, rows }: Sheet): Change[] =>
    rows.flatMap(({ label: row }) =>
      columns.map((column) => ({
        row,
        column,
        from: cellAt(before, row, column) ?? null,
        to: cellAt(after, row, column) ?? null,
      })),
    );
  return [
    ...cells(after).filter(({ from, to }) => from !== to),
    ...cells(before).filter(({ to }) => to === null),
  ];
}

export function replacedBy({ old, anew, covers }: Merging, pasted: Sheet): string[] {
  const labels = labelsOf(pasted);
  const reach = new Set(labels.flatMap((label) => covers?.(label) ?? []));
  return labelsOf(old).filter(
    (label) => anew || labels.includes(label) || covers?.(label).some((value) => reach.has(value)),
  );
}
