import { InputError } from '../kernel/errors.ts';
import { ordersFor } from '../ocs/arrivals/orders.ts';
import type { Schedule } from '../ocs/arrivals/schedule.ts';
import { turnsBetween } from '../ocs/calendar.ts';
import { parseTurn } from '../ocs/dates.ts';
import type { Side } from '../ocs/side.ts';
import type { ArrivalsInput } from './inputs.ts';
import type { ArrivalsListing } from './listed-entry.ts';
import { listedEntry } from './plain-entry.ts';
import { checkFields } from './read-input.ts';
import { readSetting, readSide, type Scope } from './scope.ts';

export function scheduleOf({ name, schedule }: Side): Schedule {
  if (schedule) return schedule;
  throw new InputError('no-schedule', `We have no ${name} order of arrival: use your booklet.`);
}

export function arrivalsIn(scope: Scope, input: Partial<ArrivalsInput>): ArrivalsListing {
  checkFields(input, ['date', 'to', 'maps', 'side', 'game', 'campaign']);
  const setting = readSetting(scope, input);
  const { game, turn, maps } = setting;
  const schedule = scheduleOf(readSide(setting, input.side));
  return {
    maps,
    turns: turnsBetween(game, turn, parseTurn(game, input.to ?? turn)).map((date) => ({
      date,
      entries: ordersFor(game, schedule, date, maps).map((order) => listedEntry(game, order)),
    })),
  };
}
