import { rollDice, type Roll } from '../kernel/dice.ts';
import type { Campaign } from './state.ts';

/** What a roll is for. `ordinal` counts the rolls of that purpose that stand this turn. */
export interface Purpose {
  readonly purpose: string;
  readonly side?: string;
  readonly zone?: string;
  readonly ordinal?: number;
}

/** Rolls for the open turn. Undo and roll again gives the same dice, and the order of steps changes nothing. */
export function rollFor(
  campaign: Campaign,
  { side = '', zone = '', purpose, ordinal = 0 }: Purpose,
  count: number,
): Roll {
  return rollDice(campaign.seed, [campaign.current.turn, side, zone, purpose, ordinal], count);
}
