import { printable } from '../../kernel/text.ts';

/** A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

function cellText(cell: string | number): string {
  if (typeof cell === 'number') return String(cell);
  const text = printable(cell);
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function formatCsv(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => `${row.map(cellText).join(',')}\n`).join('');
}
