import { acceptWitness } from '../../../campaign/dice/witness.ts';
import { newLink, readLink } from '../../../sharing/link.ts';
import { serverInfo } from '../../../sharing/server-info.ts';
import { keepBeside } from '../../../storage/manage.ts';
import { checkReachable } from '../../company/addresses.ts';
import type { LiveCampaign } from '../../game/campaign.ts';
import { db } from '../../parts/stored-journals.ts';

export const setLink = (live: LiveCampaign, link: string | undefined): Promise<void> =>
  keepBeside(db, live.snapshot().journal.id, () => ({ link }));

/** Shares a campaign through a new link. `first` is done once the server has answered. */
export async function openRoom(
  live: LiveCampaign,
  address: string,
  witnessed: boolean,
  first?: () => Promise<unknown>,
): Promise<void> {
  const link = newLink(address, location.href);
  const { server, room } = readLink(link);
  checkReachable(server, location.href);
  const { key } = await serverInfo(server);
  await first?.();
  await live.dispatch(acceptWitness(witnessed ? { key, room } : undefined));
  await setLink(live, link);
}
