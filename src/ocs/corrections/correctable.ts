import type { Corrector, Game } from '../game.ts';

/** The game as one that a campaign can correct. `corrector` is asked for only when one does. */
export function correctable<G extends Game>(game: G, corrector: (printed: G) => Corrector): G {
  let made: Corrector | undefined;
  const printed: G = {
    ...game,
    correctable: { printed: () => printed, corrector: () => (made ??= corrector(printed)) },
  };
  return printed;
}
