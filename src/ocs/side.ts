import { found } from '../kernel/errors.ts';
import type { Named } from '../kernel/names.ts';
import type { Provenance } from '../kernel/table.ts';
import { monthOf, type Turn } from './calendar.ts';
import type { CapsTable } from './caps/caps.ts';
import type { ReplTable } from './repls/repls.ts';
import type { Fact } from './situation.ts';
import type { SupplyTable } from './supply/supply.ts';

/** Values that each hold from a month (`YYYY-MM`) on, in date order. */
type FromMonth<T> = Readonly<Record<string, T>>;

/** One side's tables. */
export interface Side extends Named, Provenance {
  /** What this side calls its focus: the Schwerpunkt, or the Main Effort. */
  readonly focusName: string;
  readonly focus: FromMonth<string>;
  readonly partisans?: FromMonth<number>;
  readonly facts: readonly Fact[];
  readonly supply: SupplyTable;
  readonly repls: ReplTable;
  /** Absent where we have no such table: the player types the cap. */
  readonly caps?: CapsTable;
}

function inMonth<T>(values: FromMonth<T>, turn: Turn): T | undefined {
  return Object.entries(values).findLast(([from]) => from <= monthOf(turn))?.[1];
}

export function historicalFocus(side: Side, turn: Turn): string {
  return found(inMonth(side.focus, turn), `${side.focusName} for ${turn}`);
}

export function partisanAttacks(side: Side, turn: Turn): number | undefined {
  return side.partisans && inMonth(side.partisans, turn);
}
