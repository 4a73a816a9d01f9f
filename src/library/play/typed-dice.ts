// The player's own dice for one turn, each handed to the roll that waits for it. Any other is refused.
import {
  awaitsWeather,
  isSlotByHand,
  openSlots,
  resultOf,
  type Slot,
  type WeatherSlot,
} from '../../campaign/steps/slots.ts';
import { situationOf, type Campaign } from '../../campaign/state.ts';
import { isSameSlot } from '../../campaign/steps/roll.ts';
import { skyOf } from '../../campaign/weather/weather.ts';
import { InputError } from '../../kernel/errors.ts';
import type { NamedDice } from '../../kernel/procedure.ts';
import { plural } from '../../kernel/text.ts';
import { turnText } from '../../ocs/calendar.ts';
import type { Side } from '../../ocs/side.ts';
import { ALLOCATION } from '../../ocs/steps/allocation.ts';
import { lacksMaps, stepFor } from '../../ocs/steps/step.ts';
import { isWeatherByHand, type Part } from '../../ocs/weather/weather.ts';
import type { Dice, PlayInput } from '../inputs.ts';
import { readAllocation, readDice } from '../read-input.ts';
import { weatherHand } from '../weather.ts';

export const WEATHER_FIELDS = { ground: 'weatherRoll', flight: 'flightRoll' } as const;

type Typed = readonly [slot: Slot, dice: NamedDice];

function refuse({ current }: Campaign, cause: string): never {
  throw new InputError('bad-roll', `On ${turnText(current.turn)} ${cause}. Nothing was changed.`);
}

/** Hands the numbers that came in these `fields` to the `open` zones, in order. */
export function weatherDice(
  campaign: Campaign,
  open: readonly WeatherSlot[],
  totals: Readonly<Partial<Record<Part, readonly number[]>>>,
  fields: Readonly<Record<Part, string>>,
): Typed[] {
  const { game, current } = campaign;
  const skies = open.map(({ zones }) => skyOf(campaign, current, zones[0] ?? ''));
  const read = (part: Part): NamedDice[string][] => {
    const field = fields[part];
    const numbers = totals[part] ?? [];
    const hands = skies.map((sky) => weatherHand(game, sky, part));
    // With one zone to roll for, several numbers can only be the faces of its one throw.
    const asFaces = hands.length === 1 && hands[0] && (hands[0].count > 1 || hands[0].die?.[0] === 11);
    const throws: readonly Dice[] = asFaces && numbers.length > 1 ? [numbers] : numbers;
    if (throws.length > open.length) {
      refuse(campaign, `the weather needs ${plural(open.length, 'more roll')}, not ${throws.length}`);
    }
    return hands.map((hand, i) => readDice(field, throws[i], hand));
  };
  const [grounds, flights] = [read('ground'), read('flight')];
  return open.map((slot, i) => {
    const named = Object.entries({ ground: grounds[i] ?? [], flight: flights[i] ?? [] });
    return [slot, Object.fromEntries(named.filter(([, rolls]) => rolls.length > 0))];
  });
}

function tableDice(campaign: Campaign, side: Side, kind: 'supply' | 'repls', input: PlayInput): Typed[] {
  const { game, current } = campaign;
  const field = kind === 'supply' ? 'roll' : 'replRoll';
  const allocation = kind === 'repls' ? readAllocation(input.allocation) : [];
  if (input[field] === undefined && allocation.length === 0) return [];
  const step = stepFor(side, kind, input.for);
  const slot = { step, nth: 0 };
  const roll = readDice(field, input[field], step.dice);
  const [settled, none] =
    kind === 'supply'
      ? ['supply is already settled, so leave its roll out', 'there is no supply roll']
      : ['repls are already settled, so leave their dice out', 'there is no repl roll'];
  if (resultOf(current, slot)) refuse(campaign, settled);
  if (lacksMaps(game, step, situationOf(current, side)))
    refuse(campaign, `${none}, as no map set is counted`);
  if (isSlotByHand(game, slot) || (awaitsWeather(current, slot) && isWeatherByHand(game.weather))) {
    refuse(campaign, `${none}, as we lack a table for it; enter the result in the app`);
  }
  if (!step.dice || !openSlots(campaign).some((open) => isSameSlot(open, slot))) refuse(campaign, none);
  return [[slot, { [step.id]: roll, [ALLOCATION]: allocation }]];
}

/** The dice that the input has for a slot of the open turn. */
export function typedDice(campaign: Campaign, side: Side, input: PlayInput): (slot: Slot) => NamedDice {
  const open = openSlots(campaign).flatMap((slot) =>
    slot.step || isSlotByHand(campaign.game, slot) ? [] : slot,
  );
  const typed = [
    ...weatherDice(campaign, open, { ground: input.weatherRoll, flight: input.flightRoll }, WEATHER_FIELDS),
    ...tableDice(campaign, side, 'supply', input),
    ...tableDice(campaign, side, 'repls', input),
  ];
  return (wanted) => typed.find(([slot]) => isSameSlot(slot, wanted))?.[1] ?? {};
}
