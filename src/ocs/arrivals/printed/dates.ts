// The headings that say which turn it is: a month and then its days, or whole dates.
import { messageOf } from '../../../kernel/errors.ts';
import { unique } from '../../../kernel/lists.ts';
import { checkTurn, monthNumber, monthOf, monthText, type Calendar, type Turn } from '../../calendar.ts';
import { parseMonth } from '../../dates.ts';

interface DateHeading {
  readonly year?: number;
  readonly month?: number;
  readonly day?: number;
  /** A number with nothing about it, which may as well be the end of a wrapped line. */
  readonly bare: boolean;
  /** What follows it on its line. */
  readonly rest: string;
}

const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const MONTH = String.raw`(?<month>[a-z]{3,9})\.?`;
const YEAR = String.raw`'?(?<year>\d{4}|3[2-9]|[4-9]\d)`;
const FORMS = [
  String.raw`(?<year>\d{4})-(?<month>\d\d)(?:-(?<day>\d\d))?`,
  `${DAY}[ .-]{1,2}${MONTH}(?:,?[ -]${YEAR})?`,
  `${MONTH},?[ -]${YEAR}`,
  `${MONTH} ${DAY}(?:,? ${YEAR})?`,
  MONTH,
  DAY,
].map((form) => new RegExp(`^${form}(?:(?<mark> ?[—:.-]?)$| ?[—:] ?(?<rest>.+))`, 'i'));

export function dateHeading(line: string): DateHeading | undefined {
  for (const form of FORMS) {
    const groups: Partial<Record<string, string>> | undefined = form.exec(line)?.groups;
    if (!groups) continue;
    const { year, month, day, mark, rest = '' } = groups;
    const number = month === undefined ? undefined : Number(month) || parseMonth(month);
    if (number === 0) continue;
    return {
      year: year === undefined ? undefined : Number(year.padStart(4, '19')),
      month: number,
      day: day === undefined ? undefined : Number(day),
      bare: !month && !rest && (!mark || mark === '.'),
      rest,
    };
  }
  return undefined;
}

/** Where the reading has got to. Without a `turn`, `why` says what is amiss with the lines that follow. */
export interface When {
  readonly month?: string;
  readonly day?: number;
  readonly turn?: Turn;
  readonly why?: string;
  /** What is wrong with the heading itself. */
  readonly fault?: string;
}

export const UNDATED: When = { why: 'It stands before the first date.' };

const lost = (fault: string, month?: string): When => ({
  month,
  fault,
  why: 'The date above it could not be read.',
});

const twoDigits = (n: number): string => String(n).padStart(2, '0');

function monthMeant({ turns }: Calendar, { year, month }: DateHeading, now: When): string | undefined {
  if (month === undefined) return now.month;
  if (year !== undefined) return `${year}-${twoDigits(month)}`;
  const months = unique(turns.map(monthOf)).filter((one) => monthNumber(one) === month);
  if (months.length === 1) return months[0];
  return now.month && months.find((one) => one >= (now.month ?? ''));
}

export function whenAfter(calendar: Calendar, now: When, heading: DateHeading): When {
  const month = monthMeant(calendar, heading, now);
  const { day } = heading;
  if (!month) return lost('Its month and year are not known. Put a line such as "Oct 1941" above it.');
  if (day === undefined) {
    // A page may repeat the month at its top.
    if (month === now.month) return { ...now, fault: undefined };
    if (!calendar.turns.some((turn) => monthOf(turn) === month))
      return lost(`The game has no turn in ${monthText(month)}.`);
    return { month, why: 'It stands under a month, but under none of its days.' };
  }
  if (heading.month === undefined && day < (now.day ?? 0))
    return lost(`It follows day ${now.day ?? 0} of ${monthText(month)}, so a month's heading is missing.`);
  try {
    return { month, day, turn: checkTurn(calendar, `${month}-${twoDigits(day)}`) };
  } catch (error) {
    return { ...lost(messageOf(error), month), day: now.month === month ? now.day : undefined };
  }
}
