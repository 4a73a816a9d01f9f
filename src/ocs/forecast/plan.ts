import type { Named } from '../../kernel/names.ts';
import type { Order } from '../arrivals/order.ts';
import type { ScheduledPoints } from '../arrivals/outlook.ts';
import type { Turn } from '../calendar.ts';
import type { Side } from '../side.ts';
import type { Situation } from '../situation.ts';
import type { Outcome } from '../steps/outcome.ts';
import { stepsOfKind, type Step, type StepKind } from '../steps/step.ts';
import type { StreakState } from '../weather/streaks.ts';
import type { Conditions, Part } from '../weather/weather.ts';

/** All that a zone's earlier weather means for its later weather. */
export interface Past {
  /** The grounds that it has had. */
  readonly earlier: readonly (string | undefined)[];
  readonly streaks: readonly StreakState[];
}

/** What is already settled on the first turn of a plan. */
export interface Known {
  /** By zone. */
  readonly weather: Readonly<Record<string, Conditions>>;
  /** The totals of one zone's weather dice, which other zones have yet to read on their own tables. */
  readonly thrown?: Readonly<Partial<Record<Part, number>>>;
  /** By zone. Without it, the weather has no past. */
  readonly past?: Readonly<Record<string, Past>>;
  /** By zone, the turn on which this winter's first freeze came. */
  readonly froze: Readonly<Record<string, Turn>>;
  readonly results: readonly (Outcome & { readonly step: string; readonly side?: string })[];
  /** The ids of the steps that have had their last roll. */
  readonly over: readonly string[];
  /** The turn's scheduled counters are part of the set-up. */
  readonly arrivalsOnMap: boolean;
  /** The turn's orders and their points, as the player has skipped, deferred or brought them forward. */
  readonly orders?: readonly Order[];
  readonly points?: readonly ScheduledPoints[];
}

export const NOTHING_KNOWN: Known = { weather: {}, froze: {}, results: [], over: [], arrivalsOnMap: false };

/** The turns to look ahead over, for one side. The maps and options are the same on all of them. */
export interface Plan {
  readonly side: Side;
  /** Which of the side's rolls, where it has several of a kind. */
  readonly whose?: Named;
  readonly first: Turn;
  readonly last: Turn;
  readonly scenario?: string;
  /** One for each turn from `first` to `last`. */
  readonly situations: readonly Situation[];
  /** The turns that are left after `last`, to warn of what comes next. */
  readonly later: readonly Situation[];
  /** The zones in play, with those that share their weather dice together. None in a game without weather. */
  readonly zones: readonly (readonly string[])[];
  readonly known: Known;
}

/** Those for whom a side rolls apart, such as its nations. */
export const rollersOf = ({ steps }: Side): Named[] => [
  ...new Map(steps.flatMap((step) => (step.for ? [[step.for.id, step.for]] : []))).values(),
];

export const plannedSteps = ({ side, whose }: Pick<Plan, 'side' | 'whose'>, kind: StepKind): Step[] =>
  stepsOfKind(side, kind).filter((step) => !step.for || step.for.id === whose?.id);

export const knownResults = ({ known }: Plan, { id, side }: Step): Outcome[] =>
  known.results.filter((result) => result.step === id && result.side === side);
