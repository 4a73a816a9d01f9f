import { hasSchedule } from '../../ocs/arrivals/owners.ts';
import type { Change } from '../changes.ts';
import type { Campaign } from '../state.ts';
import { entriesOf } from './entries.ts';
import { stockIn } from './ledger.ts';
import { replName } from './tables.ts';

const SAVED = ['pax', 'eq'] as const;

/** Each stock that stands below nothing, laid to the last entry that drew on it. */
export const overspentStocks = (campaign: Campaign): Pick<Change, 'event' | 'text'>[] =>
  campaign.current.game.sides.filter(hasSchedule).flatMap((side) => {
    const entries = campaign.records.flatMap((record) => entriesOf(record, side));
    if (entries.length === 0) return [];
    const stock = stockIn(campaign, side);
    return SAVED.flatMap((id) => {
      const event = entries.findLast(({ points }) => (points?.[id] ?? 0) < 0);
      const text = `More has been spent than received: the stock is ${-stock[id]} ${replName(side, id)} short.`;
      return event && stock[id] < 0 ? { event, text } : [];
    });
  });
