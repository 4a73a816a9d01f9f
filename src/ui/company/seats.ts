import { nameKey } from '../../kernel/journal-names.ts';
import { checkSeat, seatName } from '../../kernel/journal.ts';
import { unique } from '../../kernel/lists.ts';
import type { JournalRow } from '../../storage/database.ts';
import { takeSeat } from '../../storage/manage.ts';
import type { LiveCampaign } from '../game/campaign.ts';
import { db } from '../parts/stored-journals.ts';

export const isUnseated = (row?: JournalRow): boolean => !!row?.received && row.seat === undefined;

/** The names of all who have played, the founder first. */
export const playersOf = (live: LiveCampaign): string[] =>
  unique(live.snapshot().journal.entries.map(({ seat }) => seatName(seat)));

/** Says who plays here. A name that has played before is that player's, however it is spelt. */
export async function sit(live: LiveCampaign, typed: string): Promise<void> {
  const name = seatName(checkSeat(typed));
  const known = playersOf(live).find((player) => nameKey(player) === nameKey(name));
  await takeSeat(db, live.snapshot().journal.id, known ?? name);
  await live.session.refresh();
}
