import type { Turn } from './calendar.ts';

/** The turns from `from` to `to`, both included. A missing end is open. */
export interface Dates {
  readonly from?: Turn;
  readonly to?: Turn;
}

export const isWithin = ({ from, to }: Dates, turn: Turn): boolean =>
  turn >= (from ?? turn) && turn <= (to ?? turn);

/** A rule that the app does not work out, but recalls on its turns. */
export interface Reminder extends Dates {
  readonly name: string;
  readonly text: string;
}

export const remindersOn = (owner: { readonly reminders: readonly Reminder[] }, turn: Turn): Reminder[] =>
  owner.reminders.filter((reminder) => isWithin(reminder, turn));
