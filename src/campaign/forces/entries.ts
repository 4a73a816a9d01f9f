// All that the turn sheet knows of the player's records before it loads the ledger. Keep it small.
import { byId } from '../../kernel/lists.ts';
import type { Order } from '../../ocs/arrivals/order.ts';
import { ownerOf } from '../../ocs/arrivals/owners.ts';
import type { Game } from '../../ocs/game.ts';
import type { Side } from '../../ocs/side.ts';
import type { EventOf } from '../events.ts';
import { eventsOf, eventsUpTo, type Campaign, type TurnRecord } from '../state.ts';

type Entry = EventOf<'forces'>;

/** Whose records an entry is in. Format 1 names no side. */
export const keeperOf = ({ sides }: Game, { side }: Entry): Side => byId(sides, side) ?? sides[0];

/** One side's entries on a turn. */
export const entriesOf = (record: TurnRecord, side: Side): Entry[] =>
  eventsOf(record, 'forces').filter((entry) => keeperOf(record.game, entry).id === side.id);

export const keepsForces = ({ records }: Campaign, side: Side): boolean =>
  records.some((record) => entriesOf(record, side).length > 0);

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
  const owner = ownerOf(record.game, order.id);
  const own = (entry: Entry): boolean => keeperOf(record.game, entry) === owner;
  for (const { act, pieces, turn } of eventsUpTo(campaign, record, 'forces').filter(own)) {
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
