import type { Cell, Grid } from '../../kernel/explain.ts';
import type { Provenance } from '../../kernel/table.ts';
import type { Game, Reference } from '../../ocs/game.ts';

/** Today's row or column, and why it is that one. */
export interface Light extends Partial<Pick<Cell, 'row' | 'column'>> {
  readonly why: string;
}

/** One table of `#/tables`. */
export interface PrintedTable extends Provenance {
  /** Its address, `#/tables/<id>`, and the `table` of a `Cell` that was read from it. */
  readonly id: string;
  /** The heading under which it is listed. */
  readonly group: string;
  /** Reactive, as is `lit`. */
  readonly grid: () => Grid;
  readonly lit?: () => Light;
  readonly wordy?: boolean;
}

/** A screen's folder offers its own tables in a `tables.ts` that exports this as `tables`. */
export type TableOffer = (game: Game, reference: Reference) => PrintedTable[];
