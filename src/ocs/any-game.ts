// "Any OCS game": the tables of a game of which we know only what the player tells us.
import { InputError } from '../kernel/errors.ts';
import { unique } from '../kernel/lists.ts';
import { listText, plainDigits } from '../kernel/text.ts';
import { turnsBetween, turnText, yearOf } from './calendar.ts';
import { OWN } from './corrections/written.ts';
import { daysOfMonths, parseDay } from './dates.ts';
import { MAX_YEARS, USUAL_DAYS } from './game-schema.ts';
import type { GameFiles } from './game.ts';

/** As typed. `sides` and `days` are lists, and no `days` means the usual ones. */
export type AnyGame = Readonly<Record<'name' | 'sides' | 'first' | 'last' | 'days', string>>;

const MAX_NAME = 60;

function parseDays(text: string): readonly number[] {
  const days = (plainDigits(text).match(/[^\s,;.]+/g) ?? []).map(Number);
  if (days.every((day) => Number.isInteger(day) && day >= 1 && day <= 31))
    return days.length > 0 ? days : USUAL_DAYS;
  throw new InputError('bad-date', 'The days of the month are numbers from 1 to 31, such as 1, 8, 15, 22.');
}

function parseCalendar(typed: AnyGame): { first: string; last: string; days: readonly number[] } {
  if (!typed.first.trim() || !typed.last.trim())
    throw new InputError('bad-date', 'Give the first and the last turn.');
  const [first, last, days] = [parseDay(typed.first), parseDay(typed.last), parseDays(typed.days)];
  turnsBetween({ turns: [] }, first, last);
  if (yearOf(last) - yearOf(first) > MAX_YEARS) {
    throw new InputError('bad-range', `A game can last ${MAX_YEARS} years at most.`);
  }
  const turns = daysOfMonths(`${yearOf(first)}-01-01`, `${yearOf(last)}-12-31`, days);
  const stray = [first, last].find((turn) => !turns.includes(turn));
  if (stray === undefined) return { first, last, days };
  throw new InputError(
    'not-a-turn',
    `${turnText(stray)} is not a turn: turns fall on days ${listText(days.map(String))} of a month.`,
  );
}

/** `weather` is the table of the states from which the player picks. */
export function anyGameFiles(typed: AnyGame, weather: unknown): GameFiles {
  const name = typed.name.trim();
  const sides = typed.sides
    .split(/[,;/]| vs?\.? /i)
    .map((side) => side.trim())
    .filter(Boolean);
  if (!name) throw new InputError('bad-name', 'Give the name of the game.');
  if (sides.length !== 2 || unique(sides.map((side) => side.toLowerCase())).length !== 2) {
    throw new InputError('bad-name', 'Name two different sides, with a comma between them.');
  }
  if ([name, ...sides].some(({ length }) => length > MAX_NAME)) {
    throw new InputError('too-long', `A name can have ${MAX_NAME} characters.`);
  }
  const ids = ['first', 'second'];
  const lacks = ['its own tables'];
  return {
    game: { ...OWN, id: 'any-ocs-game', name, lacks, calendar: parseCalendar(typed), sides: ids },
    weather,
    ...Object.fromEntries(
      ids.flatMap((id, i): [string, unknown][] => [
        [`${id}/side`, { ...OWN, name: sides[i], steps: ['supply'] }],
        [`${id}/supply`, { ...OWN, kind: 'supply', title: `${sides[i] ?? ''} supply`, columns: ['SP'] }],
      ]),
    ),
  };
}
