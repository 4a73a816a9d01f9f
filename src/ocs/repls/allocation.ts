import { findBand } from '../../kernel/bands.ts';
import { typedTotal } from '../../kernel/dice.ts';
import type { Geography } from '../maps.ts';
import type { Situation } from '../situation.ts';
import { isAlone, receivingSets, type Points, type ReplSide } from './repls.ts';

/** Where one point went. A loss that is not kept falls on maps that are not in play. */
export interface Allocated {
  readonly kind: string;
  readonly die: number;
  readonly to: string;
  readonly kept: boolean;
  /** The dice before `die` that named a set not in play, when the campaign rolls those again. */
  readonly rerolled?: readonly number[];
}

/** The kind of each point that takes a die, in the table's order. None do when every set can take repls. */
export function pointsToAllocate(
  game: Geography,
  side: ReplSide,
  situation: Situation,
  points: Points,
): string[] {
  if (receivingSets(game, situation).length === game.mapSets.length) return [];
  const { options } = situation;
  return side.repls.columns.flatMap(({ id, core }) => {
    const count = points[id] ?? 0;
    const takesDie =
      count < 0 ? options.includes('allocate-losses') : core || !options.includes('allocate-core-only');
    return takesDie ? Array.from({ length: Math.abs(count) }, () => id) : [];
  });
}

/** The map set that one allocation die names, and whether it can take the point. */
export function destination(
  game: Geography,
  side: ReplSide,
  situation: Situation,
  die: number,
): { to: string; kept: boolean } {
  typedTotal(die, 1);
  const { allocation, focusWhenAlone } = side.repls;
  const named = findBand(allocation, die).to;
  const focus =
    focusWhenAlone !== undefined && isAlone(game, situation, focusWhenAlone)
      ? focusWhenAlone
      : situation.focus;
  const to = named === 'focus' ? focus : named;
  return { to, kept: receivingSets(game, situation).includes(to) };
}

export interface Allocation {
  readonly allocation: readonly Allocated[];
  /** How many of the dice were used. */
  readonly used: number;
  /** The points still without a die, when the dice ran out. */
  readonly waiting: readonly string[];
}

/** Sends each point where its die says. `dieAt` gives the dice in order, and nothing once they run out. */
export function allocate(
  game: Geography,
  side: ReplSide,
  situation: Situation,
  points: Points,
  dieAt: (index: number) => number | undefined,
): Allocation {
  const kinds = pointsToAllocate(game, side, situation, points);
  const allocation: Allocated[] = [];
  let used = 0;
  let rerolled: number[] = [];
  for (let kind = kinds[0]; kind !== undefined; kind = kinds[allocation.length]) {
    const die = dieAt(used);
    if (die === undefined) break;
    used++;
    const { to, kept } = destination(game, side, situation, die);
    if (!kept && situation.options.includes('reroll-lost-repls') && (points[kind] ?? 0) > 0) {
      rerolled.push(die);
    } else {
      allocation.push({ kind, die, to, kept, ...(rerolled.length > 0 && { rerolled }) });
      rerolled = [];
    }
  }
  return { allocation, used, waiting: kinds.slice(allocation.length) };
}

/** The points that reach the table: those rolled, less those that a die sent elsewhere. */
export function keptPoints(points: Points, allocation: readonly Allocated[]): Points {
  return Object.fromEntries(
    Object.entries(points).map(([id, count]) => {
      const gone = allocation.filter(({ kind, kept }) => kind === id && !kept).length;
      return [id, count < 0 ? count + gone : count - gone];
    }),
  );
}
