// One step of the open turn, rolled without ending the turn.
import type { CampaignReplay } from '../../campaign/file.ts';
import {
  awaitsWeather,
  isSlotByHand,
  resultOf,
  resultsOf,
  slotsOf,
  type Slot,
} from '../../campaign/steps/slots.ts';
import { sidesKept, type Campaign } from '../../campaign/state.ts';
import { isSameSlot, rollSlots } from '../../campaign/steps/roll.ts';
import { found, InputError } from '../../kernel/errors.ts';
import { byId } from '../../kernel/lists.ts';
import { findNamed } from '../../kernel/names.ts';
import { turnText } from '../../ocs/calendar.ts';
import { ALLOCATION } from '../../ocs/steps/allocation.ts';
import { stepFor, type Step } from '../../ocs/steps/step.ts';
import { stepTitle } from '../../ocs/steps/words.ts';
import { FACTS_FIELDS, keptSide } from '../facts.ts';
import type { StepInput } from '../inputs.ts';
import { sideIfNamed, zoneIfNamed } from '../scope.ts';
import type { Steps } from './job.ts';
import { checkOpen, choosingFlight, situating } from './turns.ts';
import { checkFields, FieldError, readAllocation, readDice } from '../read-input.ts';
import type { Explanation } from '../results.ts';
import { rollingFirstPlayer, rollingOneTime } from './roll-other.ts';
import { rolledStep, rolledWeather, settledBefore } from './rolled.ts';
import { weatherDice } from './typed-dice.ts';

function refuse({ current }: Campaign, cause: string): never {
  throw new InputError('no-roll', `On ${turnText(current.turn)} ${cause}.`);
}

const BY_HAND = 'we lack a table for it; enter the result in the app';

/** The first of a step's results, with the others told in its working. */
function asOne([first, ...others]: readonly Explanation[]): Explanation {
  const { working, ...rest } = found(first, 'result');
  return { ...rest, working: [...working, ...others.flatMap((one) => [one.summary, ...one.working])] };
}

function* rollingWeather({ state }: CampaignReplay, input: StepInput, zone?: string): Steps<Explanation> {
  const { game, current } = state;
  const slots = slotsOf(state, current).flatMap((slot) =>
    slot.step || (zone !== undefined && !slot.zones.includes(zone)) ? [] : slot,
  );
  if (slots.length === 0) refuse(state, 'there is no such weather to roll');
  if (slots.some((slot) => isSlotByHand(game, slot))) refuse(state, `the weather is not rolled: ${BY_HAND}`);
  const open = slots.filter((slot) => !resultOf(current, slot));
  const totals = { ground: [input.roll ?? []].flat(), flight: [input.flightRoll ?? []].flat() };
  const fields = { ground: 'roll', flight: 'flightRoll' };
  const typed = open.length > 0 ? weatherDice(state, open, totals, fields) : [];
  const rolled = yield rollSlots(current.turn, (slot) => typed.find(([one]) => isSameSlot(one, slot))?.[1]);
  const after = input.flight === undefined ? rolled : yield* choosingFlight(rolled, input.flight, zone);
  const zones = slots.map((slot) => rolledWeather(after.state, zone ?? slot.zones[0] ?? '', slot.zones));
  const all = { ...asOne(zones), zones };
  return open.length > 0 || input.flight !== undefined ? all : settledBefore(all);
}

function* rollingTable({ state }: CampaignReplay, step: Step, input: StepInput): Steps<Explanation> {
  const { game, current } = state;
  const title = stepTitle(game, step);
  const isOwn = (slot: Slot): boolean => slot.step?.id === step.id && slot.step.side === step.side;
  const open = slotsOf(state, current).find((slot) => isOwn(slot) && !resultOf(current, slot));
  if (open && isSlotByHand(game, open)) refuse(state, `${title} is not rolled: ${BY_HAND}`);
  const typed = {
    [step.id]: readDice('roll', input.roll, step.dice),
    [ALLOCATION]: readAllocation(input.allocation),
  };
  const weatherFirst = open && awaitsWeather(current, open);
  const after = yield rollSlots(current.turn, (slot) => {
    if (open && isSameSlot(slot, open)) return typed;
    return isOwn(slot) || (weatherFirst && !slot.step) ? {} : undefined;
  });
  const rolls = resultsOf(after.state.current, step).map((event) => rolledStep(after.state, step, event));
  if (rolls.length === 0)
    refuse(
      state,
      weatherFirst
        ? `the weather shifts ${title}, so enter it in the app first`
        : `there is no roll for ${title}`,
    );
  const all = { ...asOne(rolls), rolls };
  return open ? all : settledBefore(all);
}

/** Each of these is for some steps only. */
const OWN_FIELDS = ['for', 'zone', 'flightRoll', 'flight', 'allocation', 'count'] as const;

const FIRST_PLAYER = { id: 'first-player', name: 'initiative' };

/** Rolls the weather, a step by its kind or id, a one-time rule, or for the first player. Repeating it does nothing. */
export function* rolling(from: CampaignReplay, name: string, input: StepInput): Steps<Explanation> {
  checkFields(input, ['seat', 'side', 'roll', ...OWN_FIELDS, ...FACTS_FIELDS]);
  checkOpen(from.state);
  const { game, current } = from.state;
  const kept = sidesKept(current);
  const side = keptSide(kept, sideIfNamed(game, input.side));
  const steps = [side, game, ...(input.side === undefined ? kept : [])].flatMap((owner) => owner.steps);
  const ids = new Set([
    'weather',
    'supply',
    'repls',
    ...[...steps, ...game.weather.oneTime].map(({ id }) => id),
  ]);
  const { id } = findNamed(name, [...[...ids].map((one) => ({ id: one, name: one })), FIRST_PLAYER], 'step');
  const zone = zoneIfNamed(game, input.zone)?.id;
  const takes =
    { weather: ['flightRoll', 'flight', 'zone'], [FIRST_PLAYER.id]: [] }[id] ??
    (steps.some((one) => one.id === id || one.kind === id) ? ['allocation', 'for'] : ['count', 'zone']);
  const idle = OWN_FIELDS.find((field) => input[field] !== undefined && !takes.includes(field));
  if (idle)
    throw new FieldError(idle, 'bad-input', `The ${id} roll does not take it, so nothing was rolled.`);
  const now = FACTS_FIELDS.some(
    (field) => input[field] !== undefined && JSON.stringify(input[field]) !== '{}',
  )
    ? yield* situating(from, input)
    : from;
  if (id === 'weather') return yield* rollingWeather(now, input, zone);
  if (id === FIRST_PLAYER.id) return yield* rollingFirstPlayer(now, input);
  const step = id === 'supply' || id === 'repls' ? stepFor(side, id, input.for) : byId(steps, id);
  return yield* step ? rollingTable(now, step, input) : rollingOneTime(now, id, input, zone);
}
