// Orders of the order of arrival, as JSON and as lines for the terminal.
import { game } from '../data/game.table.ts';
import type { Counter } from '../ocs/arrivals/counters.ts';
import type { ScheduledOrder } from '../ocs/arrivals/order.ts';
import { orderNotes, whyText } from '../ocs/arrivals/unit-words.ts';
import { counterName, countersText, orderHeading, reasonText } from '../ocs/arrivals/words.ts';
import { readingsText } from '../ocs/terrain/words.ts';

function counterJson(counter: Counter): object {
  const { id, unit, kind, nation, formation, type, designation, values } = counter;
  const { all, role, reduced, lessOneStep, deadPile } = counter;
  const marks = { all, role, reduced, lessOneStep, deadPile };
  return {
    name: counterName(counter),
    id,
    unit,
    kind,
    nation,
    formation,
    type,
    designation,
    values,
    ...marks,
  };
}

export function orderJson(order: ScheduledOrder): object {
  const { id, effect, sets, entry, readings } = order;
  return {
    id,
    effect,
    sets,
    scheduled: { kind: entry.kind, sets: entry.sets, to: entry.to },
    reason: reasonText(game, order),
    counters: order.counters.map(counterJson),
    notes: orderNotes(game, order),
    readings,
  };
}

/** The heading and the counters, and under them whatever is not routine. */
export function orderLines(order: ScheduledOrder): string[] {
  const why = whyText(game, order);
  const notes = orderNotes(game, order);
  const working = [...(why ? [why] : []), ...notes, ...readingsText(notes.length > 0 ? order.readings : [])];
  return [
    `  ${orderHeading(game, order)}: ${countersText(order.counters)}`,
    ...working.map((line) => `    ${line}`),
  ];
}
