import type { Cell, Grid } from '../../kernel/explain.ts';
import type { Provenance } from '../../kernel/table.ts';

/** One table of `#/tables`. A screen's folder offers its own in a `tables.ts` that exports `tables`. */
export interface PrintedTable extends Provenance {
  /** Its address, `#/tables/<id>`, and the `table` of a `Cell` that was read from it. */
  readonly id: string;
  readonly group: 'Admin phase' | 'Terrain' | 'Series charts' | 'Soviet side';
  /** Reactive, as are the others. */
  readonly grid: () => Grid;
  /** Today's row or column, and why it is that one. */
  readonly lit?: () => Partial<Pick<Cell, 'row' | 'column'>> & { why: string };
  readonly wordy?: boolean;
}
