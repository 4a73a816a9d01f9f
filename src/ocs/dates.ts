// The one module that touches `Date`. It works in UTC, so no time zone can move a day.
import { UTCDateMini } from '@date-fns/utc/date/mini';
import { eachDayOfInterval } from 'date-fns/eachDayOfInterval';
import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { parseISO } from 'date-fns/parseISO';
import { InputError } from '../kernel/errors.ts';
import { plainDigits } from '../kernel/text.ts';
import { checkTurn, dayOf, MONTHS, type Calendar, type Turn } from './calendar.ts';

// The package's own `utc` sets up three Intl formats as it loads, which would slow every command.
const utc = (value: Date | number | string): Date => new UTCDateMini(value);

/** Every real day from `first` to `last` that falls on one of these days of the month. */
export function daysOfMonths(first: string, last: string, days: readonly number[]): Turn[] {
  const interval = { start: parseISO(first, { in: utc }), end: parseISO(last, { in: utc }) };
  return eachDayOfInterval(interval, { in: utc })
    .map((day) => lightFormat(day, 'yyyy-MM-dd'))
    .filter((day) => days.includes(dayOf(day)));
}

/** 1 for `Jan` or `January`; 0 if the word is no month. */
export function parseMonth(word: string): number {
  const start = word.toLowerCase();
  return start.length < 3 ? 0 : MONTHS.findIndex((name) => name.toLowerCase().startsWith(start)) + 1;
}

/** Year, month and day, in whichever order they were typed; nothing if the order cannot be told. */
function dateParts(text: string): number[] | undefined {
  const parts =
    plainDigits(text)
      .replace(/(\d)(?:st|nd|rd|th)\b/gi, '$1')
      .match(/\d+|[a-z]+/gi) ?? [];
  if (parts.length !== 3) return undefined;
  const [a = 0, b = 0, c = 0] = parts.map((part) => Number(part) || parseMonth(part));
  const named = parts.findIndex((part) => /[a-z]/i.test(part));
  if (a > 1000) return named === 2 ? undefined : [a, b, c];
  if (named === 0) return [c, a, b];
  if (named === 1) return [c, b, a];
  if (named === 2) return undefined;
  if (a > 12 || a === b) return [c, b, a];
  if (b > 12) return [c, a, b];
  throw new InputError(
    'ambiguous-date',
    `"${text}" is ambiguous: the day could be ${a} or ${b}. Name the month, as in 8 Jul 42, or write 1942-07-08.`,
  );
}

/** Reads a day as people type it: `1942-07-08`, `8 Jul 42`, `July 8, 1942`. */
export function parseDay(text: string): string {
  const [year = 0, month = 0, day = 0] = dateParts(text) ?? [];
  const iso = [year < 100 ? 1900 + year : year, month, day].map((n) => String(n).padStart(2, '0')).join('-');
  if (year === 0 || month < 1 || month > 12 || day < 1 || day > 31) {
    throw new InputError('bad-date', `"${text}" is not a date. Write it like 1942-07-08 or 8 Jul 42.`);
  }
  return iso;
}

/** `1942-04`, `4/1942` or `Apr 42` as `1942-04`; nothing for anything else. */
export function parseYearMonth(text: string): string | undefined {
  const parts = plainDigits(text).match(/\d+|[a-z]+/gi) ?? [];
  const [month = 0, year = 0] = parts.map((part) => Number(part) || parseMonth(part)).sort((a, b) => a - b);
  if (parts.length !== 2 || month < 1 || month > 12 || year <= 31) return undefined;
  return `${year < 100 ? 1900 + year : year}-${String(month).padStart(2, '0')}`;
}

/** A day, as people type it, that must be a turn. */
export function parseTurn(calendar: Calendar, text: string): Turn {
  const iso = parseDay(text);
  try {
    return checkTurn(calendar, iso);
  } catch (error) {
    if (isValid(parseISO(iso, { in: utc })) || !(error instanceof InputError)) throw error;
    throw new InputError(error.code, error.message.replace('is not a turn', 'does not exist'));
  }
}
