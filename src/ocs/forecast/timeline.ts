// What lies ahead that no die decides: supply status, caps and the order of arrival.
import { sum } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import { onlyPieces } from '../arrivals/only-pieces.ts';
import type { Order } from '../arrivals/order.ts';
import { ordersFor } from '../arrivals/orders.ts';
import { scheduledPoints, type ScheduledPoints } from '../arrivals/outlook.ts';
import type { Schedule } from '../arrivals/schedule.ts';
import type { Turn } from '../calendar.ts';
import { capsFor, type Caps } from '../caps/caps.ts';
import type { Game } from '../game.ts';
import type { Situation } from '../situation.ts';
import { unrolled } from '../steps/outcome.ts';
import { plannedSteps, type Plan } from './plan.ts';

export interface Levels {
  readonly turn: Turn;
  readonly focus?: string;
  /** Before the weather shifts it. `null` where the supply roll has none. */
  readonly status: number | null;
  readonly caps: Caps;
}

export function levelsOf(game: Game, plan: Plan, situation: Situation): Levels {
  const { turn, focus } = situation;
  const [supply] = plannedSteps(plan, 'supply');
  const status = supply ? unrolled(game, supply, situation).status : null;
  return { turn, focus, status, caps: capsFor(game, plan.side, situation) };
}

export interface Change {
  readonly from: number;
  readonly to: number;
}

/** A turn on which the supply status or a rail cap is not what it was the turn before. */
export interface LevelChange {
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

function changesOf(levels: readonly Levels[]): LevelChange[] {
  return levels.flatMap((now, after) => {
    const before = levels[after - 1] ?? now;
    const status = { from: before.status ?? 0, to: now.status ?? 0 };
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
  readonly changes: readonly LevelChange[];
  /** The next drop, even if it comes after the plan's last turn. */
  readonly nextFall?: LevelChange;
  /** Whether we have this side's order of arrival. */
  readonly hasSchedule: boolean;
}

/** Whether the order of arrival has anything for the plan's side to do on a turn. */
const isListed = ({ first, known }: Plan, turn: Turn): boolean => !(turn === first && known.arrivalsOnMap);

/** The order of arrival without its units, which are most of the work of a turn's orders. */
const pointsOnly = memo((schedule: Schedule) =>
  onlyPieces(schedule, ({ type }) => schedule.types[type]?.kind === 'point'),
);

export function forecastTimeline(game: Game, plan: Plan): Timeline {
  const { side, situations, later, first, last, known } = plan;
  const schedule = side.schedule && pointsOnly(side.schedule);
  const turns = situations.map((situation): TimelineTurn => {
    const { turn, maps } = situation;
    const listed = schedule && turn in schedule.turns && isListed(plan, turn);
    const settled = turn === first ? known.points : undefined;
    const points = settled ?? (listed ? scheduledPoints(game, schedule, turn, maps) : []);
    return { ...levelsOf(game, plan, situation), points };
  });
  const changes = changesOf([...turns, ...later.map((situation) => levelsOf(game, plan, situation))]);
  return {
    turns,
    changes: changes.filter(({ turn }) => turn <= last),
    nextFall: changes.find(({ falls }) => falls),
    hasSchedule: schedule !== undefined,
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
export function ordersAhead(game: Game, plan: Plan): TurnOrders[] {
  const { schedule } = plan.side;
  return plan.situations.map(({ turn, maps }) => {
    const known = turn === plan.first ? plan.known.orders : undefined;
    const orders = known ?? (schedule && isListed(plan, turn) ? ordersFor(game, schedule, turn, maps) : []);
    return { turn, orders: orders.filter(({ effect }) => effect !== 'ignored') };
  });
}
