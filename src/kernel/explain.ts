/** One line of a rule's working. `rule` is a code; each feature's `words.ts` makes the sentence. */
export interface Step<Rule extends string = string> {
  readonly rule: Rule;
  /** What the step is about, such as a map set or a terrain. */
  readonly subject?: string;
  readonly value: number | string;
}

/** The place in a printed table that a rule read. */
export interface Cell {
  readonly table: string;
  readonly row: string;
  readonly column?: string;
}

/** A result with its working, the cell that it read, and the numbers of the readings that it leaned on. */
export interface Explained<Value, Rule extends string = string> {
  readonly value: Value;
  readonly steps: readonly Step<Rule>[];
  readonly cell?: Cell;
  readonly readings: readonly number[];
}

/** Where a drawn table is written, so that a player can correct it. */
export interface GridSource {
  readonly table: string;
  readonly part?: string | undefined;
  /** No cell can be changed alone. */
  readonly byRow?: boolean;
  /** The game decides which rows there are. */
  readonly fixedRows?: boolean;
  /** The places of its columns among the written ones, where only some are drawn. */
  readonly drawn?: readonly number[];
}

/** One figure that a row is worked out from. */
export interface GridFigure {
  readonly label: string;
  readonly text: string;
  /** The keys that lead to it in its table. */
  readonly path: readonly [string, ...(string | number)[]];
  /** It is one of several that each hold from a date on: `until` is the date at which this one ends. */
  readonly dated?: { readonly until?: string | undefined };
  /** What it may be, where it is no number. */
  readonly choices?: readonly { readonly id: string; readonly name: string }[];
}

export interface GridRow {
  readonly label: string;
  readonly cells: readonly string[];
  /** Its head among the written rows, unless that is its label. */
  readonly key?: string;
  /** Where it is written, if that is beside the rows. */
  readonly field?: { readonly part?: string; readonly key: string };
  /** What a player corrects, if the row itself is not written. */
  readonly figures?: readonly GridFigure[];
}

/** A table made ready to draw, by page or terminal. */
export interface Grid {
  readonly title: string;
  /** The heading above the row labels. */
  readonly corner: string;
  readonly columns: readonly string[];
  readonly rows: readonly GridRow[];
  readonly notes?: readonly string[];
  readonly origin?: GridSource | undefined;
}
