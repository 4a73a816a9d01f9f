import { distance } from 'fastest-levenshtein';
import { InputError } from './errors.ts';
import { unique } from './lists.ts';
import { listText, plainDigits } from './text.ts';

/** A name without regard to case, accents, spaces or punctuation. */
export function foldName(name: string): string {
  return plainDigits(name)
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The names that look most like `text`: those that contain it first, then by edit distance. */
export function nearestNames(text: string, names: readonly string[], count = 3): string[] {
  const wanted = foldName(text).slice(0, 100);
  return unique(names)
    .map((name) => {
      const folded = foldName(name);
      return { name, cost: distance(wanted, folded) - (folded.includes(wanted) ? 1000 : 0) };
    })
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ name }) => name);
}

/** What to give in place of an unknown `text`: all the names, or the nearest if there are over `most`. */
export const choicesHint = (text: string, names: readonly string[], most: number): string =>
  names.length <= most
    ? `Use ${listText(names, 'or')}.`
    : `Did you mean ${listText(nearestNames(text, names), 'or')}?`;

export interface Named {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** The thing that has this id, name or alias, if any has. */
export function matchNamed<T extends Named>(text: string, things: readonly T[]): T | undefined {
  const wanted = foldName(text);
  return things.find((thing) =>
    [thing.id, thing.name, ...(thing.aliases ?? [])].some((name) => foldName(name) === wanted),
  );
}

const MOST_WORDS_IN_AN_ITEM = 12;

/**
 * The items of a list with commas, semicolons or spaces between them. An item may have spaces of its own, as in
 * `Case Blue gbii`, so each is the longest run of words that `isItem` knows. What it does not know stays in one piece.
 */
export function splitList(text: string, isItem: (text: string) => boolean): string[] {
  const items: string[] = [];
  for (const part of plainDigits(text).split(/[,;]/)) {
    const words = part.split(/\s+/).filter(Boolean);
    while (words.length > 0) {
      let length = Math.min(words.length, MOST_WORDS_IN_AN_ITEM);
      while (length > 0 && !isItem(words.slice(0, length).join(' '))) length--;
      items.push(words.splice(0, length || words.length).join(' '));
    }
  }
  return items;
}

/** Finds a thing by id, name or alias, or refuses with the choices (the nearest, when there are many). */
export function findNamed<T extends Named>(text: string, things: readonly T[], what: string): T {
  const match = matchNamed(text, things);
  if (match) return match;
  const names = things.map((thing) => thing.name);
  const hint = choicesHint(text, names, 6);
  throw new InputError(`unknown-${what.replaceAll(' ', '-')}`, `Unknown ${what} "${text}". ${hint}`);
}

/** The thing that a stored id names. Ids are compared later as they stand, so a near match will not do. */
export function findById<T extends { readonly id: string }>(
  id: string,
  things: readonly T[],
  what: string,
): T {
  const match = things.find((thing) => thing.id === id);
  if (match) return match;
  const ids = things.map((thing) => thing.id).join(', ');
  throw new InputError(`unknown-${what}`, `Unknown ${what} "${id}". Use one of ${ids}.`);
}
