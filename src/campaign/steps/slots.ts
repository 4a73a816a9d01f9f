// The rolls that a turn calls for, and which event answers each.
import { InputError } from '../../kernel/errors.ts';
import { range } from '../../kernel/lists.ts';
import { findById } from '../../kernel/names.ts';
import type { Game } from '../../ocs/game.ts';
import type { Side } from '../../ocs/side.ts';
import { countGiven } from '../../ocs/steps/outcome.ts';
import { allSteps, isByHand, needsWeather, rollCount, sideOf, type Step } from '../../ocs/steps/step.ts';
import { isWeatherByHand } from '../../ocs/weather/weather.ts';
import type { CampaignEvent, EventOf, TableEvent } from '../events.ts';
import {
  recordsBefore,
  sidesKept,
  situationOf,
  weatherOf,
  type Campaign,
  type TurnRecord,
} from '../state.ts';
import { zoneGroups } from '../weather/weather.ts';

/** One roll on a table. `nth` is 0, or 1 for the second of a step that is rolled twice. */
export interface TableSlot {
  readonly step: Step;
  readonly nth: number;
}

/** The weather of the zones that share one result. */
export interface WeatherSlot {
  readonly step?: undefined;
  readonly zones: readonly string[];
}

export type Slot = TableSlot | WeatherSlot;

export type StepEvent = TableEvent | EventOf<'weather'>;

export const isStepEvent = (event: { readonly type: string }): event is StepEvent => 'how' in event;
export const isTableEvent = (event: { readonly type: string }): event is TableEvent => 'step' in event;

/** How a step is named in a journal: `supply:axis`, or `event-check:` for one of neither side. */
export const stepKey = ({ id, side = '' }: Pick<Step, 'id' | 'side'>): string => `${id}:${side}`;

/** The same for a slot. The weather has one for each zone: `weather:north`. */
export const slotKeys = (slot: Slot): string[] =>
  slot.step ? [stepKey(slot.step)] : slot.zones.map((zone) => `weather:${zone}`);

/** The id of the side whose step has this key, if it is a side's. */
export const ownerOfKey = ({ sides }: Game, key: string): string | undefined =>
  sides.find(({ id }) => key.endsWith(`:${id}`))?.id;

export function stepOf(game: Game, event: Pick<TableEvent, 'step' | 'side'>): Step {
  const step = allSteps(game).find(({ id, side }) => id === event.step && side === event.side);
  if (step) return step;
  throw new InputError('unknown-step', `Unknown step "${event.step}".`);
}

export const slotOf = (game: Game, event: StepEvent): Slot =>
  event.type === 'weather' ? { zones: event.zones } : { step: stepOf(game, event), nth: event.nth };

const isOf = (event: CampaignEvent, step: Step): event is TableEvent =>
  isTableEvent(event) && event.step === step.id && event.side === step.side;

/** The result that stands. */
export function resultOf(record: TurnRecord, slot: TableSlot): TableEvent | undefined;
export function resultOf(record: TurnRecord, slot: Slot): StepEvent | undefined;
export function resultOf(record: TurnRecord, slot: Slot): StepEvent | undefined {
  if (!slot.step) return weatherOf(record, slot.zones[0] ?? '');
  return record.events.filter((event) => isOf(event, slot.step)).findLast(({ nth }) => nth === slot.nth);
}

/** A step's results of this turn so far. No step is rolled more than twice. */
export const resultsOf = (record: TurnRecord, step: Step): TableEvent[] =>
  [0, 1].flatMap((nth) => resultOf(record, { step, nth }) ?? []);

/** Whether a step that is rolled until some result has had it before this turn. */
export const isOver = (campaign: Campaign, record: TurnRecord, step: Step): boolean =>
  step.when.until.length > 0 &&
  (campaign.setup.doneBefore.includes(step.id) ||
    recordsBefore(campaign, record).some((earlier) => resultsOf(earlier, step).some(({ final }) => final)));

/** Whether the step that this one waits for has given its award, if it waits for one. */
function isCalledFor(record: TurnRecord, { side, when: { after } }: Step): boolean {
  if (!after) return true;
  const caller = stepOf(record.game, { step: after.step, side });
  const award = findById(after.award, caller.awards, 'award');
  return resultsOf(record, caller).some((result) => countGiven(caller, result, award) > 0);
}

/** How many times the turn calls for a step, as things stand. */
export function rollsDue(campaign: Campaign, record: TurnRecord, step: Step): number {
  const { game } = record;
  const side = sideOf(game, step);
  const due = !isOver(campaign, record, step) && isCalledFor(record, step);
  return due ? rollCount(game, step, situationOf(record, side)) : 0;
}

/** The rolls of one side, or without a side of the game: those that are due, and any made before something changed. */
export function tableSlots(campaign: Campaign, record: TurnRecord, side?: Side): TableSlot[] {
  return (side ?? record.game).steps.flatMap((step) => {
    const made = resultsOf(record, step).map(({ nth }) => nth);
    return range(0, Math.max(rollsDue(campaign, record, step) - 1, ...made)).map((nth) => ({ step, nth }));
  });
}

/** Every roll of the turn, in order: the weather, the game's own, and then those of each side that is kept. */
export function slotsOf(campaign: Campaign, record: TurnRecord): Slot[] {
  return [
    ...zoneGroups(record).map((zones) => ({ zones })),
    ...[undefined, ...sidesKept(record)].flatMap((side) => tableSlots(campaign, record, side)),
  ];
}

export const openSlots = (campaign: Campaign, record = campaign.current): Slot[] =>
  slotsOf(campaign, record).filter((slot) => !resultOf(record, slot));

/** Whether the player enters it, as we have no table. */
export const isSlotByHand = ({ weather }: Game, slot: Slot): boolean =>
  slot.step ? isByHand(slot.step) : isWeatherByHand(weather);

/** Whether it must wait for the turn's weather. */
export const awaitsWeather = (record: TurnRecord, { step }: Slot): boolean =>
  step !== undefined && needsWeather(step) && !situationOf(record).weather;

/** Whether the app can roll it now. */
export const canRoll = (record: TurnRecord, slot: Slot): boolean =>
  !isSlotByHand(record.game, slot) && !awaitsWeather(record, slot);
