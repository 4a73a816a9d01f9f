import { plainDigits } from '../../kernel/text.ts';

/** What a number that the player gives may be. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
  /** Whole numbers only, unless this is set. */
  readonly decimals?: boolean;
}

/** The number in a field or an address, if it is one and within bounds. A comma may be its decimal point. */
export function numberWithin(text: string | undefined, { min, max, decimals }: Bounds): number | undefined {
  const digits = plainDigits(text ?? '').trim();
  const value = /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(digits) ? Number(digits.replace(',', '.')) : NaN;
  return value >= min && value <= max && (decimals || Number.isInteger(value)) ? value : undefined;
}
