import type { GridSource } from '../../kernel/explain.ts';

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
