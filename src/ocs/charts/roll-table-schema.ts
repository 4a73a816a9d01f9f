import * as v from 'valibot';
import { checkBands, parseBand, type Band } from '../../kernel/bands.ts';
import { checkWidth, provenance, readEach, within } from '../../kernel/table.ts';
import { printed } from '../schema-parts.ts';
import type { RollRow } from './roll-table.ts';

export const printedRows = v.record(v.string(), v.array(printed));

/** The keys of every file that holds a `RollTable`. */
export const rollTableKeys = { ...provenance, rows: printedRows, notes: v.array(v.string()) };

/** Further from the dice than any modifier reaches. */
const FAR = 50;

/** The totals that a table's rows must cover. */
export const ANY_ROLL = [-FAR, FAR] as const;
export const rollsOf = (dice: number): [number, number] => [dice, dice * 6];
export const rollsFrom = (lowest: number): [number, number] => [lowest, FAR];

/** Rows in rising order, which cover `totals` once each, and whose entries all match `entry`. */
export function readRows(
  rows: Readonly<Record<string, readonly string[]>>,
  width: number,
  totals: readonly [number, number],
  entry: (code: string) => boolean,
): RollRow[] {
  const read = readEach(Object.entries(rows), ([label, cells]) =>
    within(`row ${label}`, () => {
      checkWidth(cells, width);
      const bad = cells.find((code) => !entry(code));
      if (bad !== undefined) throw new Error(`"${bad}" is no result of this table`);
      return { ...parseBand(label), cells };
    }),
  );
  within('rows', () => checkBands(read, ...totals));
  return read.sort((a, b) => (a.min ?? -FAR) - (b.min ?? -FAR));
}

/** Columns that are picked by a barrage strength. */
export function readStrengths(columns: readonly string[]): Band[] {
  return within('columns', () => {
    const bands = columns.map(parseBand);
    checkBands(bands, 1, 1000);
    return bands;
  });
}
