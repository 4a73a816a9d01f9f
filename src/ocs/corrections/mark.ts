import type { Grid, GridRow, GridSource } from '../../kernel/explain.ts';
import { unique } from '../../kernel/lists.ts';

/** One difference from the printed game. Without a row or a field, it is the whole table's. */
export interface Mark extends Pick<GridSource, 'table' | 'part'> {
  /** The row's head, or the key of a `field` beside the rows. */
  readonly row?: string | undefined;
  readonly field?: string | undefined;
  /** The keys of each figure that differs within the `field`, joined by dots. */
  readonly paths?: readonly string[];
  readonly column?: string | undefined;
  /** The cell's place among the written ones of its row, of which a page may draw several as one. */
  readonly cell?: { readonly at: number; readonly of: number };
  readonly text: string;
}

const MOST_SAID = 3;

/** As one sentence, or none. */
export function said(marks: readonly Mark[]): string[] {
  const texts = unique(marks.map(({ text }) => text));
  const more = texts.length > MOST_SAID ? `; and ${texts.length - MOST_SAID} more` : '';
  return texts.length > 0 ? [`Corrected: ${texts.slice(0, MOST_SAID).join('; ')}${more}.`] : [];
}

/** What is corrected in one cell of a drawn table, if anything is. */
export function cellMark(
  { marks = [] }: { readonly marks?: readonly Mark[] | undefined },
  { origin: source, columns }: Grid,
  row: GridRow,
  column: number,
): string | undefined {
  const found = marks.filter((mark) => {
    if (mark.table !== source?.table) return false;
    if (row.figures)
      return row.figures.some(({ path }) => mark.part === undefined && mark.paths?.includes(path.join('.')));
    if (row.field) return mark.field === row.field.key && mark.part === row.field.part;
    if (mark.part !== source.part || mark.row !== (row.key ?? row.label)) return false;
    if (!mark.cell) return true;
    const { at, of } = mark.cell;
    return source.drawn ? source.drawn[column] === at : Math.floor((at * columns.length) / of) === column;
  });
  return said(found)[0];
}
