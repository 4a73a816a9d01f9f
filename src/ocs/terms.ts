// Words for the sums that supply, repls and caps are made of.
import { signed } from '../kernel/text.ts';
import { setName, type Geography } from './maps.ts';
import type { Side } from './side.ts';
import type { Term } from './situation.ts';

/** `EatG`, `Schwerpunkt`, `Maikop oil fields`, `1941`. */
export function termLabel(game: Geography, side: Side, { rule, subject = '' }: Term): string {
  if (rule === 'standing') return 'set by the scenario';
  if (rule === 'set') return setName(game, subject);
  if (rule === 'focus') return side.focusName;
  return side.facts.find(({ id }) => id === subject)?.name ?? subject;
}

/** `3 EatG + 2 CB + 2 Schwerpunkt`. */
export function sumText(game: Geography, side: Side, terms: readonly Term[]): string {
  const text = terms
    .map((term) => `${term.value < 0 ? '-' : '+'} ${Math.abs(term.value)} ${termLabel(game, side, term)}`)
    .join(' ');
  return terms.length === 0 ? 'no map set is counted' : text.replace(/^\+ /, '');
}

/** `-1 for 1941`. */
export function modifiersText(game: Geography, side: Side, terms: readonly Term[]): string {
  return terms.map((term) => `${signed(term.value)} for ${termLabel(game, side, term)}`).join(', ');
}
