import type { Step } from '../kernel/explain.ts';
import type { Named } from '../kernel/names.ts';
import type { Turn } from './calendar.ts';
import type { Maps } from './maps.ts';

/** The readings of the booklet on which a campaign may differ. Each is off unless the player chooses it. */
export const OPTIONS = [
  'one-weather-roll',
  'reroll-lost-repls',
  'partial-takes-repls',
  'allocate-core-only',
  'allocate-losses',
  'other-supply-row',
  'partial-focus',
] as const;

export type ReadingOption = (typeof OPTIONS)[number];

/** Something on the table that only the player can see. It counts between `from` and `to`, if it has them. */
export interface Fact extends Named {
  readonly hint: string;
  readonly from?: Turn;
  readonly to?: Turn;
}

export interface FactModifier {
  readonly fact: string;
  readonly value: number;
  readonly readings: readonly number[];
}

/** All that one side's admin rules need to know about one turn. */
export interface Situation {
  readonly turn: Turn;
  readonly maps: Maps;
  /** The map set of the Schwerpunkt, or of the Main Effort. */
  readonly focus: string;
  /** The ids of the facts that hold. */
  readonly facts: readonly string[];
  readonly options: readonly ReadingOption[];
  /** A scenario's own supply status, which replaces the whole sum. */
  readonly status?: number;
  /** A scenario's own rail caps, by map set, each of which replaces the whole sum. */
  readonly rail?: Readonly<Record<string, number>>;
}

export function factHolds(facts: readonly Fact[], { turn, facts: on }: Situation, id: string): boolean {
  const fact = facts.find((candidate) => candidate.id === id);
  return on.includes(id) && turn >= (fact?.from ?? turn) && turn <= (fact?.to ?? turn);
}

/** A term of a sum. */
export interface Term extends Step {
  readonly value: number;
}

/** The modifiers that apply, as terms of a sum, and the readings behind them. */
export function factTerms(
  facts: readonly Fact[],
  situation: Situation,
  modifiers: readonly FactModifier[],
): { terms: Term[]; readings: number[] } {
  const applied = modifiers.filter(({ fact }) => factHolds(facts, situation, fact));
  return {
    terms: applied.map(({ fact, value }) => ({ rule: 'fact', subject: fact, value })),
    readings: applied.flatMap(({ readings }) => readings),
  };
}
