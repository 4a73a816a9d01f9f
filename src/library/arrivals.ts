import { rules } from '../data/rules.ts';
import { ordersFor } from '../ocs/arrivals/orders.ts';
import { turnsBetween } from '../ocs/calendar.ts';
import type { ArrivalsInput } from './inputs.ts';
import { plainEntry } from './plain-entry.ts';
import { checkFields, readMaps, readTurn } from './read-input.ts';
import type { ArrivalsResult } from './results.ts';

/** Every entry of the Axis order of arrival on a turn or over a range, with what it means for these maps. */
export function arrivals(input: ArrivalsInput): ArrivalsResult {
  checkFields(input, ['date', 'to', 'maps']);
  const { game, schedule } = rules;
  const maps = readMaps(input.maps);
  const dates = turnsBetween(game, readTurn(input.date), readTurn(input.to ?? input.date));
  return {
    turns: dates.map((date) => ({ date, entries: ordersFor(game, schedule, date, maps).map(plainEntry) })),
  };
}
