// Words for the sums that supply, repls and caps are made of.
import { signed } from '../kernel/text.ts';
import { turnText } from './calendar.ts';
import type { Game } from './game.ts';
import { setName } from './maps.ts';
import type { Side } from './side.ts';
import type { Term } from './situation.ts';
import { flightText, groundNamed } from './weather/weather.ts';

export const factName = (side: Side | undefined, id: string): string =>
  side?.facts.find((fact) => fact.id === id)?.name ?? id;

/** `EatG`, `Schwerpunkt`, `Maikop oil fields`, `1941`, `Mud`. */
export function termLabel(game: Game, side: Side | undefined, { rule, subject = '' }: Term): string {
  switch (rule) {
    case 'standing':
      return 'set by the scenario';
    case 'set':
      return game.mapSets.length === 1 ? 'base' : setName(game, subject);
    case 'focus':
      return side?.focus?.name ?? subject;
    case 'ground':
      return groundNamed(game.weather, subject).name;
    case 'flight':
      return flightText(game.weather, subject);
    case 'date':
      return subject ? `turns from ${turnText(subject)}` : 'this turn';
    case 'events':
      return 'events';
    case 'floor':
      return 'to stay on the table';
    default:
      return factName(side, subject);
  }
}

/** `3 EatG + 2 CB + 2 Schwerpunkt`. */
export function sumText(game: Game, side: Side | undefined, terms: readonly Term[]): string {
  const text = terms
    .map((term) => `${term.value < 0 ? '-' : '+'} ${Math.abs(term.value)} ${termLabel(game, side, term)}`)
    .join(' ');
  return terms.length === 0 ? 'no map set is counted' : text.replace(/^\+ /, '');
}

/** `-1 for 1941`. */
export function modifiersText(game: Game, side: Side | undefined, terms: readonly Term[]): string {
  return terms.map((term) => `${signed(term.value)} for ${termLabel(game, side, term)}`).join(', ');
}
