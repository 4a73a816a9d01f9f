// The one way in which a screen corrects the open campaign's tables.
import { correct, previewOf, type Preview } from '../../../campaign/corrections/commands.ts';
import { correctorOf } from '../../../campaign/corrections/in-force.ts';
import { whenReady } from '../../../kernel/errors.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import type { Game, GameFiles } from '../../../ocs/game.ts';
import type { LiveCampaign } from '../campaign.ts';

/** A campaign's tables as they are written, with its corrections, and the series charts under `series/`. */
export const filesInForce = (game: Game): Promise<GameFiles> =>
  whenReady(() => correctorOf(game).filesOf(game));

/** What edits would change. It rejects, with the cause, if the game's checks refuse them. */
export const previewEdits = (campaign: LiveCampaign, edits: readonly Edit[]): Promise<Preview> =>
  whenReady(() => previewOf(campaign.state(), edits));

/** Makes the correction as one tap. It rejects as the preview does. */
export const dispatchEdits = (campaign: LiveCampaign, edits: readonly Edit[], why?: string): Promise<void> =>
  campaign.dispatch(correct(campaign.state().current.turn, edits, why));
