import type { Tables } from '../../ocs/arrivals/correcting/written.ts';
import { withoutSeries } from '../../ocs/corrections/written.ts';
import { sideNamed, type Game } from '../../ocs/game.ts';
import { loadGame } from '../../ocs/load-game.ts';
import type { Campaign } from '../state.ts';
import { previewOf } from './commands.ts';
import { correctorOf, printedGame } from './in-force.ts';

/** The game with this side's order of arrival, which the app has not downloaded unless the side is kept. */
function withSchedule(game: Game, side: string): Game {
  if (!sideNamed(game, side).scheduleApart) return game;
  return { ...game, sides: loadGame(withoutSeries(correctorOf(game).filesOf(game))).sides };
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
