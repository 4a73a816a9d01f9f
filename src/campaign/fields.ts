// The fields that stored events are made of.
import * as v from 'valibot';
import { InputError } from '../kernel/errors.ts';

export const MAX_NOTE_LENGTH = 20_000;

export const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
export const ids = list(id);
export const whole = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000));
/** SPs, which come in quarters. */
export const amount = v.pipe(v.number(), v.multipleOf(0.25), v.minValue(-100_000), v.maxValue(100_000));
export const text = v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH));

/** Text, a number or a flag. A union would build an error for each kind that it tries in vain. */
export const scalar = v.custom<string | number | boolean>(
  (value) =>
    typeof value === 'string'
      ? value.length <= MAX_NOTE_LENGTH
      : typeof value === 'boolean' || Number.isFinite(value),
  `it should be true, false, a number or a text of at most ${MAX_NOTE_LENGTH} characters`,
);

export function list<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, readonly T[]> {
  return v.array(item);
}

/** Refuses a number that the player typed, unless it is whole and within bounds. */
export function checkWhole(value: number, what: string, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError('bad-number', `${what} must be a whole number from ${min} to ${max}, not ${value}.`);
}

/** The same for SPs, of which a token is a quarter. */
export function checkSp(value: number, what: string, max: number): number {
  if (Number.isInteger(value * 4) && value >= 0 && value <= max) return value;
  throw new InputError(
    'bad-number',
    `${what} must be from 0 to ${max}, in quarters at the finest, not ${value}.`,
  );
}

/** A name or a line that the player typed, without stray spaces. */
export function checkTyped(typed: string, what: string, max: number): string {
  const tidy = typed.trim().replace(/\s+/g, ' ');
  if (tidy === '') throw new InputError('empty', `${what} cannot be empty.`);
  if (tidy.length <= max) return tidy;
  throw new InputError('too-long', `${what} can have ${max} characters; this one has ${tidy.length}.`);
}
