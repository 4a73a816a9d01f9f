import type { Roll } from '../kernel/dice.ts';
import { InputError } from '../kernel/errors.ts';
import { sameJson } from '../kernel/hash.ts';
import { range } from '../kernel/lists.ts';
import { plural } from '../kernel/text.ts';
import type { Turn } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';
import { allocate, keptPoints } from '../ocs/repls/allocation.ts';
import { replPoints, replRollCount, type Points } from '../ocs/repls/repls.ts';
import type { Side } from '../ocs/side.ts';
import { rollFor } from './dice.ts';
import type { EventOf } from './events.ts';
import { checkWhole } from './fields.ts';
import {
  eventsOf,
  onTurn,
  situationOf,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from './state.ts';

export const MAX_POINTS = 99;

export function replsOf(record: TurnRecord, side: Side, nth: number): EventOf<'repls'> | undefined {
  return eventsOf(record, 'repls').findLast((event) => event.side === side.id && event.nth === nth);
}

/** The side's repl results of this turn so far. No side rolls more than twice. */
export function replResults(record: TurnRecord, side: Side): EventOf<'repls'>[] {
  return [0, 1].flatMap((nth) => replsOf(record, side, nth) ?? []);
}

/** The side's repl rolls of this turn, by `nth`: those that are due, and any that were made before a fact changed. */
export function replRolls(game: Game, record: TurnRecord, side: Side): number[] {
  const made = eventsOf(record, 'repls').filter((event) => event.side === side.id);
  return range(
    0,
    Math.max(
      replRollCount(game, side, situationOf(record, side)) - 1,
      ...made.map(({ nth }) => Math.min(nth, 1)),
    ),
  );
}

function worked(
  campaign: Campaign,
  side: Side,
  nth: number,
  roll: Roll,
  given: readonly Roll[],
): EventOf<'repls'> {
  const { rules, current } = campaign;
  const situation = situationOf(current, side);
  const result = replPoints(rules.game, side, situation, roll.total);
  const dice = [...given];
  const { allocation } = allocate(rules.game, side, situation, result.points, (i) => {
    dice[i] ??= rollFor(campaign, { side: side.id, purpose: `allocation-${nth}`, ordinal: i }, 1);
    return dice[i].total;
  });
  return {
    type: 'repls',
    turn: current.turn,
    side: side.id,
    nth,
    how: 'rolled',
    roll,
    ...result,
    dice,
    allocation,
  };
}

/**
 * What the same dice give on the open turn as things stand now, if that is not what was recorded. Further
 * allocation dice are those in `more`, and then the app's.
 */
export function reworkedRepls(
  campaign: Campaign,
  side: Side,
  nth: number,
  more: readonly Roll[] = [],
): EventOf<'repls'> | undefined {
  const recorded = replsOf(campaign.current, side, nth);
  if (!recorded?.roll || recorded.how === 'overruled') return undefined;
  const before = { ...recorded };
  delete before.fresh;
  const due = nth < replRollCount(campaign.rules.game, side, situationOf(campaign.current, side));
  const now = due
    ? worked(campaign, side, nth, recorded.roll, [...before.dice, ...more])
    : { ...before, modifiers: [], modifiedRoll: null, points: {}, spared: 0, allocation: [] };
  if (sameJson({ ...now, how: before.how }, before)) return undefined;
  const fresh = now.dice.length - before.dice.length;
  return { ...now, how: 'reworked', ...(fresh > 0 && { fresh }) };
}

/** The allocation dice that a reworked result threw itself. */
export const freshDice = ({ dice, fresh = 0 }: EventOf<'repls'>): readonly Roll[] =>
  dice.slice(dice.length - fresh);

/** Real dice. The app rolls whatever is left out. */
export interface ReplDice {
  readonly roll?: Roll;
  readonly allocation?: readonly Roll[];
}

export function rollRepls(turn: Turn, side: Side, nth: number, typed: ReplDice = {}): CampaignCommand {
  return onTurn(turn, (campaign) => {
    const { rules, current } = campaign;
    if (replsOf(current, side, nth) || !replRolls(rules.game, current, side).includes(nth)) return [];
    const roll = typed.roll ?? rollFor(campaign, { side: side.id, purpose: 'repls', ordinal: nth }, 2);
    const event = worked(campaign, side, nth, roll, typed.allocation ?? []);
    const used = event.allocation.flatMap(({ die, rerolled = [] }) => [...rerolled, die]).length;
    if (event.dice.length === used) return [event];
    const takes = plural(used, 'allocation die', 'allocation dice');
    throw new InputError('bad-roll', `This repl roll takes ${takes}, but ${event.dice.length} were given.`);
  });
}

export function reworkRepls(
  turn: Turn,
  side: Side,
  nth: number,
  more: readonly Roll[] = [],
): CampaignCommand {
  return onTurn(turn, (campaign) => [reworkedRepls(campaign, side, nth, more) ?? []].flat());
}

/** Sets by hand the points that reach the table. */
export function overruleRepls(turn: Turn, side: Side, nth: number, wanted: Points): CampaignCommand {
  return onTurn(turn, ({ current }) => {
    const points = Object.fromEntries(
      side.repls.columns.map(({ id, name }) => [
        id,
        checkWhole(wanted[id] ?? 0, name, -MAX_POINTS, MAX_POINTS),
      ]),
    );
    const before = replsOf(current, side, nth);
    if (before && sameJson(keptPoints(before.points, before.allocation), points)) return [];
    const unrolled = { roll: null, modifiers: [], modifiedRoll: null, spared: 0, dice: [], allocation: [] };
    return [{ type: 'repls', turn, side: side.id, nth, how: 'overruled', points, ...unrolled }];
  });
}
