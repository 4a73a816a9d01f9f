import { createContext } from 'solid-js';
import type { Grid, GridRow } from '../../kernel/explain.ts';

/** A place in a drawn table. Without a column it is the whole row. */
export interface GridSpot {
  readonly grid: Grid;
  readonly row: GridRow;
  readonly column?: number | undefined;
}

/** What lets the player correct the tables below it that have an `origin`. */
export interface GridEditing {
  /** What is corrected in a cell, if anything is. */
  readonly mark: (grid: Grid, row: GridRow, column: number) => string | undefined;
  readonly isOpen: () => boolean;
  /** Where the whole table can be pasted. */
  readonly pasteLink: (grid: Grid) => string | undefined;
  readonly edit: (spot: GridSpot) => void;
  /** The spot that has just been corrected, for as long as its table is being drawn afresh. */
  readonly corrected: () => GridSpot | undefined;
}

export const GridEditingContext = createContext<GridEditing>();
