// The orders that come over from earlier turns, less the counters that the schedule has since taken away.
import { weakMemo } from '../../kernel/memo.ts';
import type { Counter } from '../../ocs/arrivals/counters.ts';
import type { Effect, Order } from '../../ocs/arrivals/order.ts';
import { findOrder } from '../../ocs/arrivals/orders.ts';
import { standingOffers } from '../../ocs/arrivals/outlook.ts';
import { counterOf, locate } from '../../ocs/arrivals/owners.ts';
import type { Turn } from '../../ocs/calendar.ts';
import type { Game } from '../../ocs/game.ts';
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

/** The named counters that a closed turn took from the game or the pool. One that had a substitute stayed. */
const takenOn = weakMemo((record: TurnRecord): readonly Lapse[] => {
  const { closed, game, turn } = record;
  const stayed = (id: string): boolean =>
    Boolean(
      eventsOf(record, 'forces').findLast(
        ({ act, counters }) => act === 'substitute' && counters?.includes(id),
      )?.pieces[0],
    );
  // Most orders only bring counters, which then need not be spelt out.
  const mayTake = closed?.applied.filter(
    ({ order, effect }) => effect !== 'arrive' || locate(game, order)?.entry.kind === 'exchange',
  );
  return (mayTake ?? []).flatMap(({ effect, counters }) =>
    counters
      .flatMap((id) => counterOf(game, id) ?? [])
      .filter(({ role }) => effect === 'remove' || effect === 'pool-release' || role === 'out')
      .filter(({ id, formation, designation }) => (formation ?? designation) && !stayed(id))
      .map((counter) => ({ counter, turn, effect })),
  );
});

const covers = (gone: Counter, counter: Counter): boolean =>
  gone.all && gone.formation ? gone.formation === counter.formation : gone.unit === counter.unit;

function withoutLapses(campaign: Campaign, record: TurnRecord, order: Order): Carried {
  const since = recordsBefore(campaign, record).filter(({ turn }) => turn > order.turn);
  // What the record of a closed turn says was done, was done.
  const done = record.closed?.applied.flatMap(({ counters }) => counters) ?? [];
  // An earlier entry that was itself put off does not cancel this one.
  const isLater = ({ id }: Counter): boolean => (locate(record.game, id)?.turn ?? '') > order.turn;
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

function carriedFrom(campaign: Campaign, before: TurnRecord, record: TurnRecord): Carried[] {
  const { game } = record;
  return (before.closed?.carried ?? []).flatMap((id) => {
    const at = locate(game, id);
    if (!at) return [];
    // An order keeps the meaning that it had for the maps of its own turn.
    const origin = recordOf(campaign, at.turn) ?? campaign.records[0] ?? record;
    const order = findOrder(game, at.side.schedule, id, origin.settings.maps);
    const ended = order?.question?.endedBy && order.question.endedBy.turn <= record.turn;
    return order && !ended ? [withoutLapses(campaign, record, order)] : [];
  });
}

/** Until a turn is closed, only a correction changes what came into it. */
const intoOpenTurn = weakMemo((before: TurnRecord) =>
  weakMemo((_: Game, campaign: Campaign, record: TurnRecord) => carriedFrom(campaign, before, record)),
);

const intoClosedTurn = weakMemo((record: TurnRecord, before: TurnRecord, campaign: Campaign) =>
  carriedFrom(campaign, before, record),
);

export function carriedInto(campaign: Campaign, record: TurnRecord): readonly Carried[] {
  const { game, turn, settings, closed } = record;
  const before = recordsBefore(campaign, record).at(-1);
  if (before)
    return closed ? intoClosedTurn(record, before, campaign) : intoOpenTurn(before)(game, campaign, record);
  return sidesScheduled(record)
    .flatMap(({ schedule }) => standingOffers(game, schedule, turn, settings.maps))
    .map((order) => ({ order, lapses: [] }));
}
