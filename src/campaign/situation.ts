// Changes to what the player has told us: the maps, the options and each side's facts.
import { InputError } from '../kernel/errors.ts';
import { sameJson } from '../kernel/hash.ts';
import { unique } from '../kernel/lists.ts';
import { checkTurn, turnText, type Turn } from '../ocs/calendar.ts';
import { checkMaps } from '../ocs/maps.ts';
import type { Side } from '../ocs/side.ts';
import type { SideFacts } from '../ocs/situation.ts';
import type { EventOf } from './events.ts';
import { checkWhole } from './fields.ts';
import { factsOf, onTurn, type CampaignCommand, type Settings } from './state.ts';

export const MAX_STANDING = 99;

export function checkSides(sides: readonly string[]): readonly string[] {
  if (sides.length === 0) throw new InputError('no-sides', 'Keep at least one side.');
  return sides;
}

type Figures = Readonly<Record<string, number>>;

/** The figures that differ, with `null` for one that has gone; nothing if none do. */
function figuresChange(before: Figures = {}, after: Figures = {}): Record<string, number | null> | undefined {
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return keys.length === 0 ? undefined : Object.fromEntries(keys.map((key) => [key, after[key] ?? null]));
}

/** The event that turns one set of facts into another; none if they are the same. */
export function factsChange(turn: Turn, side: Side, before: SideFacts, after: SideFacts): EventOf<'facts'>[] {
  if (after.status !== undefined) checkWhole(after.status, 'A supply status', 0, MAX_STANDING);
  for (const cap of Object.values(after.rail)) checkWhole(cap, 'A rail cap', 0, MAX_STANDING);
  const facts = unique([...before.facts, ...after.facts]).filter(
    (id) => before.facts.includes(id) !== after.facts.includes(id),
  );
  for (const shift of Object.values(after.shifts ?? {}))
    checkWhole(shift, 'A shift', -MAX_STANDING, MAX_STANDING);
  const rail = figuresChange(before.rail, after.rail);
  const shifts = figuresChange(before.shifts, after.shifts);
  const change = {
    ...(before.focus !== after.focus && { focus: after.focus ?? null }),
    ...(facts.length > 0 && { facts: Object.fromEntries(facts.map((id) => [id, after.facts.includes(id)])) }),
    ...(before.status !== after.status && { status: after.status ?? null }),
    ...(rail && { rail }),
    ...(shifts && { shifts }),
  };
  return Object.keys(change).length === 0 ? [] : [{ type: 'facts', turn, side: side.id, ...change }];
}

/** Changes one side's facts from this turn on. */
export function changeFacts(
  turn: Turn,
  side: Side,
  change: (before: SideFacts) => SideFacts,
): CampaignCommand {
  return onTurn(turn, ({ current }) =>
    factsChange(turn, side, factsOf(current, side), change(factsOf(current, side))),
  );
}

/** Changes settings from this turn on. A later last turn also lets a finished campaign go on. */
export function changeSettings(change: Partial<Omit<Settings, 'scenario'>>): CampaignCommand {
  return ({ game, current }) => {
    if (change.maps) checkMaps(game, change.maps);
    if (change.sides) checkSides(change.sides);
    if (change.last !== undefined && checkTurn(game, change.last) < current.turn) {
      throw new InputError(
        'bad-range',
        `The last turn cannot be before this one, ${turnText(current.turn)}.`,
      );
    }
    const changed = Object.entries(change).filter(
      ([key, value]) => !sameJson(value, current.settings[key as keyof Settings]),
    );
    // Without `sides`, `extras` would name the sides too.
    const sides = changed.some(([key]) => key === 'extras') && { sides: current.settings.sides };
    return changed.length === 0
      ? []
      : [{ type: 'settings', turn: current.turn, ...sides, ...Object.fromEntries(changed) }];
  };
}
