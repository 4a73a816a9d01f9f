// The key of every seeded roll of a campaign. A seed must give the same dice in every release, so no key changes.
import { rollDice, type Roll } from '../kernel/dice.ts';
import { ALLOCATION } from '../ocs/steps/allocation.ts';
import type { Slot } from './slots.ts';
import type { Campaign, TurnRecord } from './state.ts';
import { diceZone } from './weather.ts';

/** What a roll is for. `ordinal` counts the rolls of that purpose that stand this turn. */
export interface Purpose {
  readonly purpose: string;
  readonly side?: string;
  readonly zone?: string;
  readonly ordinal?: number;
}

/** For the throw of this name, after `ordinal` others of it. */
export function stepPurpose(record: TurnRecord, slot: Slot, name: string, ordinal: number): Purpose {
  if (!slot.step) return { zone: diceZone(record, slot.zones[0] ?? ''), purpose: name };
  const { id, kind, side } = slot.step;
  if (name !== ALLOCATION) return { side, purpose: name, ordinal: slot.nth };
  return { side, purpose: `${id === kind ? '' : `${id}-`}${name}-${slot.nth}`, ordinal };
}

export const oneTimePurpose = (zone: string, rule: string): Purpose => ({ zone, purpose: rule });

export const initiativePurpose = (side: string, round: number): Purpose => ({
  side,
  purpose: 'initiative',
  ordinal: round,
});

/** The seat stands in the place of a side, so that two combats on two phones do not get the same dice. */
export const chartPurpose = (chart: string, label: string, ordinal: number, seat?: string): Purpose => ({
  side: seat,
  purpose: `chart:${chart}:${label}`,
  ordinal,
});

/** Rolls for the open turn. Undo and roll again gives the same dice, and the order of steps changes nothing. */
export function rollFor(
  campaign: Campaign,
  { side = '', zone = '', purpose, ordinal = 0 }: Purpose,
  count: number,
  die?: readonly number[],
): Roll {
  return rollDice(campaign.seed, [campaign.current.turn, side, zone, purpose, ordinal], count, die);
}
