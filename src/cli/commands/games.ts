import { fetchWholeGame } from '../../data/on-demand.ts';
import { GAME_TITLES } from '../../data/titles.ts';
import { gameSummary } from '../../library/game-summary.ts';
import { gameLines } from '../game-lines.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';

export const define: DefineCommand = (command, io) => {
  command
    .description('list the games that ship, with their sides and scenarios')
    .action(async (flags: JsonFlag) => {
      const games = await Promise.all(GAME_TITLES.map(({ id }) => fetchWholeGame(id)));
      answer(io, flags, { games: games.map(gameSummary) }, () =>
        games.flatMap((game) => ['', ...gameLines(game)]).slice(1),
      );
    });
};
