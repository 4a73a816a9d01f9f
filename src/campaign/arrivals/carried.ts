// The orders that come over from earlier turns, less the counters that the schedule has since taken away.
import { findEntry, type Counter } from '../../ocs/arrivals/counters.ts';
import type { Effect, Order } from '../../ocs/arrivals/order.ts';
import { findOrder } from '../../ocs/arrivals/orders.ts';
import { standingOffers } from '../../ocs/arrivals/outlook.ts';
import { counterOf, ownerOf } from '../../ocs/arrivals/owners.ts';
import type { Turn } from '../../ocs/calendar.ts';
import type { EventOf } from '../events.ts';
import { sidesScheduled } from './scheduled-sides.ts';
import { eventsOf, recordOf, recordsBefore, type Campaign, type TurnRecord } from '../state.ts';

/** A counter of a waiting order that a later order has withdrawn, exchanged or released. */
export interface Lapse {
  readonly counter: Counter;
  /** The turn of the later order. */
  readonly turn: Turn;
  readonly effect: Effect;
}

export interface Carried {
  /** With only the counters that still wait. There may be none. */
  readonly order: Order;
  readonly lapses: readonly Lapse[];
}

// Every tap asks about the same closed turns.
const taken = new WeakMap<EventOf<'close'>, readonly Lapse[]>();

/** The named counters that a closed turn took from the game or the pool. One that had a substitute stayed. */
function takenOn(record: TurnRecord): readonly Lapse[] {
  const { closed, turn } = record;
  if (!closed) return [];
  const stayed = (id: string): boolean =>
    Boolean(
      eventsOf(record, 'forces').findLast(
        ({ act, counters }) => act === 'substitute' && counters?.includes(id),
      )?.pieces[0],
    );
  // Most orders only bring counters, which then need not be spelt out.
  const mayTake = ({ order, effect }: (typeof closed.applied)[number]): boolean => {
    const schedule = ownerOf(record.game, order)?.schedule;
    return effect !== 'arrive' || (schedule && findEntry(schedule, order)?.entry.kind) === 'exchange';
  };
  const lapses =
    taken.get(closed) ??
    closed.applied.filter(mayTake).flatMap(({ effect, counters }) =>
      counters
        .flatMap((id) => counterOf(record.game, id) ?? [])
        .filter(({ role }) => effect === 'remove' || effect === 'pool-release' || role === 'out')
        .filter(({ id, formation, designation }) => (formation ?? designation) && !stayed(id))
        .map((counter) => ({ counter, turn, effect })),
    );
  taken.set(closed, lapses);
  return lapses;
}

const covers = (gone: Counter, counter: Counter): boolean =>
  gone.all && gone.formation ? gone.formation === counter.formation : gone.unit === counter.unit;

function withoutLapses(campaign: Campaign, record: TurnRecord, order: Order): Carried {
  const since = recordsBefore(campaign, record).filter(({ turn }) => turn > order.turn);
  // What the record of a closed turn says was done, was done.
  const done = record.closed?.applied.flatMap(({ counters }) => counters) ?? [];
  // An earlier entry that was itself put off does not cancel this one.
  const isLater = ({ id }: Counter): boolean => {
    const schedule = ownerOf(record.game, id)?.schedule;
    return ((schedule && findEntry(schedule, id)?.turn) ?? '') > order.turn;
  };
  const lapses = order.counters.flatMap((counter): Lapse[] => {
    if (counter.role === 'in' || done.includes(counter.id)) return [];
    for (const earlier of since) {
      const gone = takenOn(earlier).find(
        (one) =>
          covers(one.counter, counter) &&
          isLater(one.counter) &&
          (one.effect !== 'pool-release' || order.effect === 'pool-add'),
      );
      if (gone) return [{ ...gone, counter }];
    }
    return [];
  });
  const left = order.counters.filter((counter) => !lapses.some((lapse) => lapse.counter === counter));
  if (order.effect !== 'exchange') return { order: { ...order, counters: left }, lapses };
  // An exchange pairs its counters by position, so it lapses whole or not at all.
  return left.some(({ role }) => role === 'out')
    ? { order, lapses: [] }
    : { order: { ...order, counters: [] }, lapses };
}

function findCarried(campaign: Campaign, record: TurnRecord): Carried[] {
  const { game } = record;
  const before = recordsBefore(campaign, record).at(-1);
  if (!before)
    return sidesScheduled(record)
      .flatMap(({ schedule }) => standingOffers(game, schedule, record.turn, record.settings.maps))
      .map((order) => ({
        order,
        lapses: [],
      }));
  return (before.closed?.carried ?? []).flatMap((id) => {
    const schedule = ownerOf(game, id)?.schedule;
    if (!schedule) return [];
    // An order keeps the meaning that it had for the maps of its own turn.
    const origin = recordOf(campaign, findEntry(schedule, id)?.turn ?? '') ?? campaign.records[0] ?? record;
    const order = findOrder(game, schedule, id, origin.settings.maps);
    const ended = order?.question?.endedBy && order.question.endedBy.turn <= record.turn;
    return order && !ended ? [withoutLapses(campaign, record, order)] : [];
  });
}

// Several parts of the sheet ask at every tap, and each tap makes the records anew.
const carried = new WeakMap<TurnRecord, readonly Carried[]>();

export function carriedInto(campaign: Campaign, record: TurnRecord): readonly Carried[] {
  const orders = carried.get(record) ?? findCarried(campaign, record);
  carried.set(record, orders);
  return orders;
}
