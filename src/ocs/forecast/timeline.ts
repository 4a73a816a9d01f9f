// What lies ahead that no die decides: supply status, caps and the order of arrival.
import { sum } from '../../kernel/lists.ts';
import type { Effect, Order } from '../arrivals/order.ts';
import { ordersFor } from '../arrivals/orders.ts';
import { scheduledPoints, type ScheduledPoints } from '../arrivals/outlook.ts';
import type { Turn } from '../calendar.ts';
import { capsFor, type Caps } from '../caps/caps.ts';
import type { Geography } from '../maps.ts';
import type { Rules } from '../rules.ts';
import type { Side } from '../side.ts';
import type { Situation } from '../situation.ts';
import { supplyStatus } from '../supply/supply.ts';
import type { Plan } from './plan.ts';

export interface Levels {
  readonly turn: Turn;
  readonly focus: string;
  readonly status: number;
  readonly caps: Caps;
}

export function levelsOf(game: Geography, side: Side, situation: Situation): Levels {
  const { turn, focus } = situation;
  return {
    turn,
    focus,
    status: supplyStatus(game, side, situation).value,
    caps: capsFor(game, side, situation),
  };
}

export interface Change {
  readonly from: number;
  readonly to: number;
}

/** A turn on which the supply status or a rail cap is not what it was the turn before. */
export interface LevelStep {
  readonly turn: Turn;
  /** How many turns after the plan's first. */
  readonly after: number;
  /** The map set that the focus moves to. */
  readonly focus?: string;
  readonly status?: Change;
  readonly rail: readonly (Change & { readonly set: string })[];
  /** Whether anything gets worse. */
  readonly falls: boolean;
}

function stepsOf(levels: readonly Levels[]): LevelStep[] {
  return levels.flatMap((now, after) => {
    const before = levels[after - 1] ?? now;
    const status = { from: before.status, to: now.status };
    const rail = now.caps.rail
      .map(({ set, cap }, i) => ({ set, from: before.caps.rail[i]?.cap ?? 0, to: cap ?? 0 }))
      .filter(({ from, to }) => from !== to);
    if (status.from === status.to && rail.length === 0) return [];
    return {
      turn: now.turn,
      after,
      ...(now.focus !== before.focus && { focus: now.focus }),
      ...(status.from !== status.to && { status }),
      rail,
      falls: [status, ...rail].some(({ from, to }) => to < from),
    };
  });
}

export interface TimelineTurn extends Levels {
  readonly points: readonly ScheduledPoints[];
}

export interface Timeline {
  readonly turns: readonly TimelineTurn[];
  readonly steps: readonly LevelStep[];
  /** The next step down, even if it comes after the plan's last turn. */
  readonly nextFall?: LevelStep;
  /** Whether we have this side's order of arrival. */
  readonly hasSchedule: boolean;
}

/** Whether the order of arrival has anything for the plan's side to do on a turn. */
const isListed = ({ sides }: Rules, { side, first, known }: Plan, turn: Turn): boolean =>
  side.id === sides[0].id && !(turn === first && known.arrivalsOnMap);

export function forecastTimeline(rules: Rules, plan: Plan): Timeline {
  const { game, sides, schedule } = rules;
  const { side, situations, last } = plan;
  const hasSchedule = side.id === sides[0].id;
  // Working out a turn's orders is the slow part, and most turns list no points.
  const listsPoints = (turn: Turn): boolean =>
    (schedule.turns[turn] ?? []).some(({ counters }) =>
      counters.some(({ type }) => schedule.types[type]?.kind === 'point'),
    );
  const turns = situations.map((situation): TimelineTurn => {
    const { turn, maps } = situation;
    const points =
      isListed(rules, plan, turn) && listsPoints(turn) ? scheduledPoints(game, schedule, turn, maps) : [];
    return { ...levelsOf(game, side, situation), points };
  });
  const steps = stepsOf([...turns, ...plan.later.map((situation) => levelsOf(game, side, situation))]);
  return {
    turns,
    steps: steps.filter(({ turn }) => turn <= last),
    nextFall: steps.find(({ falls }) => falls),
    hasSchedule,
  };
}

/** How many points of a kind, such as `sp` or `pax`, the schedule brings on these turns. */
export function scheduledTotal(turns: readonly TimelineTurn[], kind: string): number {
  return sum(turns.flatMap(({ points }) => points.map(({ point, count }) => (point === kind ? count : 0))));
}

export interface TurnOrders {
  readonly turn: Turn;
  readonly orders: readonly Order[];
}

/** For each turn of the plan, the orders that apply to its maps, or may. */
export function ordersAhead(rules: Rules, plan: Plan): TurnOrders[] {
  return plan.situations.map(({ turn, maps }) => {
    const orders = isListed(rules, plan, turn) ? ordersFor(rules.game, rules.schedule, turn, maps) : [];
    return { turn, orders: orders.filter(({ effect }) => effect !== 'ignored') };
  });
}

/** The orders of a turn that have this effect, or will if the player so decides. */
export function ordersThatMay({ orders }: TurnOrders, effect: Effect): Order[] {
  return orders.filter((order) =>
    [order, ...(order.question?.choices ?? [])].some((one) => one.effect === effect),
  );
}
