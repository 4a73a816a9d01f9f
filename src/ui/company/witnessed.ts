// Getting a command its dice from the campaign's server.
import type { CampaignCommand } from '../../campaign/state.ts';
import { acceptWitness, withWitness } from '../../campaign/dice/witness.ts';
import { InputError } from '../../kernel/errors.ts';
import { SharingError } from '../../sharing/refusals.ts';
import { serverInfo } from '../../sharing/server-info.ts';
import type { SharedJournal } from '../../sharing/shared-journal.ts';
import type { LiveCampaign } from '../game/campaign.ts';
import { agree } from './ask.tsx';

/** From here on the dice are this room's, under the key that its server has now. The log says so. */
export async function takeServerDice(live: LiveCampaign, { room }: SharedJournal): Promise<void> {
  const { key } = await serverInfo(room.link.server);
  await live.session.dispatch(acceptWitness({ key, room: room.link.room }));
}

export async function dispatchWitnessed(
  live: LiveCampaign,
  shared: SharedJournal,
  command: CampaignCommand,
): Promise<void> {
  try {
    await withWitness(command, (supplied) => live.session.dispatch(supplied), shared.ask);
  } catch (error) {
    if (!(error instanceof SharingError)) throw error;
    if (error.code !== 'new-key' && error.code !== 'new-room') {
      const instead = 'Try again, or type your own dice, which are marked as not witnessed.';
      throw new InputError(error.code, `No witnessed dice. ${error.message} ${instead}`);
    }
    const text = `${error.message} Accept only if you know why it has changed. Everyone will see it in the log.`;
    await agree("Accept this server's dice?", text, 'Accept');
    await takeServerDice(live, shared);
    await dispatchWitnessed(live, shared, command);
  }
}
