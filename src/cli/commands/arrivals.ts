import { schedule } from '../../data/arrivals.table.ts';
import { game } from '../../data/game.table.ts';
import type { Order } from '../../ocs/arrivals/order.ts';
import { ordersFor } from '../../ocs/arrivals/orders.ts';
import { turnsBetween, turnText, type Turn } from '../../ocs/calendar.ts';
import { mapsText, type Maps } from '../../ocs/maps.ts';
import { dateFlag, mapsFlag, turnFlag } from '../flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { orderJson, orderLines } from '../order-output.ts';

interface Flags extends JsonFlag {
  date: Turn;
  to?: Turn;
  maps: Maps;
}

/** What applies comes first. */
function turnLines(date: Turn, orders: readonly Order[]): string[] {
  const applying = orders.filter(({ effect }) => effect !== 'ignored');
  return [
    '',
    turnText(date),
    ...(applying.length > 0 ? applying.flatMap(orderLines) : ['  Nothing arrives or leaves.']),
    ...orders.filter(({ effect }) => effect === 'ignored').flatMap(orderLines),
  ];
}

export const define: DefineCommand = (command, io) => {
  command
    .description('list what arrives and leaves on a turn, or over a range of turns')
    .addOption(dateFlag())
    .addOption(turnFlag('--to', 'the last turn of a range'))
    .addOption(mapsFlag())
    .action((flags: Flags) => {
      const { maps } = flags;
      const listed = turnsBetween(game, flags.date, flags.to ?? flags.date).map((date) => ({
        date,
        orders: ordersFor(game, schedule, date, maps),
      }));
      const turns = listed.map(({ date, orders }) => ({ date, entries: orders.map(orderJson) }));
      answer(io, flags, { maps, turns }, () => [
        `Order of arrival for ${mapsText(game, maps)}`,
        ...listed.flatMap(({ date, orders }) => turnLines(date, orders)),
      ]);
    });
};
