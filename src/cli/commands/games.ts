import { gameSummary } from '../../library/game-summary.ts';
import { shippedGames } from '../game-flags.ts';
import { gameLines } from '../game-lines.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';

export const define: DefineCommand = (command, io) => {
  command
    .description('list the games that ship, with their sides and scenarios')
    .action(async (flags: JsonFlag) => {
      const games = await shippedGames();
      answer(io, flags, { games: games.map(gameSummary) }, () =>
        games.flatMap((game) => ['', ...gameLines(game)]).slice(1),
      );
    });
};
