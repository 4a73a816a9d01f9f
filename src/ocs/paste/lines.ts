// From pasted text to lines of cells, in each way that cells may be set apart.
import Papa from 'papaparse';
import { InputError } from '../../kernel/errors.ts';
import { plainDigits } from '../../kernel/text.ts';

/** The longest printed table, Case Blue's rebuilds, takes a tenth of the size. */
export const PASTE_LIMITS = { characters: 30_000, lines: 300, cells: 60 };

export interface Line {
  readonly number: number;
  /** Where only spaces set them apart these are words, and a cell may be several. */
  readonly cells: readonly string[];
}

export interface Layout {
  readonly lines: readonly Line[];
  readonly spaced: boolean;
}

const tooBig = (what: string): InputError =>
  new InputError('too-big', `A pasted table can have ${what} at most. Paste one table at a time.`);

/** The text with plain digits, dashes and spaces, and without the markup that a copy brings along. */
export function plainText(text: string): string {
  if (text.length > PASTE_LIMITS.characters) throw tooBig(`${PASTE_LIMITS.characters} characters`);
  const plain = plainDigits(text)
    .replace(/\r\n?|[\u2028\u2029\v\f]/g, '\n')
    .replace(/[\p{Pd}\u00ad]+/gu, '-')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/\p{Cf}|(?![\n\t])\p{Cc}|<\/?[a-z]{1,6}>|`/giu, '')
    .replace(/[“”„]/g, '"')
    .replace(/(^|[^\p{L}\p{N}\]*])\*\*([^*\n\t|]+)\*\*/gu, '$1$2')
    .replace(/^(?:> ?)+|^sep=.$/gim, '')
    .trimEnd();
  if (plain.trim() === '') throw new InputError('empty-file', 'There is nothing to read. Paste a table.');
  if (plain.split('\n').length > PASTE_LIMITS.lines) throw tooBig(`${PASTE_LIMITS.lines} lines`);
  // A last row may end in blank cells.
  return plain + (/\t*(?=\s*$)/.exec(text.slice(text.trimEnd().length))?.[0] ?? '');
}

/** Without the `'` or `="…"` that keeps a spreadsheet from making a date of it. */
const bare = (cell: string): string =>
  cell
    .trim()
    .replace(/^=?"(.*)"$|^'(.*?)'?$/s, '$1$2')
    .replace(/\s+/g, ' ')
    .trim();

/** Markdown's rule under the heads, or a line drawn in dashes. */
const isRule = (cells: readonly string[]): boolean => cells.every((cell) => /^[-:=_+ ]*$/.test(cell));

function toLines(rows: readonly (readonly string[])[]): Line[] {
  const lines = rows
    .map((cells, i) => ({ number: i + 1, cells: cells.map(bare) }))
    .filter(({ cells }) => !isRule(cells));
  const used = new Set(lines.flatMap(({ cells }) => cells.flatMap((cell, i) => (cell === '' ? [] : i))));
  return lines.map(({ number, cells }) => {
    const kept = cells.filter((_, i) => used.has(i));
    return { number, cells: kept.slice(kept.findIndex(Boolean)) };
  });
}

function splitAt(text: string, delimiter: string): string[][] {
  // The parser knows a quote only at the very start of a cell.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  // A stray quote in a title would swallow the rows under it.
  return errors.length === 0 ? data : text.split('\n').map((line) => line.split(delimiter));
}

/** Every layout that the text may have. The reader keeps the one in which it finds the most rows. */
export function layoutsOf(pasted: string): Layout[] {
  const text = plainText(pasted);
  const rows = text.split('\n');
  const words = (row: string): string[] => row.match(/"[^"]*"|\S+/g) ?? [];
  return [
    ...['\t', '|', ';', ','].filter((sign) => text.includes(sign)).map((sign) => splitAt(text, sign)),
    ...(text.includes('  ') ? [rows.map((row) => row.trim().split(/ {2,}|\t/))] : []),
  ]
    .map((cells) => ({ lines: toLines(cells), spaced: false }))
    .concat({ lines: toLines(rows.map(words)), spaced: true });
}

export const lineText = ({ cells }: Line): string => cells.filter(Boolean).join(' ');
