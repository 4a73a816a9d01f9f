// The shipped games for the library and the command line, which need them at once. Each is parsed when first wanted.
import { memo } from '../kernel/memo.ts';
import { correctable } from '../ocs/corrections/correctable.ts';
import type { Game, GameFiles, Reference, WholeGame } from '../ocs/game.ts';
import { correctorOf } from './corrector.ts';
import { moduleOf } from './titles.ts';

const games = import.meta.glob<() => Game>('../../tables/*/game.yaml', {
  query: '?shipped=game',
  import: 'default',
  eager: true,
});

const references = import.meta.glob<() => Reference>('../../tables/*/game.yaml', {
  query: '?shipped=reference',
  import: 'default',
  eager: true,
});

const files = import.meta.glob<() => GameFiles>('../../tables/*/game.yaml', {
  query: '?shipped=files',
  import: 'default',
  eager: true,
});

export const shippedGame = memo((id: string): WholeGame =>
  correctable({ ...moduleOf(games, id)(), reference: moduleOf(references, id)() }, (game) =>
    correctorOf(game, moduleOf(files, id)()),
  ),
);
