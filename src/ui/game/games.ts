// Getting a game into the app: a shipped one by download, a player's own by reading its tables.
import type { GameSource } from '../../campaign/kind.ts';
import { fetchGame, fetchGameFiles, fetchReference, fetchWholeGame } from '../../data/on-demand.ts';
import { NotYet, whenReady } from '../../kernel/errors.ts';
import { memo } from '../../kernel/memo.ts';
import { correctable } from '../../ocs/corrections/correctable.ts';
import type { Corrector, Game, GameFiles, Reference, WholeGame } from '../../ocs/game.ts';

/** Its tables and their readers are downloaded when a correction first asks for them. */
function withCorrector(game: Game): Game {
  let corrector: Corrector | undefined;
  return correctable(game, (printed) => {
    if (corrector) return corrector;
    throw new NotYet(async () => {
      const [{ correctorOf }, files] = await Promise.all([
        import('../../data/corrector.ts'),
        game.files ?? fetchGameFiles(game.id),
      ]);
      corrector ??= correctorOf(printed, files);
    });
  });
}

const readShipped = memo(async (id: string) => withCorrector(await fetchGame(id)));

const readOwn = memo(
  async (tables: GameFiles) => withCorrector((await import('../../ocs/load-game.ts')).loadOwnGame(tables)),
  (tables) => JSON.stringify(tables),
);

/** The same source gives the same value, so that the screens are redrawn only for another game. */
export async function gameFrom({ id, tables, corrected }: GameSource): Promise<Game> {
  const game = await (tables ? readOwn(tables) : readShipped(id));
  if (corrected) await whenReady(() => game.correctable?.corrector());
  return game;
}

const references = new Map<string, Reference>();

/** At once where it is at hand, so that a screen which is drawn afresh keeps its place. */
export function referenceOf(game: Game | WholeGame): Reference | Promise<Reference> {
  if ('reference' in game) return game.reference;
  return (
    references.get(game.id) ??
    fetchReference(game.id).then((reference) => (references.set(game.id, reference), reference))
  );
}

/** A shipped game with every side's order of arrival. */
export const wholeGame = memo(async (id: string) => withCorrector(await fetchWholeGame(id)));
