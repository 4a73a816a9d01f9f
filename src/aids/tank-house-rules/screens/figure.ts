import type { Query } from '../../../ui/parts/query.ts';

interface Limits {
  readonly min: number;
  readonly max: number;
  readonly decimals?: boolean;
}

/** The props of a `Stepper` whose number is kept in the URL. */
export function figure(
  query: Query,
  name: string,
  fallback: number,
  limits: Limits,
): Limits & { readonly value: number; readonly onChange: (value: number) => void } {
  return {
    ...limits,
    get value() {
      const value = query.number(name, fallback, limits.min, limits.max);
      return limits.decimals || Number.isInteger(value) ? value : fallback;
    },
    onChange: (value) => query.set({ [name]: value }),
  };
}
