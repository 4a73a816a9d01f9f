// What can be done with any admin step: roll it, take typed dice, work it out again, or overrule it.
import type { Roll } from '../kernel/dice.ts';
import { InputError } from '../kernel/errors.ts';
import { sameJson } from '../kernel/hash.ts';
import { playNamed, type NamedDice, type Procedure, type Throw, type Thrown } from '../kernel/procedure.ts';
import { plural } from '../kernel/text.ts';
import type { Turn } from '../ocs/calendar.ts';
import { ALLOCATION, keptPoints, type Points } from '../ocs/steps/allocation.ts';
import { awarded, rollStep, unrolled, type Outcome } from '../ocs/steps/outcome.ts';
import { sideOf } from '../ocs/steps/step.ts';
import { rollWeather } from '../ocs/weather/roll.ts';
import { isWeatherByHand } from '../ocs/weather/weather.ts';
import { rehearsal, rollFor, stepPurpose } from './dice.ts';
import type { TableEvent } from './events.ts';
import { checkAmount, checkWhole } from './fields.ts';
import { awaitsWeather, canRoll, openSlots, resultOf, rollsDue, slotKeys } from './slots.ts';
import type { Slot, StepEvent, TableSlot } from './slots.ts';
import { onTurn, situationOf, type Campaign, type CampaignCommand, type TurnRecord } from './state.ts';
import { sharedWeather, skyOf } from './weather.ts';

export const MAX_SP = 999;
export const MAX_POINTS = 99;
const MAX_RESULT_LENGTH = 200;

const some = (roll: Roll | null): Roll[] => (roll ? [roll] : []);

/** An event's dice, under the names of the throws. */
export function diceOf(event: StepEvent): NamedDice {
  if (event.type === 'weather') return { ground: some(event.groundRoll), flight: some(event.flightRoll) };
  return { [event.step]: some(event.roll), [ALLOCATION]: event.dice };
}

function tableEvent({ turn }: TurnRecord, { step, nth }: TableSlot, outcome: Outcome): TableEvent {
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
function worked(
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

/** What a result says, without how it came about. */
function essence(event: StepEvent): unknown {
  if (event.type === 'weather') return [event.ground, event.flight];
  const { status, terms, modifiers, points, spared, allocation, sp, text, final } = event;
  return { status, terms, modifiers, points, spared, allocation, sp, text, final };
}

/** The result of a roll that is not called for after all. */
function emptied(record: TurnRecord, { step }: TableSlot, before: TableEvent): TableEvent {
  const { type, turn, side, nth, how, roll, dice } = before;
  const nothing = {
    ...unrolled(record.game, step, situationOf(record, sideOf(record.game, step))),
    ...awarded(step, {}),
  };
  return { type, turn, ...(side && { side }), step: step.id, nth, how, roll, ...nothing, dice };
}

const diceCount = (event: StepEvent): number => Object.values(diceOf(event)).flat().length;

/**
 * What the same dice give as things stand now, if that is not what was recorded. Further dice that it needs are
 * those in `more`, and then those of `roller`: a look ahead takes no witnessed ones.
 */
export function reworked(
  campaign: Campaign,
  record: TurnRecord,
  slot: Slot,
  more: NamedDice = {},
  roller = rehearsal(campaign),
): StepEvent | undefined {
  const before = resultOf(record, slot);
  if (!before || before.how === 'overruled' || !canRoll(record, slot)) return undefined;
  const given = Object.entries(diceOf(before)).map(
    ([name, rolls]) => [name, [...rolls, ...(more[name] ?? [])]] as const,
  );
  const now =
    slot.step && before.type !== 'weather' && slot.nth >= rollsDue(campaign, record, slot.step)
      ? emptied(record, slot, before)
      : worked(roller, record, slot, Object.fromEntries(given)).event;
  const fresh = diceCount(now) - diceCount(before);
  // What fresh witnessed dice give is not known until they are taken, and once taken they must be logged.
  const unforeseen = fresh > 0 && campaign.witnessing?.server;
  if (!unforeseen && sameJson(essence(now), essence(before))) return undefined;
  return { ...now, how: 'reworked', ...(fresh > 0 && { fresh }) };
}

/** The dice that an event threw itself: a reworked table roll, only those that it lacked. */
export function thrownBy(event: StepEvent): Roll[] {
  const all = Object.values(diceOf(event)).flat();
  const { fresh = 0 } = event;
  return event.how === 'rolled' || (fresh > 0 && event.type === 'weather')
    ? all
    : all.slice(all.length - fresh);
}

export function reworkSlot(turn: Turn, slot: Slot, more: NamedDice = {}): CampaignCommand {
  return onTurn(turn, (campaign) =>
    [reworked(campaign, campaign.current, slot, more, campaign) ?? []].flat(),
  );
}

function byHand(
  { step }: TableSlot,
  wanted: Points | string,
): Pick<Outcome, 'points' | 'sp' | 'text' | 'final'> {
  if (typeof wanted === 'string') {
    const text = wanted.trim();
    checkWhole(text.length, "A result's length", 1, MAX_RESULT_LENGTH);
    const final = step.rows.some(
      ({ label, cells }) => step.when.until.includes(label) && cells.includes(text),
    );
    return { points: {}, text, ...(final && { final }) };
  }
  const counts = step.awards.map(({ id, name }): [string, number] => {
    const count = wanted[id] ?? 0;
    if (step.kind === 'supply') return [id, checkAmount(count, 'The number of SPs', MAX_SP)];
    return [id, checkWhole(count, name, -MAX_POINTS, MAX_POINTS)];
  });
  return awarded(step, Object.fromEntries(counts));
}

/** Sets by hand what reaches the table: counts by award, or the text of an extra roll. */
export function overruleSlot(turn: Turn, slot: TableSlot, wanted: Points | string): CampaignCommand {
  return onTurn(turn, ({ current }) => {
    const { game } = current;
    const given = byHand(slot, wanted);
    const before = resultOf(current, slot);
    const had = before && {
      points: keptPoints(before.points, before.allocation),
      sp: before.sp,
      text: before.text,
      final: before.final,
    };
    if (sameJson(had, given)) return [];
    const outcome = { ...unrolled(game, slot.step, situationOf(current, sideOf(game, slot.step))), ...given };
    return [{ ...tableEvent(current, slot, outcome), how: 'overruled' }];
  });
}
