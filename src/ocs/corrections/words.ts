import type { TableChange } from './edit.ts';

/** `German supply, row 6-8, column 12: 18 → 19`. */
export function changeText({ title, table, row, column, from, to }: TableChange): string {
  const isGrid = table !== 'game' && !table.endsWith('/arrivals');
  const place = [title, row && (isGrid ? `row ${row}` : row), column && `column ${column}`]
    .filter(Boolean)
    .join(', ');
  if (row === undefined && column === undefined && [from, to].every((one) => one === null || one === A_TABLE))
    return `${place}: ${from === null ? 'added' : to === null ? 'struck' : 'changed'}`;
  if (from === null) return `${place}: added ${to ?? ''}`;
  return to === null ? `${place}: struck ${from}` : `${place}: ${from} → ${to}`;
}

/** Stands for a whole table's content. */
export const A_TABLE = 'a table';
