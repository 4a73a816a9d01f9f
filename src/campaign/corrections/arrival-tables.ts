import type { Tables } from '../../ocs/arrivals/correcting/written.ts';
import { sideNamed, type Game } from '../../ocs/game.ts';
import { loadGame } from '../../ocs/load-game.ts';
import { SERIES } from '../../ocs/corrections/edit.ts';
import type { Campaign } from '../state.ts';
import { previewOf } from './commands.ts';
import { correctorOf, printedGame } from './in-force.ts';

/** The game with this side's order of arrival, which the app has not downloaded unless the side is kept. */
function withSchedule(game: Game, side: string): Game {
  if (!sideNamed(game, side).scheduleApart) return game;
  const tables = Object.entries(correctorOf(game).filesOf(game)).filter(([name]) => !name.startsWith(SERIES));
  return { ...game, sides: loadGame(Object.fromEntries(tables)).sides };
}

/** A side's tables as the campaign has corrected them, whatever its played turns have kept. */
export function arrivalTables(campaign: Campaign, side: string): Tables {
  const game = withSchedule(previewOf(campaign, []).game, side);
  const earlier = campaign.records.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'correction' ? event.edits : [])),
  );
  return {
    game,
    files: correctorOf(game).filesOf(game),
    side: sideNamed(game, side),
    printed: withSchedule(printedGame(game), side),
    earlier,
  };
}
