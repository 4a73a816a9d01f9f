// One change to a game's tables. It names its place as the page does, so that it outlives a new release.
import * as v from 'valibot';

/** YAML reads a head such as 7 as a number. */
const name = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.nonEmpty(), v.maxLength(200));
const cell = v.union([v.pipe(v.string(), v.maxLength(5000)), v.number()]);
const fields = v.record(v.string(), v.unknown());

/** `table` is a name among the game's files, or `series/` and a chart's. `part` is a grid inside it, such as `status`. */
const grid = { table: name, part: v.optional(name) };

export const editSchema = v.variant('op', [
  v.object({ op: v.literal('cell'), ...grid, row: name, column: name, value: cell }),
  /** Adds or replaces a row; `null` strikes it. `head` renames it. A new one follows `after`, or comes last. */
  v.object({
    op: v.literal('row'),
    ...grid,
    row: name,
    cells: v.nullable(v.array(cell)),
    head: v.optional(name),
    after: v.optional(name),
  }),
  v.object({ op: v.literal('columns'), ...grid, columns: v.array(cell), from: v.optional(v.array(name)) }),
  /** Sets any other key, such as a side's `steps`; `null` strikes it. */
  v.object({ op: v.literal('field'), ...grid, key: name, value: v.unknown() }),
  /** Adds or replaces a whole table; `null` strikes it. */
  v.object({ op: v.literal('table'), table: name, content: v.nullable(fields) }),
  /** Adds, changes or moves an entry of a side's order of arrival, written as in its tables; `null` strikes it. */
  v.object({ op: v.literal('entry'), side: name, id: name, turn: name, entry: v.nullable(fields) }),
  v.object({ op: v.literal('scenario'), id: name, scenario: v.nullable(fields) }),
]);

export type Edit = v.InferOutput<typeof editSchema>;

export type EditOf<Op extends Edit['op']> = Extract<Edit, { op: Op }>;

const said = v.nullable(v.pipe(v.string(), v.maxLength(5000)));

/** What edits did to one cell, row or table, as the page has it. `null` is what is not there. */
export const changeSchema = v.object({
  ...grid,
  title: v.string(),
  row: v.optional(v.string()),
  column: v.optional(v.string()),
  from: said,
  to: said,
});

export type TableChange = v.InferOutput<typeof changeSchema>;

/** What the names of the series charts start with, among a game's tables. */
export const SERIES = 'series/';

/** The table that an edit changes. A side's months of arrivals count as one. */
export function tableOf(edit: Edit): string {
  if (edit.op === 'entry') return `${edit.side}/arrivals`;
  return edit.op === 'scenario' ? 'game' : edit.table.replace(/\/arrivals\/.*/, '/arrivals');
}
