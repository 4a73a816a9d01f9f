import * as v from 'valibot';
import { provenance, readTable, type TableSource } from './table.ts';

/** Where a text is unclear: what it has, and how it is read. */
export const readingsSchema = v.pipe(
  v.array(v.strictObject({ number: v.number(), text: v.string(), read: v.string() })),
  v.check((all) => all.every(({ number }, i) => number === i + 1), 'number them from 1, with no gaps'),
);

const schema = v.strictObject({
  ...provenance,
  /** Rules that need no working out, by topic. */
  cards: v.record(v.string(), v.array(v.string())),
  /** What the text leaves out. */
  missing: v.array(v.string()),
  readings: readingsSchema,
});

/** What a player should know about a rules text, beside its tables. */
export type SourceNotes = v.InferOutput<typeof schema>;

export function readSourceNotes(source: TableSource): SourceNotes {
  return readTable(source, schema, (notes) => notes);
}
