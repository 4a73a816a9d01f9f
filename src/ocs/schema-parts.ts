// What the schemas of a game's tables have in common.
import * as v from 'valibot';
import { InputError } from '../kernel/errors.ts';
import { range } from '../kernel/lists.ts';
import { FACES } from '../kernel/dice.ts';
import { matchNamed, type Named } from '../kernel/names.ts';
import type { Hand } from '../kernel/procedure.ts';
import { checkIds, checkWidth, readEach, within } from '../kernel/table.ts';
import { checkTurn, type Calendar } from './calendar.ts';
import { parseDay, parseYearMonth } from './dates.ts';
import type { Geography } from './maps.ts';
import type { Periods, PeriodTable } from './periods.ts';
import type { Dates, Reminder } from './reminders.ts';

export const whole = v.pipe(v.number('should be a number'), v.integer('should be a whole number'));
export const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(
    whole,
    v.check((n) => n >= min && n <= max, `should be from ${min} to ${max}`),
  );
/** What a shift, a modifier or a mark adds. */
export const change = between(-99, 99);
export const text = v.string('should be text');
export const name = v.pipe(
  text,
  v.trim(),
  v.nonEmpty('should not be empty'),
  v.maxLength(100, 'can have 100 characters at most'),
);
export const optionalText = v.optional(text);
export const texts = v.optional(v.array(text), []);
export const readings = v.optional(v.array(whole), []);
export const flag = v.optional(v.boolean(), false);

/** A head or a cell. YAML makes a number of some. */
export const printed = v.pipe(
  v.union([v.string(), v.number()], 'should be a number or text'),
  v.transform((cell) =>
    String(cell)
      .trim()
      .replace(/^[–—−](?=\d|$)/, '-'),
  ),
);

/** Campaigns store ids, and a step's name joins them with colons. */
export const id = v.pipe(
  printed,
  v.regex(/^[\w.-]{1,48}$/, 'should be a short id of letters, digits and dashes'),
);
export const named = { id, name, aliases: texts };

export const listOf = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.minLength(1, 'should not be empty'), v.maxLength(most, `can have ${most} at most`));

export const stepIds = v.optional(v.pipe(v.array(id), v.maxLength(20, 'can have 20 at most')), []);

/** A date in any spelling that `read` knows. Its refusal names the cause. */
const dated = (read: (written: string) => string): v.GenericSchema<string> =>
  v.pipe(
    v.string('is not a date such as 1942-07-08'),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return read(dataset.value);
      } catch (error) {
        const isAmbiguous = error instanceof InputError && error.code === 'ambiguous-date';
        addIssue({
          message: isAmbiguous
            ? 'could have its day or its month first; write it like 1942-07-08 or 8 Jul 1942'
            : `is not a ${read === parseDay ? 'date such as 1942-07-08' : 'month such as 1942-04, or a date'}`,
        });
        return NEVER;
      }
    }),
  );

export const day = dated(parseDay);
export const dates = { from: v.optional(day), to: v.optional(day) };

/** Throws if anything ends before it starts. */
export function checkSpans(spans: readonly Dates[]): void {
  for (const { from, to } of spans) {
    if (from && to && to < from) throw new Error(`"to" (${to}) is before "from" (${from})`);
  }
}

export const monthOrDay = dated((written) => parseYearMonth(written) ?? parseDay(written));

const D66 = FACES.flatMap((tens) => FACES.map((ones) => tens * 10 + ones));

/** `1d6`, `2d6`, `1d10`, or `11-66` for two dice read as tens and ones. */
export const dice = v.pipe(
  text,
  v.toLowerCase(),
  v.regex(/^([1-6]d6|1d([2-9]|1\d|20)|11-66)$/, 'is not like 1d6, 2d6, 1d10 or 11-66'),
  v.transform((notation): Hand => {
    const [count = 1, faces = 6] = notation.split('d').map(Number);
    if (notation === '11-66') return { count: 1, die: D66 };
    return faces === 6 ? { count } : { count: 1, die: range(1, faces) };
  }),
);

export const reminders = v.optional(
  v.array(v.strictObject({ name, text, on: v.optional(day), ...dates })),
  [],
);

export function readReminders(calendar: Calendar, rows: v.InferOutput<typeof reminders>): Reminder[] {
  return readEach(rows, ({ on, ...reminder }) =>
    within(`reminder ${reminder.name}`, () => {
      checkSpans([reminder]);
      if (on === undefined) return reminder;
      if (reminder.from ?? reminder.to) throw new Error('give "on", or "from" and "to", but not both');
      return { ...reminder, from: checkTurn(calendar, on), to: on };
    }),
  );
}

export const periodTable = {
  columns: v.array(printed),
  from: v.array(monthOrDay),
  rows: v.record(text, v.array(between(-999, 999))),
};

/** Throws unless the dates rise, and the first covers the game's first turn. */
export function checkDates(calendar: Calendar, from: readonly string[]): void {
  if ((from[0] ?? '9999') > (calendar.turns[0] ?? '')) throw new Error('nothing covers the first turn');
  const early = from.find((date, i) => date <= (from[i - 1] ?? ''));
  if (early !== undefined) throw new Error(`${early} is out of order`);
}

export function checkPeriods(calendar: Calendar, { columns, from }: Periods): void {
  within('row from', () => {
    checkWidth(from, columns.length);
    checkDates(calendar, from);
  });
}

/** A table with a row for each map set, and perhaps some `others`. */
export function checkPeriodTable(
  game: Calendar & Geography,
  table: PeriodTable,
  others: readonly string[] = [],
): void {
  checkPeriods(game, table);
  const rows = Object.keys(table.rows);
  checkIds(rows, [...game.mapSets, ...others.map((row) => ({ id: row }))], 'row');
  readEach([...game.mapSets.map((set) => set.id), ...rows], (row) =>
    within(`row ${row}`, () => checkWidth(table.rows[row] ?? [], table.columns.length)),
  );
}

/** Throws if two things have one id. */
export function checkUnique(things: readonly { readonly id: string }[], what: string): void {
  const twice = things.find((thing, i) => things.findIndex((other) => other.id === thing.id) < i);
  if (twice) throw new Error(`there is more than one ${what} "${twice.id}"`);
}

/** Throws unless each thing is found by its own id and by its own name, as a player types them. */
export function checkNames(things: readonly Named[], what: string): void {
  checkUnique(things, what);
  for (const thing of things) {
    const shared = [thing.id, thing.name].find((word) => matchNamed(word, things) !== thing);
    if (shared !== undefined) throw new Error(`there is more than one ${what} "${shared}"`);
  }
}

export const given = <T>(values: readonly (T | undefined)[]): T[] =>
  values.filter((value) => value !== undefined);
