// What lies ahead that no die decides: supply status, caps and the order of arrival.
import { sum } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import type { Order } from '../arrivals/order.ts';
import { ordersFor } from '../arrivals/orders.ts';
import { scheduledPoints, type ScheduledPoints } from '../arrivals/outlook.ts';
import type { Piece, Schedule, ScheduleEntry } from '../arrivals/schedule.ts';
import type { Turn } from '../calendar.ts';
import { capsFor, type Caps } from '../caps/caps.ts';
import type { Geography } from '../maps.ts';
import type { Rules } from '../rules.ts';
import type { Side } from '../side.ts';
import type { Situation } from '../situation.ts';
import { supplyStatus } from '../supply/supply.ts';
import { perPeriod, type Plan } from './plan.ts';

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
    // Most turns end here, as those of one period share their caps.
    if (now.caps === before.caps && now.status === before.status) return [];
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

/** The order of arrival without its units, which are most of the work of a turn's orders. */
const pointsOnly = memo((schedule: Schedule): Schedule => {
  const isPoint = ({ type }: Piece): boolean => schedule.types[type]?.kind === 'point';
  const turns: Record<Turn, ScheduleEntry[]> = {};
  Object.keys(schedule.turns).forEach((turn) =>
    schedule.turns[turn]?.forEach((entry) => {
      if (entry.counters.some(isPoint))
        (turns[turn] ??= []).push({ ...entry, counters: entry.counters.filter(isPoint) });
    }),
  );
  return { ...schedule, turns };
});

export function forecastTimeline(rules: Rules, plan: Plan): Timeline {
  const { game, sides } = rules;
  const { side, situations, last } = plan;
  const hasSchedule = side.id === sides[0].id;
  const schedule = pointsOnly(rules.schedule);
  const levelsOn = perPeriod(side, (situation) => levelsOf(game, side, situation));
  const timelineTurn = (situation: Situation): TimelineTurn => {
    const { turn, maps } = situation;
    const { focus, status, caps } = levelsOn(situation);
    const listed = turn <= last && turn in schedule.turns && isListed(rules, plan, turn);
    const known = turn === plan.first ? plan.known.points : undefined;
    const points = known ?? (listed ? scheduledPoints(game, schedule, turn, maps) : []);
    return { turn, focus, status, caps, points };
  };
  const turns = situations.map(timelineTurn);
  const steps = stepsOf(turns.concat(plan.later.map(timelineTurn)));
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
    const known = turn === plan.first ? plan.known.orders : undefined;
    const orders =
      known ?? (isListed(rules, plan, turn) ? ordersFor(rules.game, rules.schedule, turn, maps) : []);
    return { turn, orders: orders.filter(({ effect }) => effect !== 'ignored') };
  });
}
