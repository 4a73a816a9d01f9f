import { tidy } from '../../../kernel/amounts.ts';
import { InputError } from '../../../kernel/errors.ts';
import { sum } from '../../../kernel/lists.ts';
import { plainDigits } from '../../../kernel/text.ts';
import { MAX_AMOUNT } from './events.ts';

export function total(points: readonly number[]): number {
  return tidy(sum(points));
}

export function percentOf(points: number, percentage: number): number {
  return tidy((points * percentage) / 100);
}

/** Reads a typed price or rating, with a decimal point or comma. `what` begins the complaint. */
export function parseAmount(text: string, what: string): number {
  const typed = plainDigits(text).trim();
  const value = /^(\d+|\d*[.,]\d{1,2})$/.test(typed) ? Number(typed.replace(',', '.')) : NaN;
  if (value <= MAX_AMOUNT) return value;
  const given = typed === '' ? 'is missing' : `cannot be "${typed}"`;
  throw new InputError(
    'bad-amount',
    `${what} ${given}: give a number from 0 to ${MAX_AMOUNT}, with two decimals at most.`,
  );
}
