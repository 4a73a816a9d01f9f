// Narrowing the order of arrival to what a player is looking for.
import type { Named } from '../../kernel/names.ts';
import { capitalised } from '../../kernel/text.ts';
import { nameKey, type Counter, type Unit } from './counters.ts';
import type { ScheduledOrder } from './order.ts';
import type { Schedule } from './schedule.ts';
import { narrowed, withBothSides } from './units.ts';

/** Each is an id, or left out for any. */
export interface Filters {
  readonly set?: string;
  readonly effect?: string;
  readonly nation?: string;
  /** The id of an `armOf`. */
  readonly type?: string;
}

/** The broad type of a counter: `Infantry`, `Aircraft`, `Truck Point`. */
export function armOf({ kind, symbol, type }: Pick<Unit, 'kind' | 'symbol' | 'type'>): Named {
  if (kind === 'point') return { id: nameKey(type), name: type };
  return { id: symbol, name: symbol === 'hq' ? 'HQ' : capitalised(symbol) };
}

/** Every broad type, in the order of the vocabulary: ground units, aircraft, points. */
export function listArms(schedule: Schedule): Named[] {
  const arms = Object.entries(schedule.types).map(([type, about]) => armOf({ ...about, type }));
  return [...new Map(arms.map((arm) => [arm.id, arm])).values()];
}

/** Points belong to no nation. */
export const nationOf = ({ kind, nation }: Unit): string | undefined =>
  kind === 'point' ? undefined : nation;

/** The orders that pass, cut down to the counters that pass. A transfer is one whatever it means on these maps. */
export function filterOrders(
  schedule: Schedule,
  orders: readonly ScheduledOrder[],
  { set, effect, nation, type }: Filters,
): ScheduledOrder[] {
  const passing = orders.filter(
    (order) =>
      (!set || order.sets.includes(set)) &&
      (!effect || effect === order.effect || (effect === 'transfer' && order.entry.kind === effect)),
  );
  if (!nation && !type) return passing;
  const wanted = (counter: Counter): boolean =>
    (!nation || nationOf(counter) === nation) && (!type || armOf(counter).id === type);
  return narrowed(passing, wanted).map((order) => withBothSides(schedule, order));
}
