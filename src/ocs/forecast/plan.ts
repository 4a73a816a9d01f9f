import type { Turn } from '../calendar.ts';
import type { Points } from '../repls/repls.ts';
import type { Side } from '../side.ts';
import type { Situation } from '../situation.ts';
import type { Conditions } from '../weather/words.ts';

/** What is already settled on the first turn of a plan. */
export interface Known {
  /** By zone. */
  readonly weather: Readonly<Record<string, Conditions>>;
  /** By zone, the turn on which this winter's first freeze came. */
  readonly froze: Readonly<Record<string, Turn>>;
  readonly sp?: number;
  /** The points that reached the table, for each repl roll made. */
  readonly repls: readonly Points[];
  /** The turn's scheduled counters are part of the set-up. */
  readonly arrivalsOnMap: boolean;
}

export const NOTHING_KNOWN: Known = { weather: {}, froze: {}, repls: [], arrivalsOnMap: false };

/** The turns to look ahead over, for one side. The maps and options are the same on all of them. */
export interface Plan {
  readonly side: Side;
  readonly first: Turn;
  readonly last: Turn;
  /** One for each turn from `first` to `last`. */
  readonly situations: readonly Situation[];
  /** The turns that are left after `last`, to warn of what comes next. */
  readonly later: readonly Situation[];
  /** The zones in play, with those that share one weather roll together. */
  readonly zones: readonly (readonly string[])[];
  readonly known: Known;
}

/** Works out each key once. Most turns have the same chances as the turn before. */
export function cached<Value>(): (key: unknown, work: () => Value) => Value {
  const values = new Map<unknown, Value>();
  return (key, work) => {
    const value = values.get(key) ?? work();
    values.set(key, value);
    return value;
  };
}
