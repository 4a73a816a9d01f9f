// What the sides have spent on their combats and barrages.
import { hashOf } from '../../kernel/hash.ts';
import { sum } from '../../kernel/lists.ts';
import type { Turn } from '../../ocs/calendar.ts';
import type { EventOf } from '../events.ts';
import { checkSp } from '../fields.ts';
import { eventsOf, onTurn, type CampaignCommand, type TurnRecord } from '../state.ts';

const MAX_SP = 999;

/** Names a chart roll within its turn. A seat that played on two copies has two rolls of one ordinal. */
const rollKey = ({ chart, seat = '', ordinal, title, place }: EventOf<'chart'>): string =>
  `${chart}:${seat}:${ordinal ?? ''}:${hashOf({ title, place }).slice(0, 8)}`;

function payments(record: TurnRecord, side: string | undefined): Map<string, number> {
  const spends = eventsOf(record, 'spend').filter((event) => event.side === side);
  return new Map(spends.map(({ roll, sp }) => [roll, sp]));
}

/** The SPs that a side has spent on the record's turn. */
export const spentBy = (record: TurnRecord, side: string): number =>
  sum([...payments(record, side).values()]);

/** The SPs that a side has spent on one roll: unless named, the side that made it. */
export const spentOn = (record: TurnRecord, roll: EventOf<'chart'>, side = roll.side): number =>
  payments(record, side).get(rollKey(roll)) ?? 0;

/** Says what a roll has cost each of the sides named, in SPs. */
export function spend(
  turn: Turn,
  roll: EventOf<'chart'>,
  costs: Readonly<Record<string, number>>,
): CampaignCommand {
  return onTurn(turn, ({ current }) =>
    Object.entries(costs)
      .filter(([side, sp]) => checkSp(sp, 'The SPs spent', MAX_SP) !== spentOn(current, roll, side))
      .map(([side, sp]) => ({ type: 'spend', turn, side, roll: rollKey(roll), sp })),
  );
}
