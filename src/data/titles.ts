/// <reference types="vite/client" />
// Which games ship. This is all of them that a player of one game ever downloads.
import { InputError } from '../kernel/errors.ts';
import type { Named } from '../kernel/names.ts';

export const DEFAULT_GAME = 'case-blue';

const modules = import.meta.glob<() => Named & { first: string }>('../../tables/*/game.yaml', {
  query: '?shipped=title',
  import: 'default',
  eager: true,
});

/** The default, and then the others in the order of the war. */
export const GAME_TITLES: readonly Named[] = Object.values(modules)
  .map((title) => title())
  .sort(
    (a, b) => Number(b.id === DEFAULT_GAME) - Number(a.id === DEFAULT_GAME) || (a.first < b.first ? -1 : 1),
  );

/** One game's module out of a glob over all of them. */
export function moduleOf<T>(all: Readonly<Record<string, T>>, id: string): T {
  const module = all[`../../tables/${id}/game.yaml`];
  if (module) return module;
  throw new InputError('other-game', `This is a campaign of "${id}", which this Adjutant does not know.`);
}
