import * as v from 'valibot';
import { checkIds, provenance, readEach, readTable, within, type TableSource } from '../../kernel/table.ts';
import { checkPeriodTable, name, periodTable, readings, text, texts } from '../schema-parts.ts';
import type { StepContext } from '../steps/schema.ts';
import { FOCUS_ROW, SHIPPING_ROW, type CapsTable } from './caps.ts';

const schema = v.strictObject({
  ...provenance,
  title: text,
  ...periodTable,
  seas: v.optional(v.array(v.strictObject({ name, needs: v.array(text) })), []),
  notes: texts,
  readings,
  seaReadings: readings,
});

export function readCaps(source: TableSource, { game, side }: StepContext): CapsTable {
  return readTable(source, schema, (table) => {
    checkPeriodTable(game, table, [...(side?.focus ? [FOCUS_ROW] : []), SHIPPING_ROW]);
    readEach(Object.entries(table.rows), ([row, caps]) => {
      if (caps.some((cap) => cap < 0)) throw new Error(`row ${row}: a cap cannot be less than 0`);
    });
    readEach(table.seas, (sea) => within(sea.name, () => checkIds(sea.needs, side?.facts ?? [], 'fact')));
    return table;
  });
}
