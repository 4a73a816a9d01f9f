import { memo } from '../../kernel/memo.ts';
import type { Order } from '../arrivals/order.ts';
import type { ScheduledPoints } from '../arrivals/outlook.ts';
import { monthOf, type Turn } from '../calendar.ts';
import type { Points } from '../repls/repls.ts';
import type { Side } from '../side.ts';
import { factHolds, type Situation } from '../situation.ts';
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
  /** The turn's orders and their points, as the player has skipped, deferred or brought them forward. */
  readonly orders?: readonly Order[];
  readonly points?: readonly ScheduledPoints[];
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

/**
 * Runs a supply, rail or repl rule once for each period of a plan. Those tables and the historical focus go by
 * whole months, so within a month only a fact that begins or ends can change the answer.
 */
export function perPeriod<Value>(
  side: Side,
  rule: (situation: Situation) => Value,
): (situation: Situation) => Value {
  return memo(rule, (situation) =>
    situation.facts.reduce(
      (key, id) => (factHolds(side.facts, situation, id) ? `${key} ${id}` : key),
      monthOf(situation.turn),
    ),
  );
}
