// The command line's side of a shared campaign. It is loaded only for one.
import type { CampaignEvent } from '../campaign/events.ts';
import type { CampaignReplay } from '../campaign/file.ts';
import { campaignKind } from '../campaign/kind.ts';
import type { Campaign } from '../campaign/state.ts';
import { keepRolls, unkeptRolls } from '../campaign/dice/witness.ts';
import type { News } from '../kernel/merge.ts';
import { ownNewerTap } from '../kernel/replay.ts';
import { runCommand } from '../library/play/job.ts';
import { NodeSocket } from '../sharing/node-socket.ts';
import { SharingError } from '../sharing/refusals.ts';
import { SharedJournal } from '../sharing/shared-journal.ts';

export const connect = (link: string): SharedJournal => new SharedJournal(link, { socket: NodeSocket });

export async function connected<T>(link: string, work: (shared: SharedJournal) => Promise<T>): Promise<T> {
  const shared = connect(link);
  try {
    return await work(shared);
  } finally {
    shared.room.close();
  }
}

/** The journal with the rolls that the room has published, unless it is too new to take a tap. */
export function withRolls(shared: SharedJournal, now: CampaignReplay): CampaignReplay {
  const lacking = unkeptRolls(now.state, shared.rolls);
  return lacking.length === 0 || ownNewerTap(now) ? now : runCommand(now, keepRolls(lacking));
}

/** For a room that is being left: one that cannot be reached gives nothing. */
export const ifReachable = <T>(
  link: string,
  work: (shared: SharedJournal) => Promise<T>,
): Promise<T | undefined> =>
  connected(link, work).catch((error: unknown) => {
    if (error instanceof SharingError) return undefined;
    throw error;
  });

/** Takes in all that the room has, and sends nothing. */
export async function fetched(shared: SharedJournal, before: CampaignReplay): Promise<CampaignReplay> {
  await shared.room.settled();
  return withRolls(shared, shared.takeIn(campaignKind(before.state.game), before).replay);
}

/** Sends and fetches, and ends when the server has it all. */
export async function exchange(
  shared: SharedJournal,
  name: string,
  before: CampaignReplay,
): Promise<News<CampaignEvent, Campaign>> {
  shared.offer(name, before);
  await shared.room.settled();
  const news = shared.takeIn(campaignKind(before.state.game), before);
  const replay = withRolls(shared, news.replay);
  if (replay !== news.replay) {
    shared.offer(name, replay);
    await shared.room.settled();
  }
  return { ...news, replay };
}
