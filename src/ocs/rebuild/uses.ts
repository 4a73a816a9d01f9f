import type { Provenance } from '../../kernel/table.ts';
import type { Unit } from '../arrivals/counters.ts';

/** Which counters the repls other than Pax and Eq, and a reorganisation, apply to. */
export interface ReplUses extends Provenance {
  /** The repl column that releases counters from the Emergency pool. */
  readonly release: string;
  readonly nation: string;
  /** Aircraft types, by the repl column that restores them. */
  readonly air: Readonly<Record<string, readonly string[]>>;
  readonly reorganisation: { readonly takes: readonly string[]; readonly divisions: readonly string[] };
}

/** The repl column that restores this aircraft, if any does. */
export function airReplFor({ air, nation }: ReplUses, unit: Unit): string | undefined {
  return unit.nation === nation ? Object.keys(air).find((id) => air[id]?.includes(unit.type)) : undefined;
}

/** Whether a reorganisation takes this counter. `spares` are words in the names of the exempt divisions. */
export function isReorganised(uses: ReplUses, spares: readonly string[], unit: Unit): boolean {
  const { takes, divisions } = uses.reorganisation;
  if (unit.nation !== uses.nation || !takes.includes(unit.type)) return false;
  const words = (unit.formation ?? '').toLowerCase().split(/[\s-]+/);
  const named = (word: string): boolean => words.includes(word.toLowerCase());
  return divisions.some(named) && !spares.some(named);
}
