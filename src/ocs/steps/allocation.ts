// Where each repl point goes, when not every map set is on the table.
import { findBand } from '../../kernel/bands.ts';
import { FACES } from '../../kernel/dice.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { countedSets, setsInPlay, type Geography } from '../maps.ts';
import type { Situation } from '../situation.ts';
import type { AllocationRule, Step } from './step.ts';

/** The name of an allocation die's throw. */
export const ALLOCATION = 'allocation';

/** Counts by the id of their award. */
export type Points = Readonly<Record<string, number>>;

/** Where one point went. A loss that is not kept falls on maps that are not in play. */
export interface Allocated {
  readonly kind: string;
  readonly die: number;
  readonly to: string;
  readonly kept: boolean;
  /** The dice before `die` that named a set not in play, when the campaign rolls those again. */
  readonly rerolled?: readonly number[];
}

/** The ids of the map sets that can take repls. */
function receivingSets(game: Geography, { maps, options }: Situation): string[] {
  return (options.includes('partial-takes-repls') ? setsInPlay : countedSets)(game, maps).map(({ id }) => id);
}

export function isAlone(game: Geography, situation: Situation, set: string | undefined): boolean {
  const sets = receivingSets(game, situation);
  return sets.length === 1 && sets[0] === set;
}

/** The kind of each point that takes a die, in the table's order. None do when every set can take repls. */
export function pointsToAllocate(
  game: Geography,
  step: Step,
  situation: Situation,
  points: Points,
): string[] {
  if (!step.allocation || receivingSets(game, situation).length === game.mapSets.length) return [];
  const { options } = situation;
  return step.awards.flatMap(({ id, core }) => {
    const count = points[id] ?? 0;
    const takesDie =
      count < 0 ? options.includes('allocate-losses') : core || !options.includes('allocate-core-only');
    return takesDie ? Array.from({ length: Math.abs(count) }, () => id) : [];
  });
}

/** The map set that one allocation die names, and whether it can take the point. */
export function destination(
  game: Geography,
  { rows, focusWhenAlone }: AllocationRule,
  situation: Situation,
  die: number,
): { to: string; kept: boolean } {
  const named = findBand(rows, die).to;
  const focus = isAlone(game, situation, focusWhenAlone) ? focusWhenAlone : situation.focus;
  const to = named === 'focus' ? (focus ?? named) : named;
  return { to, kept: receivingSets(game, situation).includes(to) };
}

/** Sends each point where its die says. The throw's subject is the point's kind. */
export function* allocate(
  game: Geography,
  step: Step,
  situation: Situation,
  points: Points,
): Rolling<Allocated[]> {
  const rule = step.allocation;
  if (!rule) return [];
  const canKeep = FACES.some((die) => destination(game, rule, situation, die).kept);
  const allocation: Allocated[] = [];
  for (const kind of pointsToAllocate(game, step, situation, points)) {
    const again = canKeep && situation.options.includes('reroll-lost-repls') && (points[kind] ?? 0) > 0;
    const rerolled: number[] = [];
    for (;;) {
      const die = yield { name: ALLOCATION, subject: kind, count: 1 };
      const { to, kept } = destination(game, rule, situation, die);
      if (kept || !again) {
        allocation.push({ kind, die, to, kept, ...(rerolled.length > 0 && { rerolled }) });
        break;
      }
      rerolled.push(die);
    }
  }
  return allocation;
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
