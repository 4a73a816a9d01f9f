import { InputError } from '../../kernel/errors.ts';
import { unique } from '../../kernel/lists.ts';
import { hasWords } from '../../kernel/match.ts';

export const CHOICES = ['option', 'fact', 'question', 'fixed'] as const;

/** How a doubtful place in the booklet is read, and why. */
export interface Reading {
  readonly number: number;
  readonly topic: string;
  readonly title: string;
  /** The table or turns concerned. */
  readonly where: string;
  /** The ids of the tables under which it is cited. */
  readonly tables: readonly string[];
  /** What say the player has in it. */
  readonly choice: (typeof CHOICES)[number];
  readonly printed: string;
  readonly reading: string;
  readonly reason: string;
}

export function readingNumbered(readings: readonly Reading[], text: string): Reading {
  const reading = readings.find(({ number }) => String(number) === text.trim());
  if (reading) return reading;
  throw new InputError(
    'unknown-reading',
    `There is no reading "${text}". They run from 1 to ${readings.length}.`,
  );
}

/** The readings that have all these words, or this number, which then comes first. */
export function searchReadings(readings: readonly Reading[], text: string): Reading[] {
  const numbered = readings.filter(({ number }) => String(number) === text.trim());
  const worded = readings.filter(({ topic, title, where, printed, reading, reason }) =>
    hasWords([topic, title, where, printed, reading, reason].join(' '), text),
  );
  return unique([...numbered, ...worded]);
}
