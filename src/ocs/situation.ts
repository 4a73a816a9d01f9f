import type { Step } from '../kernel/explain.ts';
import { sum } from '../kernel/lists.ts';
import type { Named } from '../kernel/names.ts';
import type { Turn } from './calendar.ts';
import type { Maps } from './maps.ts';
import { isWithin, type Dates } from './reminders.ts';
import type { Conditions } from './weather/weather.ts';

/** The variant rules that the engine knows. A game offers those that bear on it, and each starts off. */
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

/** Something on the table that only the player can see. It counts between its dates, if it has them. */
export interface Fact extends Named, Dates {
  readonly hint: string;
}

/** What the player has told us about one side. */
export interface SideFacts {
  /** The map set of the Schwerpunkt, or of the Main Effort. Without it, history decides. */
  readonly focus?: string;
  /** The ids of the facts that hold. */
  readonly facts: readonly string[];
  /** A scenario's own supply status, which replaces the whole sum. */
  readonly status?: number;
  /** A scenario's own rail caps, by map set, each of which replaces the whole sum. */
  readonly rail: Readonly<Record<string, number>>;
  /** What events that we have no table of add to a status, by the step's id. */
  readonly shifts?: Readonly<Record<string, number>>;
}

export const NO_FACTS: SideFacts = { facts: [], rail: {} };

/** All that the admin rules need to know about one side on one turn. */
export interface Situation extends SideFacts {
  readonly turn: Turn;
  readonly maps: Maps;
  readonly options: readonly ReadingOption[];
  readonly scenario?: string;
  /** The turn's weather, once it is settled. */
  readonly weather?: Conditions;
}

export function factHolds(facts: readonly Fact[], { turn, facts: on }: Situation, id: string): boolean {
  return on.includes(id) && isWithin(facts.find((fact) => fact.id === id) ?? {}, turn);
}

/** A term of a sum. */
export interface Term extends Step {
  readonly value: number;
}

export const totalOfTerms = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));
