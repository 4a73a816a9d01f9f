import type { Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';
import type { RollTable } from '../charts/roll-table.ts';

/** Rounded odds. One side is 1, or 0 when it has no strength at all. */
export interface Odds {
  readonly attack: number;
  readonly defence: number;
}

/** A terrain line: the odds at the head of each column. */
export interface Line extends Named {
  readonly headings: readonly Odds[];
}

/** An entry of the Combat Table, such as `Ao1e4/DL1o2`, taken apart. */
export interface CombatResult {
  readonly code: string;
  readonly attackerLoss: number;
  readonly attackerOptions: number;
  /** The action rating that earns Exploit Mode. */
  readonly exploitAr: number | null;
  readonly defenderLoss: number;
  readonly defenderOptions: number;
  readonly defenderDg: boolean;
}

interface SurpriseRange {
  readonly defenderAtMost: number;
  readonly attackerAtLeast: number;
}

export interface SurpriseTable extends Provenance {
  readonly regular: SurpriseRange;
  readonly overrun: SurpriseRange;
  readonly hedgehog: number;
}

/** Its `columns` are the headings of the first line. */
export interface CombatTable extends RollTable {
  readonly lines: readonly Line[];
  /** Every entry of the table once, from the attacker's worst to the best. */
  readonly results: readonly CombatResult[];
  readonly actionRatings: { readonly min: number; readonly max: number };
  readonly maxHedgehog: number;
  readonly surprise: SurpriseTable;
}
