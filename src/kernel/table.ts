import * as v from 'valibot';
import { messageOf } from './errors.ts';

/** A YAML file as imported: nothing about its content is known until `readTable` has checked it. */
export interface TableSource {
  readonly file: string;
  readonly content: unknown;
}

/** Where a table's figures come from, and how far to trust them. Every table file has these keys. */
export const provenance = {
  source: v.string(),
  confidence: v.picklist(['printed', 'cross-checked', 'single-source']),
};

export type Provenance = v.InferOutput<v.ObjectSchema<typeof provenance, undefined>>;

/** Runs `work`, and puts `place` in front of any error, so that nested calls name file, row and cause. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${messageOf(cause)}`, { cause });
  }
}

/** The first thing that a schema found wrong, with its path. */
export function issueText([issue]: readonly [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  const path = v.getDotPath(issue);
  return path === null ? issue.message : `${path}: ${issue.message}`;
}

/** Checks a table's shape with `schema`, then lets `compile` check the rest and build the engine's form. */
export function readTable<Schema extends v.GenericSchema, Table>(
  source: TableSource,
  schema: Schema,
  compile: (content: v.InferOutput<Schema>) => Table,
): Table {
  return within(source.file, () => {
    const result = v.safeParse(schema, source.content);
    if (!result.success) throw new Error(issueText(result.issues));
    return compile(result.output);
  });
}

/** Throws unless a row has one cell for each column. */
export function checkWidth(cells: readonly unknown[], columns: number): void {
  if (cells.length !== columns) throw new Error(`has ${cells.length} cells for ${columns} columns`);
}

/** Throws unless each of `ids` is the id of one of `known`. */
export function checkIds(ids: readonly string[], known: readonly { id: string }[], what: string): void {
  const unknown = ids.find((id) => !known.some((thing) => thing.id === id));
  if (unknown !== undefined) {
    throw new Error(`unknown ${what} "${unknown}"; use one of ${known.map(({ id }) => id).join(', ')}`);
  }
}
