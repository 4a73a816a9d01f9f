import { readFileSync } from 'node:fs';
import { InputError } from '../../src/kernel/errors.ts';
import { chainTap, type Journal } from '../../src/kernel/journal.ts';
import { groupBy } from '../../src/kernel/lists.ts';

export const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url), 'utf8');

/** The `InputError` that `work` throws. */
export function refused(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('It was not refused.');
}

/** The journal with the fields of event `n` changed and every hash made again, as a forger would. */
export function rechained(journal: Journal, n: number, change: object): Journal {
  const entries = [];
  for (const tap of groupBy(journal.entries, (entry) => entry.tap).values()) {
    const events = tap.map((entry) => (entry.n === n ? { ...entry.event, ...change } : entry.event));
    entries.push(...chainTap(entries, events));
  }
  return { ...journal, entries };
}

export function reversedKeys(value) {
  if (Array.isArray(value)) return value.map(reversedKeys);
  if (value === null || typeof value !== 'object') return value;
  const pairs = Object.entries(value).map(([key, inner]) => [key, reversedKeys(inner)]);
  return Object.fromEntries(pairs.reverse());
}
