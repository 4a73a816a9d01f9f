// A turn's rolls, as lines of a report.
import { byId } from '../../kernel/lists.ts';
import { listText } from '../../kernel/text.ts';
import { stepCorrections, weatherCorrections } from '../../ocs/corrections/marks.ts';
import type { Side } from '../../ocs/side.ts';
import { lacksMaps, sideOf, stepsOfKind } from '../../ocs/steps/step.ts';
import { cautionTexts, sparedText, useTexts } from '../../ocs/steps/words.ts';
import { setByScenario } from '../../ocs/weather/roll.ts';
import { groundUnder, streakText } from '../../ocs/weather/streaks.ts';
import { groundNamed } from '../../ocs/weather/weather.ts';
import { weatherEffects } from '../../ocs/weather/words.ts';
import type { Change } from '../changes.ts';
import { pointsArriving } from '../arrivals/checklist.ts';
import { eventWords } from '../event-words.ts';
import type { CampaignEvent } from '../events.ts';
import { oneTimesOn } from '../weather/one-time.ts';
import { isSlotByHand, resultOf, tableSlots, type Slot, type TableSlot } from '../steps/slots.ts';
import { situationOf, weatherOf, type Campaign, type TurnRecord } from '../state.ts';
import { skyOf, streaksOn, zoneGroups } from '../weather/weather.ts';
import { scheduledText } from '../arrivals/points-words.ts';
import { stepsText, stepTopic, weatherTopic } from '../words.ts';
import { diceText, withDice } from './dice-words.ts';
import type { ReportLine } from './document.ts';

export interface View {
  readonly campaign: Campaign;
  readonly record: TurnRecord;
  readonly advice: boolean;
  readonly changes: readonly Change[];
}

const OWN_DICE = 'Roll these with your own dice. The log lists the step as skipped.';

export function eventLine(
  { record, changes }: View,
  event: CampaignEvent,
  more: readonly string[] = [],
): ReportLine {
  const { topic, text, details } = eventWords(record.game, event);
  const changed = changes.filter((one) => one.event === event).map((one) => one.text);
  const working = event.type === 'chart' ? [event.corrected ?? []].flat() : details;
  return { topic, text: withDice(text, diceText(event)), details: [...working, ...more, ...changed] };
}

function unrolled({ record }: View, slot: Slot, topic: string, details: readonly string[] = []): ReportLine {
  const [closed, open] = isSlotByHand(record.game, slot)
    ? ['skipped, as we have no table for it', 'not entered yet']
    : ['not rolled', 'not rolled yet'];
  return { topic, text: record.closed ? closed : open, details };
}

export function weatherLines(view: View): ReportLine[] {
  const { campaign, record } = view;
  const { game } = record;
  const zones = zoneGroups(record).map((group) => {
    const [zone = ''] = group;
    const event = weatherOf(record, zone);
    const topic = weatherTopic(game, group);
    if (!event) return unrolled(view, { zones: group }, topic);
    const streaks = streaksOn(campaign, record, zone);
    const ground = groundUnder(groundNamed(game.weather, event.ground), streaks);
    const runs = streaks.flatMap((streak) => streakText(game.weather, streak) ?? []);
    const { chosenBy } = setByScenario(game, skyOf(campaign, record, zone));
    const chooser = event.how === 'rolled' && byId(game.sides, chosenBy);
    return {
      ...eventLine(view, event, [
        ...(chooser ? [`The flight is not rolled: the ${chooser.name} player may choose another.`] : []),
        ...weatherEffects(game.weather, event, ground),
        ...runs,
        ...weatherCorrections(game, skyOf(campaign, record, zone), event.ground),
      ]),
      topic,
    };
  });
  const oneTimes = oneTimesOn(campaign, record).map(({ rule, zone, early, result }) => {
    if (result) return eventLine(view, result);
    const wait = early
      ? [
          `One source also wants an earlier ${listText(
            rule.after.map((id) => groundNamed(game.weather, id).name),
            'or',
          )} turn, and this campaign has had none.`,
        ]
      : [];
    const details = [
      `${rule.effect} (${rule.rule})`,
      ...wait,
      ...(view.advice && rule.die && record.closed ? [OWN_DICE] : []),
    ];
    return { topic: stepsText(game, [`${rule.id}:${zone}`]), text: 'due this turn', details };
  });
  return [...zones, ...oneTimes];
}

const SCHEDULED = { supply: ['sp'], repls: ['pax', 'eq'], extra: [] };

/** The points that the order of arrival adds to a side's first roll of a kind. */
function scheduled({ campaign, record }: View, { step, nth }: TableSlot): string[] {
  const side = sideOf(record.game, step);
  if (!side?.schedule || nth > 0 || stepsOfKind(side, step.kind)[0] !== step) return [];
  const text = scheduledText(record.game, pointsArriving(campaign, record, side), SCHEDULED[step.kind]);
  return text === '' ? [] : [`Also scheduled: ${text}`];
}

function tableLine(view: View, slot: TableSlot): ReportLine {
  const { record, advice } = view;
  const { game } = record;
  const { step } = slot;
  const event = resultOf(record, slot);
  const extra = scheduled(view, slot);
  if (!event) return unrolled(view, slot, stepTopic(game, step), extra);
  return eventLine(view, event, [
    ...(event.spared === 0 ? [] : [sparedText(game, step, event.spared)]),
    ...extra,
    ...(event.how === 'overruled' ? [] : stepCorrections(game, step, record.turn, event)),
    ...(advice ? useTexts(step, event).map(({ name, text }) => `${name}: ${text}`) : []),
    ...(advice ? cautionTexts(game, step, situationOf(record, sideOf(game, step)), event) : []),
  ]);
}

/** The rolls of one side, or without a side those of the game. */
export function tableLines(view: View, side?: Side): ReportLine[] {
  const { campaign, record } = view;
  const slots = tableSlots(campaign, record, side);
  return (side ?? record.game).steps.flatMap((step) => {
    const own = slots.filter((slot) => slot.step === step).map((slot) => tableLine(view, slot));
    if (own.length > 0 || !lacksMaps(record.game, step, situationOf(record, side))) return own;
    return { topic: stepTopic(record.game, step), text: 'no roll, as no map set is full or short-sheeted' };
  });
}
