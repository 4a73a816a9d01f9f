// All that the turn sheet knows of the player's records before it loads the ledger. Keep it small.
import type { Order } from '../../ocs/arrivals/order.ts';
import type { EventOf } from '../events.ts';
import { eventsUpTo, type Campaign, type TurnRecord } from '../state.ts';

export const keepsForces = ({ records }: Campaign): boolean =>
  records.some(({ events }) => events.some(({ type }) => type === 'forces'));

/**
 * The answer to "is its division still in the pool?", when the division began this turn wholly there or
 * wholly released. One that is split, or was never entered, leaves the question to the player.
 */
export function poolAnswer(
  campaign: Campaign,
  record: TurnRecord,
  order: Order,
): EventOf<'order'> | undefined {
  if (order.question?.kind !== 'with-division') return undefined;
  const pooled = new Map<string, boolean>();
  for (const { act, pieces, turn } of eventsUpTo(campaign, record, 'forces')) {
    for (const { id, formation } of pieces) {
      if (formation !== order.counters[0]?.formation || id === order.counters[0]?.id) continue;
      if (act === 'pool') pooled.set(id, true);
      else if (act === 'strike') pooled.delete(id);
      else if (act === 'release' && turn < record.turn) pooled.set(id, false);
    }
  }
  const [inPool, split] = new Set(pooled.values());
  if (inPool === undefined || split !== undefined) return undefined;
  const choice = order.question.choices.find(({ effect }) => (effect === 'pool-add') === inPool);
  const { turn } = record;
  return (
    choice && { type: 'order', turn, order: order.id, mark: 'done', choice: choice.id, effect: choice.effect }
  );
}
