// What the rest of the turn sheet takes from the order of arrival.
import { groupBy } from '../../kernel/lists.ts';
import { checkTurn, type Turn } from '../calendar.ts';
import type { Maps } from '../maps.ts';
import type { Effect, Order } from './order.ts';
import { ordersFor, type Theatre } from './orders.ts';
import type { Schedule } from './schedule.ts';

/** Points that the schedule brings, on top of any roll. */
export interface ScheduledPoints {
  /** `sp`, `pax`, `eq`, `truck` or `wagon`. */
  readonly point: string;
  readonly count: number;
  /** One set; or several, when the player shares the points between them. */
  readonly sets: readonly string[];
  /** The id of the order that brings them. */
  readonly order: string;
}

/** The points that arrive on a turn, those that a transfer brings into the game included. */
export function scheduledPoints(
  game: Theatre,
  schedule: Schedule,
  turn: Turn,
  maps: Maps,
): ScheduledPoints[] {
  return ordersFor(game, schedule, turn, maps)
    .filter(({ effect, question }) => effect === 'arrive' || question?.kind === 'either-set')
    .flatMap(({ id, sets, counters }) => {
      const points = counters.filter(({ kind }) => kind === 'point');
      return [...groupBy(points, ({ symbol }) => symbol)].map(([point, { length }]) => ({
        point,
        count: length,
        sets,
        order: id,
      }));
    });
}

/** The orders that have this effect, or will if the player so decides. */
export const ordersThatMay = (orders: readonly Order[], effect: Effect): Order[] =>
  orders.filter((order) => [order, ...(order.question?.choices ?? [])].some((one) => one.effect === effect));

/** The orders of the `count` turns after `turn` that take counters away, or may. */
export function upcomingWithdrawals(
  game: Theatre,
  schedule: Schedule,
  turn: Turn,
  maps: Maps,
  count: number,
): Order[] {
  const next = game.turns.indexOf(checkTurn(game, turn)) + 1;
  return game.turns
    .slice(next, next + count)
    .flatMap((later) => ordersThatMay(ordersFor(game, schedule, later, maps), 'remove'));
}

/** The offers of earlier turns that are still open for a campaign that starts on `turn`. */
export function standingOffers(game: Theatre, schedule: Schedule, turn: Turn, maps: Maps): Order[] {
  return Object.entries(schedule.turns)
    .filter(([earlier, entries]) => earlier < turn && entries.some(({ ask }) => ask))
    .flatMap(([earlier]) => ordersFor(game, schedule, earlier, maps))
    .filter(({ question }) => question?.neverExpires && !(question.endedBy && question.endedBy.turn <= turn));
}
