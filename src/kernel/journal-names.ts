// Journals' names: telling them apart, and making one that is free.
import { MAX_NAME_LENGTH } from './journal.ts';

/** Why the app made a second journal of one: the word that it adds to the name. */
export type NameTag = 'copy' | 'from the bin' | 'other tab' | 'rescued' | 'what if';

const COPY_TAGS = /( \((\d+|(copy|from the bin|other tab|rescued)( \d+)?)\))+$/;

/** Names that differ only in case, spacing or the encoding of an accent look alike, and have one key. */
export const nameKey = (name: string): string => name.normalize().toLowerCase().replace(/\s+/g, ' ');

/** Whether the names are alike but for what the app adds to that of a copy. */
export const areNamesakes = (one: string, other: string): boolean =>
  nameKey(one).replace(COPY_TAGS, '') === nameKey(other).replace(COPY_TAGS, '');

export const isNamedWhatIf = (name: string): boolean => / \(what if( \d+)?\)/.test(name);

/** The first that is not taken of `Name`, `Name (2)`…; or, with a tag, of `Name (copy)`, `Name (copy 2)`… */
export function untakenName(name: string, taken: readonly string[], tag?: NameTag): string {
  const keys = new Set(taken.map(nameKey));
  for (let n = 1; ; n++) {
    const words = [tag, n > 1 && n].filter(Boolean).join(' ');
    const suffix = words && ` (${words})`;
    // Never half a character.
    const free = name.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/\p{Cs}$/u, '') + suffix;
    if (!keys.has(nameKey(free))) return free;
  }
}
