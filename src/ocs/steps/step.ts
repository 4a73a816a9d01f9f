// An admin step other than the weather, as data. The sheet, the log, `verify`, the forecast and luck all derive from it.
import type { Band } from '../../kernel/bands.ts';
import { InputError } from '../../kernel/errors.ts';
import { byId } from '../../kernel/lists.ts';
import { findNamed, type Named } from '../../kernel/names.ts';
import type { Hand } from '../../kernel/procedure.ts';
import type { Provenance } from '../../kernel/table.ts';
import { countedSets, type Geography } from '../maps.ts';
import type { PeriodTable } from '../periods.ts';
import { isWithin, type Dates } from '../reminders.ts';
import { factHolds, type Fact, type ReadingOption, type Situation } from '../situation.ts';

/** A cell of `supply` is SPs, of `repls` points, and of `extra` text. */
export const STEP_KINDS = ['supply', 'repls', 'extra'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** Adds to a roll or a status while all that it names holds. */
export interface Shift extends Dates {
  readonly value: number;
  readonly fact?: string;
  /** A fact whose own shift replaces this one. */
  readonly unless?: string;
  readonly year?: number;
  readonly ground?: string;
  readonly flight?: string;
  readonly readings: readonly number[];
}

/** The sum that picks a column: the figure of each map set that counts, and the shifts. Its source may not be the table's. */
export interface StatusRule extends PeriodTable, Partial<Provenance> {
  /** The table's columns, as ranges of status. */
  readonly bands: readonly Band[];
  readonly focusBonus?: number;
  /** Another figure in place of the map sets', while a fact holds. */
  readonly instead?: { readonly fact: string; readonly value: number };
  readonly shifts: readonly Shift[];
  /** The negative shifts come first, and stop at the lowest column. */
  readonly negativeFirst: boolean;
  /** Events of which we have no table shift it too, so the player says by how much. */
  readonly events: boolean;
}

/** What a column gives: a kind of repl, or a destination of supply. */
export interface Award extends Named {
  /** Whether its points take an allocation die under either reading. */
  readonly core: boolean;
  /** It is there or not, and has no count. */
  readonly flag: boolean;
  /** What a point buys, and what a negative one costs. */
  readonly use?: string;
  readonly loss?: string;
  readonly readings: readonly number[];
}

/** A footnote's sign in a cell. Within its dates it changes the cell by `value`, or `gives` one of an award. */
export interface Mark extends Dates {
  readonly text: string;
  readonly value?: number;
  readonly gives?: string;
}

export interface Row extends Band {
  /** As printed. */
  readonly cells: readonly string[];
  /** The row under the other reading, where our copy is damaged. */
  readonly other?: { readonly option: ReadingOption; readonly cells: readonly string[] };
}

/** One die for each point, unless every map set is in play. */
export interface AllocationRule {
  /** `to` is a map set, or `focus`. */
  readonly rows: readonly (Band & { readonly to: string })[];
  readonly focusWhenAlone?: string;
  readonly noLossesWhenAlone?: string;
  readonly readings: readonly number[];
}

export interface When extends Dates {
  readonly fact?: string;
  /** An earlier step of this turn must have given this award. */
  readonly after?: { readonly step: string; readonly award: string };
  /** The rows after which it is never rolled again. */
  readonly until: readonly string[];
  /** The scenarios that do without it. */
  readonly notIn: readonly string[];
  /** It is rolled twice while this fact holds. */
  readonly twice?: string;
}

/** `name` is what follows the side's name in a title, such as `supply`. The id is unique within a side. */
export interface Step extends Named, Provenance {
  readonly kind: StepKind;
  /** The table's id, such as `axis-supply`, and its heading. */
  readonly table: string;
  readonly title: string;
  readonly side?: string;
  /** Whose it is, where a side has several rolls of one kind. */
  readonly for?: Named;
  readonly when: When;
  /** Absent where the one row needs no dice. */
  readonly dice?: Hand;
  readonly modifiers: readonly Shift[];
  /** A status picks one of the columns, or the date does (`from`); otherwise each is an award. */
  readonly columns: readonly string[];
  readonly status?: StatusRule;
  readonly from?: readonly string[];
  readonly awards: readonly Award[];
  /** Lowest first. With none, the player enters the result. */
  readonly rows: readonly Row[];
  readonly marks: Readonly<Record<string, Mark>>;
  readonly allocation?: AllocationRule;
  /** One with `when` is a caution while that fact holds. */
  readonly notes: readonly { readonly text: string; readonly when?: string }[];
  /** The readings behind the table as a whole. */
  readonly readings: readonly number[];
  /** The readings behind playing with no map set counted. */
  readonly uncountedReadings: readonly number[];
}

/** A side, and a game, as far as their steps go. */
interface Roller extends Named {
  readonly facts: readonly Fact[];
  readonly steps: readonly Step[];
}

interface Rollers<Side extends Roller = Roller> extends Geography {
  readonly sides: readonly Side[];
  readonly steps: readonly Step[];
}

export const isByHand = ({ rows }: Step): boolean => rows.length === 0;

export const sideOf = <Side extends Roller>(game: Rollers<Side>, step: Step): Side | undefined =>
  byId(game.sides, step.side);

export const stepsOfKind = (side: Roller, kind: StepKind): Step[] =>
  side.steps.filter((step) => step.kind === kind);

/** The game's own steps, then each side's. */
export const allSteps = (game: Rollers): Step[] => [
  ...game.steps,
  ...game.sides.flatMap(({ steps }) => steps),
];

/** A side's roll of one kind: its first, unless `whose` names another. */
export function stepFor(side: Roller, kind: StepKind, whose?: string): Step {
  const steps = stepsOfKind(side, kind);
  const [first] = steps;
  if (!first) throw new InputError('no-table', `We have no ${side.name} ${kind} table.`);
  if (whose === undefined) return first;
  const named = steps.flatMap((step) => (step.for ? [{ ...step.for, step }] : []));
  if (named.length > 0) return findNamed(whose, named, 'roll').step;
  throw new InputError('unknown-roll', `There is only one ${side.name} ${kind} roll, so "${whose}" is none.`);
}

/** Whether the result depends on the turn's weather. */
export function needsWeather({ modifiers, status }: Step, part?: 'ground' | 'flight'): boolean {
  const parts = part ? [part] : (['ground', 'flight'] as const);
  return [...modifiers, ...(status?.shifts ?? [])].some((shift) =>
    parts.some((one) => shift[one] !== undefined),
  );
}

/** Repls that go to map sets are not rolled when none is counted. */
export const lacksMaps = (game: Rollers, step: Step, { maps }: Situation): boolean =>
  step.allocation !== undefined && countedSets(game, maps).length === 0;

/** How many times the situation calls for the step. Its `after` and `until` are the caller's to test. */
export function rollCount(game: Rollers, step: Step, situation: Situation): number {
  const { when } = step;
  const holds = (fact: string): boolean => factHolds(sideOf(game, step)?.facts ?? [], situation, fact);
  const due =
    isWithin(when, situation.turn) &&
    !when.notIn.includes(situation.scenario ?? '') &&
    (when.fact === undefined || holds(when.fact)) &&
    !lacksMaps(game, step, situation);
  if (!due) return 0;
  return when.twice !== undefined && holds(when.twice) ? 2 : 1;
}

/** The name of its table among the game's files. */
export const fileOf = ({ id, side }: Step): string => (side === undefined ? id : `${side}/${id}`);
