// The key of every seeded roll of a campaign. A seed must give the same dice in every release, so no key changes.
import { rollDice, type Roll } from '../../kernel/dice.ts';
import { InputError } from '../../kernel/errors.ts';
import { hashOf } from '../../kernel/hash.ts';
import { isSameServer, type Server, type SignedRoll } from '../../kernel/signed-roll.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { ALLOCATION } from '../../ocs/steps/allocation.ts';
import type { Slot } from '../steps/slots.ts';
import type { Campaign, TurnRecord } from '../state.ts';
import { diceZone } from '../weather/weather.ts';

/** What a roll is for. `ordinal` counts the rolls of that purpose that stand this turn. */
export interface Purpose {
  readonly purpose: string;
  readonly side?: string;
  readonly zone?: string;
  readonly ordinal?: number;
  /** What is declared before witnessed dice are drawn. One signed roll gives every throw that declares the same. */
  readonly declared: object;
}

/** For the throw of this name, after `ordinal` others of it. */
export function stepPurpose(record: TurnRecord, slot: Slot, name: string, ordinal: number): Purpose {
  if (!slot.step) {
    const zone = diceZone(record, slot.zones[0] ?? '');
    return { zone, purpose: name, declared: { weather: zone } };
  }
  const { id, kind, side } = slot.step;
  const declared = { step: id, side, nth: slot.nth };
  if (name !== ALLOCATION) return { side, purpose: name, ordinal: slot.nth, declared };
  return { side, purpose: `${id === kind ? '' : `${id}-`}${name}-${slot.nth}`, ordinal, declared };
}

export const oneTimePurpose = (zone: string, rule: string): Purpose => ({
  zone,
  purpose: rule,
  declared: { rule, zone },
});

export const initiativePurpose = (side: string, round: number): Purpose => ({
  side,
  purpose: 'initiative',
  ordinal: round,
  declared: { initiative: true },
});

/** All that a chart's event holds before its dice are known. */
const DECLARED = ['chart', 'seat', 'ordinal', 'side', 'phase', 'place', 'title', 'inputs'];

export const chartDeclaration = (event: object): object =>
  Object.fromEntries(Object.entries(event).filter(([field]) => DECLARED.includes(field)));

/** The seat stands in the place of a side, so that two combats on two phones do not get the same dice. */
export const chartPurpose = (
  chart: string,
  label: string,
  ordinal: number,
  seat?: string,
  declared: object = {},
): Purpose => ({
  side: seat,
  purpose: `chart:${chart}:${label}`,
  ordinal,
  declared,
});

export const declarationHash = (turn: Turn, { declared }: Purpose): string => hashOf({ turn, ...declared });

/** A command wants witnessed dice. `withWitness` fetches them; where nothing does, the player reads this. */
export class NeedsWitness extends InputError {
  readonly hash: string;
  readonly server: Server;
  /** What the journal already has for this declaration. */
  readonly stored: readonly SignedRoll[];

  constructor(hash: string, server: Server, stored: readonly SignedRoll[]) {
    super(
      'needs-witness',
      "This campaign's dice come from its server, and this copy has no link to it. Join it by its link, or type your own dice, which are marked as not witnessed.",
    );
    this.hash = hash;
    this.server = server;
    this.stored = stored;
  }
}

/** For a look ahead, which must take no witnessed roll: its dice are the seed's, and mean nothing. */
export const rehearsal = (campaign: Campaign): Campaign =>
  campaign.witnessing ? { ...campaign, witnessing: undefined } : campaign;

function seedFor({ seed, witnessing, drawn, current }: Campaign, purpose: Purpose): string {
  if (!witnessing?.server) return seed;
  const hash = declarationHash(current.turn, purpose);
  const signed = drawn?.get(hash);
  if (signed !== undefined) return signed;
  const { server, accepted, rolls } = witnessing;
  const stored = rolls.filter(
    (roll) => roll.hash === hash && accepted.some((one) => isSameServer(one, roll)),
  );
  throw new NeedsWitness(hash, server, stored);
}

export function diceFrom(
  seed: string,
  turn: Turn,
  { side = '', zone = '', purpose, ordinal = 0 }: Purpose,
  count: number,
  die?: readonly number[],
): Roll {
  return rollDice(seed, [turn, side, zone, purpose, ordinal], count, die);
}

/** Rolls for the open turn. Undo and roll again gives the same dice, and the order of steps changes nothing. */
export function rollFor(campaign: Campaign, purpose: Purpose, count: number, die?: readonly number[]): Roll {
  return diceFrom(seedFor(campaign, purpose), campaign.current.turn, purpose, count, die);
}
