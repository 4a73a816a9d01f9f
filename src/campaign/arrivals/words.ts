// The events of the order of arrival, and the end of a turn, in words.
import { findOrder, scheduledOrders } from '../../ocs/arrivals/orders.ts';
import { counterOf, locate, ownerOf } from '../../ocs/arrivals/owners.ts';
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
  const at = locate(game, id);
  if (!at) return `entry ${id}`;
  const { schedule } = at.side;
  const whole = scheduledOrders(game, schedule, at.turn).find(({ entry }) => entry.id === at.entry.id);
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
