import type { Named } from '../kernel/names.ts';
import type { Provenance } from '../kernel/table.ts';
import type { Schedule } from './arrivals/schedule.ts';
import type { Turn } from './calendar.ts';
import type { CapsTable } from './caps/caps.ts';
import type { Reminder } from './reminders.ts';
import type { Fact } from './situation.ts';
import type { Step } from './steps/step.ts';

/** Values that each hold from a month or a turn on, in date order. */
type FromDate<T> = Readonly<Record<string, T>>;

/** An allowance that the calendar gives, such as partisan attacks. */
export interface Figure {
  readonly name: string;
  /** What follows the number: `for this month`. */
  readonly unit: string;
  readonly from: FromDate<number>;
  /** The map set without which it does not apply. */
  readonly on?: string;
  /** It is counted down through each month, and the rest becomes Pax by this rule. */
  readonly unusedToPax?: string;
}

export interface Side extends Named, Provenance {
  /** The map set that the side favours, under its own name for that: the Schwerpunkt, or the Main Effort. `note` is for a player who picks another. */
  readonly focus?: { readonly name: string; readonly from: FromDate<string>; readonly note?: string };
  readonly facts: readonly Fact[];
  /** In the order in which they are rolled. */
  readonly steps: readonly Step[];
  /** Absent where we have no such table: the player types the cap. */
  readonly caps?: CapsTable;
  readonly schedule?: Schedule;
  /** In place of `schedule`, while the app has not downloaded it. */
  readonly scheduleApart?: true;
  readonly figures: readonly Figure[];
  readonly reminders: readonly Reminder[];
}

export function valueOn<T>(values: FromDate<T>, turn: Turn): T | undefined {
  return Object.entries(values).findLast(([from]) => from <= turn)?.[1];
}

export const historicalFocus = ({ focus }: Side, turn: Turn): string | undefined =>
  focus && valueOn(focus.from, turn);
