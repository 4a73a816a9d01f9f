// The shipped games in parts, each of which is a download of its own.
import { memo } from '../kernel/memo.ts';
import type { Game, GameFiles, Reference } from '../ocs/game.ts';
import { moduleOf } from './titles.ts';

function fetcher<T>(modules: Record<string, () => Promise<() => T>>): (id: string) => Promise<T> {
  return memo(async (id: string) => (await moduleOf(modules, id)())());
}

export const fetchGame = fetcher(
  import.meta.glob<() => Game>('../../tables/*/game.yaml', { query: '?shipped=game', import: 'default' }),
);

export const fetchReference = fetcher(
  import.meta.glob<() => Reference>('../../tables/*/game.yaml', {
    query: '?shipped=reference',
    import: 'default',
  }),
);

/** The game as one YAML file that a player can edit. */
export const fetchGameText = fetcher(
  import.meta.glob<() => string>('../../tables/*/game.yaml', { query: '?shipped=text', import: 'default' }),
);

export const fetchGameFiles = fetcher(
  import.meta.glob<() => GameFiles>('../../tables/*/game.yaml', {
    query: '?shipped=files',
    import: 'default',
  }),
);
