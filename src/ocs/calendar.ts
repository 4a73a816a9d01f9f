import { InputError } from '../kernel/errors.ts';

/** A game turn, as `YYYY-MM-DD`. Such strings sort and compare in date order. */
export type Turn = string;

export interface Calendar {
  /** Every turn of the game, in order. */
  readonly turns: readonly Turn[];
}

export const MONTHS: readonly string[] =
  'January February March April May June July August September October November December'.split(' ');

export const yearOf = (turn: Turn): number => Number(turn.slice(0, 4));
export const dayOf = (turn: Turn): number => Number(turn.slice(8));
/** `YYYY-MM`. */
export const monthOf = (turn: Turn): string => turn.slice(0, 7);
/** 1 for January. It takes a turn or a `YYYY-MM`. */
export const monthNumber = (turn: Turn): number => Number(turn.slice(5, 7));

/** `Oct`. */
export const monthName = (turn: Turn): string => MONTHS[monthNumber(turn) - 1]?.slice(0, 3) ?? '';
/** `Oct 1941`. */
export const monthText = (turn: Turn): string => `${monthName(turn)} ${yearOf(turn)}`;
/** `12 Oct`. */
export const dayText = (turn: Turn): string => `${dayOf(turn)} ${monthName(turn)}`;
/** `12 Oct 1941`. */
export const turnText = (turn: Turn): string => `${dayOf(turn)} ${monthText(turn)}`;

/** The turn `count` turns later (or earlier), if the game has one. */
export function turnAfter(calendar: Calendar, turn: Turn, count = 1): Turn | undefined {
  return calendar.turns[calendar.turns.indexOf(turn) + count];
}

/** The turns from `first` to `last`, both included. */
export function turnsBetween(calendar: Calendar, first: Turn, last: Turn): Turn[] {
  if (last < first) {
    throw new InputError('bad-range', `The end, ${turnText(last)}, is before the start, ${turnText(first)}.`);
  }
  return calendar.turns.filter((turn) => turn >= first && turn <= last);
}

/** Returns a `YYYY-MM-DD` day if it is a turn, or refuses it, naming the turns on both sides. */
export function checkTurn(calendar: Calendar, day: string): Turn {
  if (calendar.turns.includes(day)) return day;
  if (!/^\d{4}-(0[1-9]|1[0-2])-\d\d$/.test(day)) {
    throw new InputError('bad-date', `"${day}" is not a date such as 1942-07-08.`);
  }
  const before = calendar.turns.findLast((turn) => turn < day);
  const after = calendar.turns.find((turn) => turn > day);
  const hint =
    before && after
      ? `The turns on either side are ${turnText(before)} and ${turnText(after)}.`
      : `The game ${after ? 'starts' : 'ends'} on ${turnText(after ?? before ?? day)}.`;
  throw new InputError('not-a-turn', `${turnText(day)} is not a turn. ${hint}`);
}
