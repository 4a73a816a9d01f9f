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
  /** Those that apply to these maps, or may. */
  readonly orders: readonly Order[];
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

export function forecastTimeline({ game, sides, schedule }: Rules, plan: Plan): Timeline {
  const { side, situations, first, last, known } = plan;
  const hasSchedule = side.id === sides[0].id;
  const turns = situations.map((situation): TimelineTurn => {
    const { turn, maps } = situation;
    const listed = hasSchedule && !(turn === first && known.arrivalsOnMap);
    const orders = (listed ? ordersFor(game, schedule, turn, maps) : []).filter(
      ({ effect }) => effect !== 'ignored',
    );
    const anyPoints = orders.some(({ counters }) => counters.some(({ kind }) => kind === 'point'));
    const points = anyPoints ? scheduledPoints(game, schedule, turn, maps) : [];
    return { ...levelsOf(game, side, situation), orders, points };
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

/** The orders of a turn that have this effect, or will if the player so decides. */
export function ordersThatMay({ orders }: TimelineTurn, effect: Effect): Order[] {
  return orders.filter((order) =>
    [order, ...(order.question?.choices ?? [])].some((one) => one.effect === effect),
  );
}
