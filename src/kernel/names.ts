import { distance } from 'fastest-levenshtein';
import { InputError } from './errors.ts';
import { unique } from './lists.ts';
import { listText } from './text.ts';

/** A name without regard to case, accents, spaces or punctuation. */
export function foldName(name: string): string {
  return name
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

export interface Named {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** Finds a thing by id, name or alias, or refuses with the choices (the nearest, when there are many). */
export function findNamed<T extends Named>(text: string, things: readonly T[], what: string): T {
  const wanted = foldName(text);
  const match = things.find((thing) =>
    [thing.id, thing.name, ...(thing.aliases ?? [])].some((name) => foldName(name) === wanted),
  );
  if (match) return match;
  const names = things.map((thing) => thing.name);
  const hint =
    names.length <= 6
      ? `Use ${listText(names, 'or')}.`
      : `Did you mean ${listText(nearestNames(text, names), 'or')}?`;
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
