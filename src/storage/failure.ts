// Why storage failed, in a player's words.
import { InputError, messageOf } from '../kernel/errors.ts';

// Functions, as an error made while the app loads has V8 parse the whole bundle again for its stack trace.
export const conflict = (): InputError =>
  new InputError('conflict', 'Another tab has played on from an earlier point.');

export const gone = (): InputError => new InputError('gone', 'It is no longer stored in this browser.');

export const newerDatabase = (): InputError =>
  new InputError('newer-format', 'A newer Adjutant has taken over the storage. Update the app, or reload.');

/** Dexie wraps the browser's error: a full disk, for one, may come inside an `AbortError`. */
function namesOf(error: unknown): string[] {
  if (typeof error !== 'object' || error === null || !('name' in error)) return [];
  return [String(error.name), ...namesOf('inner' in error ? error.inner : undefined)];
}

/** The first that matches decides. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/QuotaExceeded/, 'The storage is full. Free some space on this device.'],
  [/MissingAPI|Security/, 'This browser gives the app no storage; a private window or a setting may bar it.'],
  [/Abort/, 'The browser broke off. The storage may be full.'],
];

export function storageError(cause: unknown): Error {
  if (cause instanceof InputError) return cause;
  const names = namesOf(cause).join();
  const known = CAUSES.find(([pattern]) => pattern.test(names))?.[1];
  return new Error(known ?? `The browser's storage failed (${messageOf(cause)}).`, { cause });
}
