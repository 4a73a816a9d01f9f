import * as v from 'valibot';
import { checkIds, checkWidth, provenance, readTable, within, type TableSource } from '../../kernel/table.ts';
import { checkPeriods, periodTable, whole, type Context } from '../schema-parts.ts';
import type { CapsTable } from './caps.ts';

const schema = v.strictObject({
  ...provenance,
  title: v.string(),
  rail: periodTable,
  focusBonus: v.array(whole),
  shipping: v.array(whole),
  seas: v.array(v.strictObject({ name: v.string(), needs: v.array(v.string()) })),
});

export function readCaps(source: TableSource, { game, facts }: Context): CapsTable {
  return readTable(source, schema, (table) => {
    within('rail', () => checkPeriods(game, table.rail));
    for (const row of ['focusBonus', 'shipping'] as const) {
      within(`row ${row}`, () => checkWidth(table[row], table.rail.periods.length));
    }
    for (const sea of table.seas) within(sea.name, () => checkIds(sea.needs, facts, 'fact'));
    return table;
  });
}
