// Getting a game into the app: a shipped one by download, a player's own by reading its tables.
import type { GameSource } from '../../campaign/kind.ts';
import { fetchGame, fetchReference } from '../../data/on-demand.ts';
import { memo } from '../../kernel/memo.ts';
import type { Game, GameFiles, Reference, WholeGame } from '../../ocs/game.ts';

const readOwn = memo(
  async (tables: GameFiles) => (await import('../../ocs/load-game.ts')).loadOwnGame(tables),
  (tables) => JSON.stringify(tables),
);

/** The same source gives the same value, so that the screens are redrawn only for another game. */
export const gameFrom = ({ id, tables }: GameSource): Promise<Game> =>
  tables ? readOwn(tables) : fetchGame(id);

export const referenceOf = (game: Game | WholeGame): Promise<Reference> =>
  'reference' in game ? Promise.resolve(game.reference) : fetchReference(game.id);
