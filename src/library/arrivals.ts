import { schedule } from '../data/arrivals.table.ts';
import { game } from '../data/game.table.ts';
import { ordersFor } from '../ocs/arrivals/orders.ts';
import { turnsBetween } from '../ocs/calendar.ts';
import type { ArrivalsInput } from './inputs.ts';
import type { ArrivalsListing } from './listed-entry.ts';
import { listedEntry } from './plain-entry.ts';
import { checkFields, readMaps, readTurn } from './read-input.ts';

/** Every entry of the Axis order of arrival on a turn or over a range, with what it means for these maps. */
export function arrivals(input: ArrivalsInput): ArrivalsListing {
  checkFields(input, ['date', 'to', 'maps']);
  const maps = readMaps(input.maps);
  const dates = turnsBetween(game, readTurn(input.date), readTurn(input.to ?? input.date));
  return {
    maps,
    turns: dates.map((date) => ({ date, entries: ordersFor(game, schedule, date, maps).map(listedEntry) })),
  };
}
