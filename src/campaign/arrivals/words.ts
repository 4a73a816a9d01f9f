// The events of the order of arrival, and the end of a turn, in words.
import { findEntry } from '../../ocs/arrivals/counters.ts';
import { findOrder, scheduledOrders } from '../../ocs/arrivals/orders.ts';
import { counterOf, ownerOf } from '../../ocs/arrivals/owners.ts';
import { countersText, EFFECT_NAMES, setsText } from '../../ocs/arrivals/words.ts';
import { turnText } from '../../ocs/calendar.ts';
import { railText, seaText } from '../../ocs/caps/words.ts';
import type { Game } from '../../ocs/game.ts';
import { fullMaps } from '../../ocs/maps.ts';
import type { EventOf } from '../events.ts';
import { sideTopic, stepsText, type Said } from '../words.ts';

export const idsText = (game: Game, ids: readonly string[]): string =>
  countersText(ids.flatMap((id) => counterOf(game, id) ?? []));

function orderText(game: Game, id: string): string {
  const schedule = ownerOf(game, id)?.schedule;
  if (!schedule) return `entry ${id}`;
  const turn = findEntry(schedule, id)?.turn;
  const whole =
    turn && scheduledOrders(game, schedule, turn).find(({ entry }) => id.split(':')[0] === entry.id);
  const order = findOrder(game, schedule, id, fullMaps(game)) ?? whole;
  return order ? `${countersText(order.counters)} (entry of ${turnText(order.turn)})` : `entry ${id}`;
}

export function orderWords(game: Game, { order, mark, effect = 'ignored', choice }: EventOf<'order'>): Said {
  const done = effect === 'ignored' ? 'Declined' : EFFECT_NAMES[effect];
  const where = game.mapSets.find(({ id }) => id === choice)?.name;
  const owner = ownerOf(game, order);
  const verb = {
    open: 'Reopened',
    later: 'Left for later',
    skipped: 'Skipped',
    done: where ? `${done} on ${where}` : done,
  }[mark];
  return {
    topic: owner ? sideTopic(game, owner, 'arrivals') : 'Arrivals',
    text: `${verb}: ${orderText(game, order)}${mark === 'done' && !choice ? ' (overruled)' : ''}`,
  };
}

export function closeWords(game: Game, { caps, applied, carried, skipped }: EventOf<'close'>): Said {
  const capsTexts = game.sides.flatMap((side) => {
    const own = caps[side.id];
    return own
      ? [
          `${sideTopic(game, side, 'rail')} ${railText(game, side, own)}${own.shipping === null ? '' : `; sea ${seaText(own)}`}`,
        ]
      : [];
  });
  return {
    topic: 'End of turn',
    text: capsTexts.join('. '),
    details: [
      ...applied.map(
        ({ effect, sets, counters }) =>
          `${[EFFECT_NAMES[effect], setsText(game, sets)].filter(Boolean).join(', ')}: ${idsText(game, counters)}`,
      ),
      ...carried.map((id) => `Carried forward: ${orderText(game, id)}`),
      ...(skipped.length === 0 ? [] : [`Skipped: ${stepsText(game, skipped)}`]),
    ],
  };
}
