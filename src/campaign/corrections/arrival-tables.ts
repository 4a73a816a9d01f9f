import type { Tables } from '../../ocs/arrivals/correcting/written.ts';
import { sideNamed } from '../../ocs/game.ts';
import type { Campaign } from '../state.ts';
import { previewOf } from './commands.ts';
import { correctorOf, printedGame } from './in-force.ts';

/** A side's tables as the campaign has corrected them, whatever its played turns have kept. */
export function arrivalTables(campaign: Campaign, side: string): Tables {
  const { game } = previewOf(campaign, []);
  const earlier = campaign.records.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'correction' ? event.edits : [])),
  );
  return {
    game,
    files: correctorOf(game).filesOf(game),
    side: sideNamed(game, side),
    printed: printedGame(game),
    earlier,
  };
}
