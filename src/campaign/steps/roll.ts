// Rolling an admin step, with the app's dice or the player's.
import type { Roll } from '../../kernel/dice.ts';
import { InputError } from '../../kernel/errors.ts';
import {
  playNamed,
  type NamedDice,
  type Procedure,
  type Throw,
  type Thrown,
} from '../../kernel/procedure.ts';
import { plural } from '../../kernel/text.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { ALLOCATION } from '../../ocs/steps/allocation.ts';
import { rollStep, type Outcome } from '../../ocs/steps/outcome.ts';
import { sideOf } from '../../ocs/steps/step.ts';
import { rollWeather } from '../../ocs/weather/roll.ts';
import { isWeatherByHand } from '../../ocs/weather/weather.ts';
import { rehearsal, rollFor, stepPurpose } from '../dice/keys.ts';
import type { TableEvent } from '../events.ts';
import { awaitsWeather, canRoll, openSlots, resultOf, slotKeys } from './slots.ts';
import type { Slot, StepEvent, TableSlot } from './slots.ts';
import { onTurn, situationOf, type Campaign, type CampaignCommand, type TurnRecord } from '../state.ts';
import { sharedWeather, skyOf } from '../weather/weather.ts';

const some = (roll: Roll | null): Roll[] => (roll ? [roll] : []);

/** An event's dice, under the names of the throws. */
export function diceOf(event: StepEvent): NamedDice {
  if (event.type === 'weather') return { ground: some(event.groundRoll), flight: some(event.flightRoll) };
  return { [event.step]: some(event.roll), [ALLOCATION]: event.dice };
}

/** The dice that an event threw itself: a reworked table roll, only those that it lacked. */
export function thrownBy(event: StepEvent): Roll[] {
  const all = Object.values(diceOf(event)).flat();
  const { fresh = 0 } = event;
  return event.how === 'rolled' || (fresh > 0 && event.type === 'weather')
    ? all
    : all.slice(all.length - fresh);
}

export function tableEvent({ turn }: TurnRecord, { step, nth }: TableSlot, outcome: Outcome): TableEvent {
  const { kind: type, id, side } = step;
  return {
    type,
    turn,
    ...(side && { side }),
    step: id,
    nth,
    how: 'rolled',
    roll: null,
    ...outcome,
    dice: [],
  };
}

/** Plays a slot on the `given` dice, and on the campaign's where those run out. */
export function worked(
  campaign: Campaign,
  record: TurnRecord,
  slot: Slot,
  given: NamedDice,
): { event: StepEvent; throws: Thrown[] } {
  const { game, turn } = record;
  const play = <T>(procedure: Procedure<T>): ReturnType<typeof playNamed<T>> =>
    playNamed(procedure, given, (wanted, ordinal) =>
      rollFor(
        { ...campaign, current: record },
        stepPurpose(record, slot, wanted.name, ordinal),
        wanted.count,
        wanted.die,
      ),
    );
  if (!slot.step) {
    const { result, throws, dice } = play(() =>
      rollWeather(game, skyOf(campaign, record, slot.zones[0] ?? '')),
    );
    const rolls = { groundRoll: dice['ground']?.[0] ?? null, flightRoll: dice['flight']?.[0] ?? null };
    return {
      event: { type: 'weather', turn, zones: slot.zones, how: 'rolled', ...rolls, ...result },
      throws,
    };
  }
  const { step } = slot;
  const { result, throws, dice } = play(() => rollStep(game, step, situationOf(record, sideOf(game, step))));
  const allocation =
    [dice, given].map((named) => named[ALLOCATION] ?? []).sort((a, b) => b.length - a.length)[0] ?? [];
  return {
    event: { ...tableEvent(record, slot, result), roll: dice[step.id]?.[0] ?? null, dice: allocation },
    throws,
  };
}

/** The `given` dice, and those of the other zones where one roll serves them all. */
function withShared(record: TurnRecord, slot: Slot, given: NamedDice): NamedDice {
  const shared = slot.step ? undefined : sharedWeather(record, slot.zones[0] ?? '');
  const thrown = [shared ? diceOf(shared) : {}, given].flatMap((dice) => Object.entries(dice));
  return Object.fromEntries(thrown.filter(([, rolls]) => rolls.length > 0));
}

/** The throw that a slot wants after the `given` dice; nothing once it has all that it needs. */
export function nextThrow(campaign: Campaign, slot: Slot, given: NamedDice): Throw | undefined {
  const known = withShared(campaign.current, slot, given);
  const { throws } = worked(rehearsal(campaign), campaign.current, slot, known);
  const next = throws.find(({ name, roll }) => !known[name]?.includes(roll));
  if (!next) return undefined;
  const { roll, die, ...purpose } = next;
  return die ? { ...purpose, count: 1, die } : { ...purpose, count: roll.faces.length };
}

function rolled(campaign: Campaign, record: TurnRecord, slot: Slot, typed: NamedDice): StepEvent {
  const { event, throws } = worked(campaign, record, slot, withShared(record, slot, typed));
  const used = throws.filter(({ name }) => name === ALLOCATION).length;
  if (event.type === 'weather' || event.dice.length === used) return event;
  const takes = plural(used, 'allocation die', 'allocation dice');
  throw new InputError('bad-roll', `This repl roll takes ${takes}, but ${event.dice.length} were given.`);
}

/**
 * Rolls, in order, each open slot that has a table and for which `diceFor` answers: with the player's real dice,
 * or with none to have the app roll. A result that calls for another roll is followed by it, if that is wanted too.
 */
export function rollSlots(turn: Turn, diceFor: (slot: Slot) => NamedDice | undefined): CampaignCommand {
  return onTurn(turn, (campaign) => {
    let record = campaign.current;
    for (;;) {
      const now = record;
      const slot = openSlots(campaign, now).find((open) => canRoll(now, open) && diceFor(open));
      if (!slot) return now.events.slice(campaign.current.events.length);
      record = { ...now, events: [...now.events, rolled(campaign, now, slot, diceFor(slot) ?? {})] };
    }
  });
}

export const isSameSlot = (a: Slot, b: Slot): boolean =>
  slotKeys(a)[0] === slotKeys(b)[0] && (!a.step || !b.step || a.nth === b.nth);

/** Rolls one slot, after the weather if it needs that. Repeating it does nothing. */
export function rollSlot(turn: Turn, slot: Slot, typed: NamedDice = {}): CampaignCommand {
  return (campaign, replay) => {
    const { game, current } = campaign;
    const first = awaitsWeather(current, slot) && !resultOf(current, slot);
    if (first && isWeatherByHand(game.weather)) {
      throw new InputError('needs-weather', 'The weather shifts this roll, so enter the weather first.');
    }
    return rollSlots(turn, (open) => (isSameSlot(open, slot) ? typed : first && !open.step ? {} : undefined))(
      campaign,
      replay,
    );
  };
}

/** Rolls whatever is left of the turn, as one tap. */
export const rollTheRest = (turn: Turn): CampaignCommand => rollSlots(turn, () => ({}));
