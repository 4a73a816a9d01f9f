import { found } from '../kernel/errors.ts';
import type { Turn } from './calendar.ts';

/** Columns that each hold for a period. */
export interface Periods {
  readonly columns: readonly string[];
  /** The first month (`YYYY-MM`) or turn of each. */
  readonly from: readonly string[];
}

/** A figure in each period for each row, such as a map set. */
export interface PeriodTable extends Periods {
  readonly rows: Readonly<Record<string, readonly number[]>>;
}

export const periodOf = ({ from }: Pick<Periods, 'from'>, turn: Turn): number =>
  from.findLastIndex((first) => first <= turn);

export function periodLabel(table: Periods, turn: Turn): string {
  return found(table.columns[periodOf(table, turn)], `period for ${turn}`);
}

/** Nothing if the table has no such row. */
export function periodFigure(table: PeriodTable, row: string, turn: Turn): number | undefined {
  return table.rows[row]?.[periodOf(table, turn)];
}
