import * as v from 'valibot';
import { provenance, readTable, type TableSource } from '../../kernel/table.ts';
import { whole } from '../schema-parts.ts';
import { CHOICES, type Reading } from './readings.ts';

const text = v.pipe(v.string(), v.nonEmpty('is empty'));

const row = v.strictObject({
  number: whole,
  title: text,
  where: text,
  choice: v.picklist(CHOICES),
  printed: text,
  reading: text,
  reason: text,
});

const schema = v.strictObject({
  ...provenance,
  tables: v.optional(v.record(text, v.array(whole)), {}),
  topics: v.record(text, v.array(row)),
});

export function readReadings(source: TableSource): Reading[] {
  return readTable(source, schema, ({ topics, tables }) => {
    const tablesOf = (number: number): string[] =>
      Object.keys(tables).filter((id) => tables[id]?.includes(number));
    const readings = Object.entries(topics).flatMap(([topic, rows]) =>
      rows.map((one) => ({ ...one, topic, tables: tablesOf(one.number) })),
    );
    for (const [i, { number, title }] of readings.entries()) {
      if (number !== i + 1) throw new Error(`"${title}" is numbered ${number}, where ${i + 1} is next`);
    }
    return readings;
  });
}
