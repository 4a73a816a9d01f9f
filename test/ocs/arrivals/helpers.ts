import type { Order } from '../../../src/ocs/arrivals/order.ts';
import { ordersFor } from '../../../src/ocs/arrivals/orders.ts';
import { counterName } from '../../../src/ocs/arrivals/words.ts';
import { COVERAGES, parseMaps } from '../../../src/ocs/maps.ts';
import { caseBlue } from '../../support/games.ts';

export const game = caseBlue;
export const { schedule } = game.sides[0];

export const ALL = 'gbii,eatg,cb';

export const everyCoverage = COVERAGES.flatMap((gbii) =>
  COVERAGES.flatMap((eatg) => COVERAGES.map((cb) => ({ gbii, eatg, cb }))),
).filter((maps) => Object.values(maps).some((coverage) => coverage !== 'out'));

export const maps = (text: string) => parseMaps(game, text);
export const orders = (turn: string, text = ALL) => ordersFor(game, schedule, turn, maps(text));
export const names = (order: Pick<Order, 'counters'>) => order.counters.map(counterName);

/** The one order of a turn that has a counter whose name includes `part`. */
export function orderWith(turn: string, part: string, text = ALL, kind?: string) {
  const matches = orders(turn, text).filter(
    (order) => names(order).some((name) => name.includes(part)) && (!kind || order.entry.kind === kind),
  );
  if (matches.length !== 1) throw new Error(`${matches.length} orders of ${turn} list ${part}`);
  return matches[0];
}

/** `arrive cb`: an order's effect and sets. */
export const outcome = (order: Order) =>
  order.effect === 'ignored' ? 'ignored' : `${order.effect} ${order.sets.join('+')}`;
