import { corrector } from '../ocs/corrections/corrector.ts';
import type { Corrector, Game, GameFiles } from '../ocs/game.ts';
import { seriesFiles } from './series-files.table.ts';

/** What corrects the game of these tables, and the series charts with it. */
export const correctorOf = (game: Game, files: GameFiles): Corrector =>
  corrector(game, { ...files, ...seriesFiles });
