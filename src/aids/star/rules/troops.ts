import { findBand } from '../../../kernel/bands.ts';
import type { Explained, Step } from '../../../kernel/explain.ts';
import { clamp } from '../../../kernel/lists.ts';
import type { Sheet } from './match.ts';
import { countOf } from './purchase.ts';
import { READING } from './readings.ts';
import type { PurchaseTable } from './tables.ts';

export type ElrRule = 'base-elr' | 'squads' | 'facing-afvs';

/** A side's ELR, once the director's base is known. Each step is the ELR that it leaves. */
export function elrOf({ elr }: PurchaseTable, sheet: Sheet): Explained<number, ElrRule> | undefined {
  const { baseElr, squads, facingAfvs } = sheet.choices;
  if (baseElr === null) return undefined;
  const bySquads = clamp(baseElr + elr.squads[squads], elr.min, elr.max);
  const steps: Step<ElrRule>[] = [
    { rule: 'base-elr', value: baseElr },
    { rule: 'squads', value: bySquads },
  ];
  if (!facingAfvs || countOf(sheet, 'afv') > 0) return { value: bySquads, steps, readings: [] };
  const value = Math.max(elr.min, bySquads + elr.facingAfvs);
  return { value, steps: [...steps, { rule: 'facing-afvs', value }], readings: [READING.elrOrder] };
}

export function armorLeaderOf(table: PurchaseTable, sheet: Sheet): string {
  return findBand(table.armorLeaders, countOf(sheet, 'afv')).result;
}
