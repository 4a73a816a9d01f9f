import { InputError } from '../../kernel/errors.ts';

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

/** Runs a rule on what the player typed, and gives its value or its complaint. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}
