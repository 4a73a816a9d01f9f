import type { ListedEntry } from '../library/listed-entry.ts';
import { turnText, type Turn } from '../ocs/calendar.ts';
import { readingsText } from '../ocs/readings/words.ts';

/** An entry for the terminal: the heading and the counters, and under them whatever is not routine. */
export function entryLines({ heading, listing, reason, notes, readings }: ListedEntry): string[] {
  const working = [...(reason ? [reason] : []), ...notes, ...readingsText(notes.length > 0 ? readings : [])];
  const counters =
    listing.length > 1
      ? [`  ${heading}:`, ...listing.map((line) => `    - ${line}`)]
      : [`  ${heading}: ${listing.join()}`];
  return [...counters, ...working.map((line) => `    ${line}`)];
}

/** What applies comes first. */
export function turnLines(date: Turn, entries: readonly ListedEntry[]): string[] {
  const applying = entries.filter(({ effect }) => effect !== 'ignored');
  return [
    '',
    turnText(date),
    ...(applying.length > 0 ? applying.flatMap(entryLines) : ['  Nothing arrives or leaves.']),
    ...entries.filter(({ effect }) => effect === 'ignored').flatMap(entryLines),
  ];
}
