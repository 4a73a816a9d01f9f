import { InputError } from './errors.ts';

/** Refuses a figure that is out of bounds, or that has a fraction where `decimals` allows none. */
export function checkAmount(
  what: string,
  value: number,
  limits: { readonly min: number; readonly max: number; readonly decimals?: boolean },
): void {
  const { min, max, decimals = false } = limits;
  if (value >= min && value <= max && (decimals || Number.isInteger(value))) return;
  const kind = decimals ? 'number' : 'whole number';
  throw new InputError('bad-amount', `${what} must be a ${kind} from ${min} to ${max}, not ${value}.`);
}

/** Drops the noise of binary fractions, so that ties, zeros and caps compare exactly. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}
