// Finds the heads and rows in pasted text. Every line is read, refused with its cause, or listed as left out.
import { TableFaults } from '../../kernel/table.ts';
import { listText } from '../../kernel/text.ts';
import { given } from '../schema-parts.ts';
import { layoutsOf, lineText, PASTE_LIMITS, type Layout, type Line } from './lines.ts';
import { readHeads, type Heads } from './read-heads.ts';
import { readRow, type RowContext } from './read-row.ts';
import type { LeftOut, ReadSheet, Row, Shape } from './shape.ts';

interface Attempt extends ReadSheet {
  readonly faults: readonly string[];
  readonly score: number;
}

/** How many lines may stand above the heads. */
const MOST_ABOVE = 8;
const MOST_FAULTS = 12;

/** Each fault with its line, and no more than a screen of them. */
export function refuse(faults: readonly string[]): never {
  const more = faults.length - MOST_FAULTS;
  throw new TableFaults([...faults.slice(0, MOST_FAULTS), ...(more > 0 ? [`And ${more} more.`] : [])]);
}

function attempt({ lines, spaced }: Layout, at: number, heads: Heads, shape: Shape): Attempt | undefined {
  const { columns } = heads;
  const written = lines.slice(at + 1).some(({ cells }) => cells.slice(1).some((cell) => /^[-0]$/.test(cell)));
  const context: RowContext = { shape, columns, spaced, blank: written ? undefined : shape.blank };
  const read = ({ cells }: Line): Row | string | undefined =>
    readRow(cells.slice(0, PASTE_LIMITS.cells), context);
  const [head, next] = lines.slice(at);
  if (!head || !next || columns.length > PASTE_LIMITS.cells) return undefined;
  if (shape.anew && read(next) === undefined) return undefined;
  const rows: Row[] = [];
  const leftOut: LeftOut[] = [];
  const faults = heads.fault === undefined ? [] : [`Line ${head.number}: ${heads.fault}.`];
  let rowLike = 0;
  for (const [i, line] of lines.entries()) {
    const text = lineText(line);
    // A page break repeats the heads.
    if (text === lineText(head)) continue;
    const row = read(line);
    const fault = (cause: string): void => void faults.push(`Line ${line.number}: ${cause}.`);
    if (row === undefined || (i < at && typeof row === 'string')) leftOut.push({ line: line.number, text });
    else if (i < at) fault('this row stands above the heads');
    else if (typeof row === 'string') {
      if (heads.fault === undefined) fault(row);
      rowLike++;
    } else if (rows.some(({ label }) => label === row.label)) fault(`row ${row.label} is there twice`);
    else rows.push(row);
  }
  if (rows.length + rowLike === 0) return undefined;
  const known = columns.filter((column) => shape.head(column) !== undefined).length;
  const above = lines.slice(0, at + 1).map(lineText);
  const score =
    (rows.length * 2 + rowLike) * 1000 +
    (shape.anew ? 0 : known * 10) -
    faults.length -
    (heads.fault ? 100 : 0);
  return { columns, rows, leftOut, above: above.join('\n'), faults, score };
}

function attemptsIn(layout: Layout, shape: Shape): Attempt[] {
  const { lines, spaced } = layout;
  const candidates = lines.slice(0, MOST_ABOVE + 1).flatMap(({ cells }, at) => {
    const above = lines[at - 1];
    const words = cells.slice(0, PASTE_LIMITS.cells * 3);
    return readHeads(words, above ? lineText(above) : '', shape, spaced).map((heads) => ({ at, heads }));
  });
  // A title may hold one head, and a row of figures may pass for many. So the first line with several is taken.
  const several = candidates.find(({ heads }) => heads.columns.filter(shape.head).length > 1);
  const single = candidates.findLast(({ heads }) => heads.columns.length === 1) ?? candidates[0];
  const tried = shape.anew ? candidates : given([several ?? single]);
  return tried.flatMap(({ at, heads }) => attempt(layout, at, heads, shape) ?? []);
}

export function readSheet(text: string, shape: Shape): ReadSheet {
  const attempts = layoutsOf(text).flatMap((layout) => attemptsIn(layout, shape));
  const [best] = attempts.sort((a, b) => b.score - a.score);
  if (!best) {
    const heads = shape.anew ? '' : ` (${listText(shape.old.columns)})`;
    refuse([
      `No table was found. Paste a line of heads${heads}, and under it rows that start with ${shape.wants.label}.`,
    ]);
  }
  if (best.faults.length === 0) return best;
  return refuse([
    ...best.faults,
    ...(shape.anew || best.columns.length !== shape.old.columns.length
      ? [`The heads were read as ${best.columns.join(' | ')}.`]
      : []),
  ]);
}
