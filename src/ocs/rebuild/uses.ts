import type { Unit } from '../arrivals/counters.ts';

/** Which counters the repls other than Pax and Eq, and a reorganisation, apply to. */
export interface ReplUses {
  /** The repl column that releases counters from the Emergency pool. */
  readonly release?: string;
  /** The only nation that they apply to, if not all. */
  readonly nation?: string;
  /** Aircraft types, by the repl column that restores them. */
  readonly air: Readonly<Record<string, readonly string[]>>;
  /** Ground types, by the repl column that brings one back in place of Pax and Eq. */
  readonly ground?: Readonly<Record<string, readonly string[]>>;
  readonly reorganisation?: { readonly takes: readonly string[]; readonly divisions: readonly string[] };
}

/** The repl column that restores this counter, if any does. */
export function replFor(uses: ReplUses, unit: Unit): string | undefined {
  const { nation = unit.nation } = uses;
  const columns = Object.entries((unit.kind === 'air' ? uses.air : uses.ground) ?? {});
  return unit.nation === nation ? columns.find(([, types]) => types.includes(unit.type))?.[0] : undefined;
}

/** Whether a reorganisation takes this counter. `spares` are words in the names of the exempt divisions. */
export function isReorganised(uses: ReplUses, spares: readonly string[], unit: Unit): boolean {
  const { takes = [], divisions = [] } = uses.reorganisation ?? {};
  if (unit.nation !== (uses.nation ?? unit.nation) || !takes.includes(unit.type)) return false;
  const words = (unit.formation ?? '').toLowerCase().split(/[\s-]+/);
  const named = (word: string): boolean => words.includes(word.toLowerCase());
  return divisions.some(named) && !spares.some(named);
}
