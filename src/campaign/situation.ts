// Changes to what the player has told us: the maps, the options and each side's facts.
import { InputError } from '../kernel/errors.ts';
import { sameJson } from '../kernel/hash.ts';
import { unique } from '../kernel/lists.ts';
import { checkTurn, turnText, type Turn } from '../ocs/calendar.ts';
import { checkMaps } from '../ocs/maps.ts';
import type { Side } from '../ocs/side.ts';
import type { EventOf } from './events.ts';
import { checkWhole } from './fields.ts';
import { factsOf, onTurn, type CampaignCommand, type Settings, type SideFacts } from './state.ts';

export const MAX_STANDING = 99;

/** The event that turns one set of facts into another; none if they are the same. */
export function factsChange(turn: Turn, side: Side, before: SideFacts, after: SideFacts): EventOf<'facts'>[] {
  if (after.status !== undefined) checkWhole(after.status, 'A supply status', 0, MAX_STANDING);
  for (const cap of Object.values(after.rail)) checkWhole(cap, 'A rail cap', 0, MAX_STANDING);
  const facts = unique([...before.facts, ...after.facts]).filter(
    (id) => before.facts.includes(id) !== after.facts.includes(id),
  );
  const rail = Object.keys({ ...before.rail, ...after.rail }).filter(
    (set) => before.rail[set] !== after.rail[set],
  );
  const change = {
    ...(before.focus !== after.focus && { focus: after.focus ?? null }),
    ...(facts.length > 0 && { facts: Object.fromEntries(facts.map((id) => [id, after.facts.includes(id)])) }),
    ...(before.status !== after.status && { status: after.status ?? null }),
    ...(rail.length > 0 && { rail: Object.fromEntries(rail.map((set) => [set, after.rail[set] ?? null])) }),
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
export function changeSettings(change: Partial<Settings>): CampaignCommand {
  return ({ rules, current }) => {
    if (change.maps) checkMaps(rules.game, change.maps);
    if (change.last !== undefined && checkTurn(rules.game, change.last) < current.turn) {
      throw new InputError(
        'bad-range',
        `The last turn cannot be before this one, ${turnText(current.turn)}.`,
      );
    }
    const changed = Object.entries(change).filter(
      ([key, value]) => !sameJson(value, current.settings[key as keyof Settings]),
    );
    return changed.length === 0
      ? []
      : [{ type: 'settings', turn: current.turn, ...Object.fromEntries(changed) }];
  };
}
