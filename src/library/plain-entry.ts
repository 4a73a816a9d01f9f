import type { Order } from '../ocs/arrivals/order.ts';
import { counterName } from '../ocs/arrivals/words.ts';
import type { ArrivalEntry } from './results.ts';

export function plainEntry({ id, effect, sets, counters }: Order): ArrivalEntry {
  return {
    id,
    effect,
    sets: [...sets],
    counters: counters.map((counter) => {
      const { all, role } = counter;
      return { name: counterName(counter), ...(all && { all }), ...(role && { role }) };
    }),
  };
}
