import { groupBy } from '../kernel/lists.ts';
import type { Counter } from '../ocs/arrivals/counters.ts';
import type { Order } from '../ocs/arrivals/order.ts';
import { orderNotes, whyText } from '../ocs/arrivals/unit-words.ts';
import { counterName, countersText, orderHeading } from '../ocs/arrivals/words.ts';
import type { Game } from '../ocs/game.ts';
import type { ListedCounter, ListedEntry } from './listed-entry.ts';
import type { ArrivalEntry } from './results.ts';

function plainCounter(counter: Counter): ArrivalEntry['counters'][number] {
  const { all, role } = counter;
  return { name: counterName(counter), ...(all && { all }), ...(role && { role }) };
}

export function plainEntry({ id, effect, sets, counters }: Order): ArrivalEntry {
  return { id, effect, sets: [...sets], counters: counters.map(plainCounter) };
}

function listedCounter(counter: Counter): ListedCounter {
  const { id, unit, kind, nation, type, formation, designation, values } = counter;
  const { reduced, lessOneStep, deadPile } = counter;
  return {
    ...plainCounter(counter),
    id,
    unit,
    kind,
    nation,
    type,
    ...(formation && { formation }),
    ...(designation && { designation }),
    ...(values && { values }),
    ...(reduced && { reduced }),
    ...(lessOneStep && { lessOneStep }),
    ...(deadPile && { deadPile }),
  };
}

export function listedEntry(game: Game, order: Order): ListedEntry {
  const { kind, sets, to } = order.entry;
  return {
    ...plainEntry(order),
    counters: order.counters.map(listedCounter),
    scheduled: { kind, sets: [...sets], ...(to && { to }) },
    heading: orderHeading(game, order),
    listing: [...groupBy(order.counters, ({ formation }) => formation).values()].map(countersText),
    reason: whyText(game, order) ?? null,
    notes: orderNotes(game, order),
    readings: [...order.readings],
  };
}
