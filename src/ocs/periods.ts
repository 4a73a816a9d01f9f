import { found } from '../kernel/errors.ts';
import { monthOf, type Turn } from './calendar.ts';

/** A figure for each map set in each period of the war. */
export interface PeriodTable {
  readonly periods: readonly string[];
  /** The first month of each period, as `YYYY-MM`. */
  readonly from: readonly string[];
  readonly sets: Readonly<Record<string, readonly number[]>>;
}

export function periodOf(table: PeriodTable, turn: Turn): number {
  return table.from.findLastIndex((month) => month <= monthOf(turn));
}

export function periodLabel(table: PeriodTable, turn: Turn): string {
  return found(table.periods[periodOf(table, turn)], `period for ${turn}`);
}

export function periodFigure(table: PeriodTable, set: string, turn: Turn): number {
  return found(table.sets[set]?.[periodOf(table, turn)], `figure for ${set} on ${turn}`);
}
