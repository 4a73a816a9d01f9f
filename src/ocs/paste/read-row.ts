// Reads one line as a row under its heads.
import { range } from '../../kernel/lists.ts';
import { plural } from '../../kernel/text.ts';
import { dateFault, looksLikeDate } from './cells.ts';
import type { Row, Shape } from './shape.ts';

export interface RowContext {
  readonly shape: Shape;
  readonly columns: readonly string[];
  readonly spaced: boolean;
  /** What an empty cell stands for, if it may stand for anything. */
  readonly blank?: string;
}

const MOST_WORDS = { label: 12, cell: 3 };

const joined = (words: readonly string[], from: number, to?: number): string =>
  words.slice(from, to).join(' ');

const isKnown = ({ old }: Shape, label: string | undefined): boolean =>
  old.rows.some((row) => row.label === label);

/** Joins the words of such cells as `Very Close`. */
function cellsIn(words: readonly string[], { shape, columns }: RowContext): readonly string[] {
  const [only, other] = columns;
  const all = words.join(' ');
  if (only !== undefined && other === undefined && shape.cell(all, only) !== undefined) return [all];
  const cells: string[] = [];
  for (let at = 0; at < words.length;) {
    const column = columns[cells.length] ?? '';
    const isCell = (length: number): boolean =>
      /^\p{L}/u.test(words[at + 1] ?? '') &&
      shape.cell(`${joined(words, at, at + length)} x`, column) === undefined &&
      shape.cell(joined(words, at, at + length), column) !== undefined;
    const length = range(2, Math.min(MOST_WORDS.cell, words.length - at)).findLast(isCell) ?? 1;
    cells.push(joined(words, at, (at += length)));
  }
  return shape.spread?.(cells) ?? cells;
}

/** Where the label ends: so that the cells fit, but never inside a label that the table has. */
function splitWords(words: readonly string[], context: RowContext): readonly string[] {
  const { shape, columns } = context;
  const label = (length: number): string | undefined => shape.label(joined(words, 0, length));
  const isCell = (word = ''): boolean => columns.some((column) => shape.cell(word, column) !== undefined);
  const lengths = range(1, Math.min(MOST_WORDS.label, words.length)).filter((n) => label(n) !== undefined);
  const known = lengths.findLast((length) => isKnown(shape, label(length))) ?? 0;
  const possible = lengths.filter(
    (length) =>
      length >= known && (!shape.freeLabels || length === (known || 1) || !isCell(words[length - 1])),
  );
  const row = (length: number): string[] => [
    joined(words, 0, length),
    ...cellsIn(words.slice(length), context),
  ];
  const fits = (length: number): boolean => row(length).length === columns.length + 1;
  const length = shape.freeLabels
    ? (possible.find((n) => fits(n) && isCell(row(n)[1])) ?? possible.find((n) => isCell(row(n)[1])))
    : (possible.findLast(fits) ?? possible.at(-1));
  return row(length ?? (known || 1));
}

function splitCells(cells: readonly string[], { shape, columns, blank }: RowContext): readonly string[] {
  const written = cells.findLastIndex(Boolean) + 1;
  const [label = '', ...rest] = cells.slice(0, Math.max(written, blank ? columns.length + 1 : 0));
  return [label, ...(shape.spread?.(rest) ?? rest)];
}

/** The row, or why it cannot be read; nothing for a line that is no row at all, such as a note. */
export function readRow(line: readonly string[], context: RowContext): Row | string | undefined {
  const { shape, columns, spaced, blank } = context;
  const [first = '', ...texts] = spaced ? splitWords(line, context) : splitCells(line, context);
  const label = shape.label(first);
  const cells = texts.map((text, i) =>
    text === '' ? blank : shape.cell(text, columns[Math.min(i, columns.length - 1)] ?? ''),
  );
  const read = cells.filter((cell) => cell !== undefined);
  const named = shape.freeLabels ? isKnown(shape, label) : label !== undefined;
  const filled = texts.filter((text, i) => text !== '' && cells[i] !== undefined).length;
  const hasCells = filled > 0 && filled * 2 >= Math.max(columns.length, spaced ? texts.length : 0);
  if (!named && !hasCells && (spaced || !texts.some(Boolean))) return undefined;
  if (label === undefined)
    return looksLikeDate(first) ? dateFault(first) : `"${first}" is not ${shape.wants.label}`;
  const bad = cells.indexOf(undefined);
  const text = texts[bad] ?? '';
  const dates = spaced ? [joined(texts, bad - 1, bad + 1), text, joined(texts, bad, bad + 2)] : [text];
  const date = bad < 0 ? undefined : dates.find(looksLikeDate);
  if (date === undefined && texts.length !== columns.length)
    return `row ${label} has ${plural(texts.length, 'cell')} for ${plural(columns.length, 'column')}`;
  if (bad < 0) return { label, cells: read };
  const cause = text === '' ? 'the cell is empty' : `"${text}" is not ${shape.wants.cell}`;
  return `row ${label}, column ${columns[bad] ?? ''}: ${date === undefined ? cause : dateFault(date)}`;
}
