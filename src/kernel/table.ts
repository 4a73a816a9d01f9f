import * as v from 'valibot';
import { InputError, messageOf } from './errors.ts';
import { faultText, plainMessage } from './issue-words.ts';
import { unique } from './lists.ts';

/** A YAML file as imported: nothing about its content is known until `readTable` has checked it. */
export interface TableSource {
  readonly file: string;
  readonly content: unknown;
}

/** Where a table's figures come from, and how far to trust them. Every table file has these keys. `own` is a player's. */
export const provenance = {
  source: v.string(),
  confidence: v.picklist(['printed', 'cross-checked', 'single-source', 'own']),
};

export type Provenance = v.InferOutput<v.ObjectSchema<typeof provenance, undefined>>;

/** Everything that is wrong with some tables, each fault with its table, row and cause. */
export class TableFaults extends InputError {
  readonly faults: readonly string[];

  constructor(faults: readonly string[]) {
    super('bad-table', faults.join('\n'));
    this.faults = faults;
  }
}

const faultsOf = (error: unknown): readonly string[] =>
  error instanceof TableFaults ? error.faults : [messageOf(error)];

/** Runs `work`, and puts `place` in front of any fault, so that nested calls name file, row and cause. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new TableFaults(faultsOf(cause).map((fault) => `${place}: ${fault}`));
  }
}

/** Reads every item, so that one fault does not hide the next. */
export function readEach<Item, T>(items: readonly Item[], read: (item: Item, index: number) => T): T[] {
  const faults: string[] = [];
  const results = items.flatMap((item, index) => {
    try {
      return [read(item, index)];
    } catch (cause) {
      faults.push(...faultsOf(cause));
      return [];
    }
  });
  if (faults.length > 0) throw new TableFaults(unique(faults));
  return results;
}

/** The same for parts of different kinds. */
export function readParts<Parts extends object>(readers: { [Key in keyof Parts]: () => Parts[Key] }): Parts {
  const parts = readEach(Object.entries<() => unknown>(readers), ([key, read]) => [key, read()]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined)) as Parts;
}

/** Checks a table's shape with `schema`, then lets `compile` check the rest and build the engine's form. */
export function readTable<Schema extends v.GenericSchema, Table>(
  source: TableSource,
  schema: Schema,
  compile: (content: v.InferOutput<Schema>) => Table,
): Table {
  return within(source.file, () => {
    const result = v.safeParse(schema, source.content, { message: plainMessage });
    if (!result.success) throw new TableFaults(result.issues.map(faultText));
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
