import * as v from 'valibot';
import { checkBands, parseBand } from '../../kernel/bands.ts';
import { checkIds, provenance, readTable, within, type TableSource } from '../../kernel/table.ts';
import {
  checkPeriods,
  modifiers,
  numberRows,
  periodTable,
  readRows,
  whole,
  type Context,
} from '../schema-parts.ts';
import type { SupplyTable } from './supply.ts';

const schema = v.strictObject({
  ...provenance,
  title: v.string(),
  columns: v.array(v.union([v.string(), v.number()])),
  rows: numberRows,
  otherReading: v.optional(v.strictObject({ reading: whole, rows: numberRows }), { reading: 0, rows: {} }),
  status: periodTable,
  focusBonus: whole,
  modifiers,
});

export function readSupply(source: TableSource, { game, facts }: Context): SupplyTable {
  return readTable(source, schema, ({ otherReading, ...table }) => {
    const columns = within('columns', () => table.columns.map(parseBand));
    within('columns', () => checkBands(columns, -99, 99));
    const rows = readRows(table.rows, columns.length);
    within('rows', () => checkBands(rows, 2, 12));
    const others = within('otherReading', () => {
      checkIds(
        Object.keys(otherReading.rows),
        rows.map(({ label }) => ({ id: label })),
        'row',
      );
      return readRows(otherReading.rows, columns.length);
    });
    within('status', () => checkPeriods(game, table.status));
    checkIds(
      table.modifiers.map(({ fact }) => fact),
      facts,
      'fact',
    );
    return {
      ...table,
      columns,
      rows: rows.map((row) => {
        const other = others.find(({ label }) => label === row.label);
        return other ? { ...row, other: { reading: otherReading.reading, cells: other.cells } } : row;
      }),
    };
  });
}
