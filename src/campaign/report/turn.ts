// One turn as it stands, closed or still open: for the opponent, or with advice for the player.
import { turnsBetween, turnText } from '../../ocs/calendar.ts';
import { railText, seaText } from '../../ocs/caps/words.ts';
import { mapsText, setName } from '../../ocs/maps.ts';
import { keptPoints } from '../../ocs/repls/allocation.ts';
import { factNotes, sparedText, useTexts } from '../../ocs/repls/words.ts';
import type { Side } from '../../ocs/side.ts';
import { supplyPoints } from '../../ocs/supply/supply.ts';
import { supplyCautions } from '../../ocs/supply/words.ts';
import { weatherEffects } from '../../ocs/weather/words.ts';
import { changesOn, type Change } from '../changes.ts';
import { pointsArriving } from '../checklist.ts';
import { eventWords } from '../event-words.ts';
import type { CampaignEvent } from '../events.ts';
import { oneTimesOn } from '../one-time.ts';
import { replRolls, replsOf } from '../repls.ts';
import { eventsOf, factsOf, sidesKept, situationOf, type Campaign, type TurnRecord } from '../state.ts';
import { supplyOf } from '../supply.ts';
import { capsOf, noteOf } from '../turn.ts';
import { weatherOf, zoneGroups } from '../weather.ts';
import { scheduledText, sideTopic, stepsText, zonesText } from '../words.ts';
import { arrivalLines, withdrawalLines } from './arrivals.ts';
import { diceText, withDice } from './dice-words.ts';
import { formatReport, type ReportFormat, type ReportLine, type ReportSection } from './document.ts';

interface View {
  readonly campaign: Campaign;
  readonly record: TurnRecord;
  readonly advice: boolean;
  readonly changes: readonly Change[];
}

const OWN_DICE = 'Roll these with your own dice. The log lists the step as skipped.';

function eventLine(
  { campaign, changes }: View,
  event: CampaignEvent,
  more: readonly string[] = [],
): ReportLine {
  const { topic, text, details } = eventWords(campaign.rules, event);
  const changed = changes.filter((one) => one.event === event).map((one) => one.text);
  const working = event.type === 'chart' ? [] : details;
  return { topic, text: withDice(text, diceText(event)), details: [...working, ...more, ...changed] };
}

const unrolled = ({ record }: View, topic: string, details: readonly string[] = []): ReportLine => ({
  topic,
  text: record.closed ? 'not rolled' : 'not rolled yet',
  details,
});

function weatherLines(view: View): ReportLine[] {
  const { campaign, record } = view;
  const { rules } = campaign;
  const zones = zoneGroups(rules.game, record).map((group) => {
    const event = weatherOf(record, group[0] ?? '');
    const topic = `Weather, ${zonesText(rules, group)}`;
    if (!event) return unrolled(view, topic);
    return { ...eventLine(view, event, weatherEffects(rules.game.weather, event)), topic };
  });
  const oneTimes = oneTimesOn(campaign, record).map(({ rule, zone, early, result }) => {
    if (result) return eventLine(view, result);
    const wait = early
      ? ['The GBII rules also want an earlier mud turn, and this campaign has had none.']
      : [];
    const details = [
      `${rule.effect} (${rule.rule})`,
      ...wait,
      ...(view.advice && rule.die && record.closed ? [OWN_DICE] : []),
    ];
    return { topic: stepsText(rules, [`${rule.id}:${zone}`]), text: 'due this turn', details };
  });
  return [...zones, ...oneTimes];
}

function scheduled({ campaign, record }: View, side: Side, kinds: readonly string[]): string[] {
  if (side.id !== campaign.rules.sides[0].id) return [];
  const text = scheduledText(campaign.rules, pointsArriving(campaign, record), kinds);
  return text === '' ? [] : [`Also scheduled: ${text}`];
}

function supplyLine(view: View, side: Side): ReportLine {
  const { campaign, record, advice } = view;
  const event = supplyOf(record, side);
  const extra = scheduled(view, side, ['sp']);
  if (!event) return unrolled(view, sideTopic(campaign.rules, side, 'supply'), extra);
  const cell = event.roll && supplyPoints(side, record.settings.options, event.status, event.roll.total);
  return eventLine(view, event, [
    ...extra,
    ...(advice && cell ? supplyCautions(event.terms, cell.other) : []),
  ]);
}

function replLines(view: View, side: Side): ReportLine[] {
  const { campaign, record, advice } = view;
  const { rules } = campaign;
  const topic = sideTopic(rules, side, 'repls');
  const rolls = replRolls(rules.game, record, side);
  if (rolls.length === 0) return [{ topic, text: 'no roll, as no map set is full or short-sheeted' }];
  return rolls.map((nth) => {
    const event = replsOf(record, side, nth);
    const extra = nth === 0 ? scheduled(view, side, ['pax', 'eq']) : [];
    if (!event) return unrolled(view, topic, extra);
    const uses = useTexts(side, keptPoints(event.points, event.allocation));
    return eventLine(view, event, [
      ...(event.spared === 0 ? [] : [sparedText(rules.game, side, event.spared)]),
      ...extra,
      ...(advice ? uses.map(({ name, text }) => `${name}: ${text}`) : []),
      ...(advice ? factNotes(side, factsOf(record, side).facts) : []),
    ]);
  });
}

function sideLines(view: View, side: Side): ReportLine[] {
  const { rules } = view.campaign;
  const caps = capsOf(rules.game, view.record, side);
  return [
    supplyLine(view, side),
    ...replLines(view, side),
    { topic: sideTopic(rules, side, 'rail cap'), text: railText(rules.game, side, caps) },
    ...(caps.shipping === null ? [] : [{ topic: sideTopic(rules, side, 'sea cap'), text: seaText(caps) }]),
  ];
}

function situationLine({ campaign: { rules }, record }: View, side: Side): ReportLine {
  const { focus, facts } = situationOf(record, side);
  const held = side.facts.filter(({ id }) => facts.includes(id)).map(({ name }) => name);
  return {
    topic: side.focusName,
    text: [setName(rules.game, focus), ...held].join('; '),
    details: side.confidence === 'single-source' ? [`The ${side.name} tables are unverified.`] : [],
  };
}

/** With `advice`, it also says what the player has to do and to check, and what leaves soon. */
export function turnSection(campaign: Campaign, record: TurnRecord, advice = false): ReportSection {
  const { rules, setup, current } = campaign;
  const view = { campaign, record, advice, changes: changesOn(campaign, record) };
  const turns = turnsBetween(rules.game, setup.turn, current.settings.last);
  const place = `turn ${turns.indexOf(record.turn) + 1} of ${turns.length}`;
  const sides = sidesKept(rules, record);
  const note = noteOf(record);
  return {
    heading: `${turnText(record.turn)}, ${place}${record.closed ? '' : ' (still open)'}`,
    lines: [
      { topic: 'Maps', text: mapsText(rules.game, record.settings.maps) },
      ...sides.map((side) => situationLine(view, side)),
      ...weatherLines(view),
      ...eventsOf(record, 'initiative').map((event) => eventLine(view, event)),
      ...sides.flatMap((side) => sideLines(view, side)),
      ...arrivalLines(campaign, record, advice),
      ...view.changes
        .filter(({ event, settled }) => settled ?? event.type === 'forces')
        .map(({ text }) => ({ topic: 'Changed', text })),
      ...(advice ? withdrawalLines(campaign, record) : []),
      ...eventsOf(record, 'chart').map((event) => eventLine(view, event)),
      ...(note === '' ? [] : [{ topic: 'Note', text: note }]),
    ],
  };
}

/** One turn, to send to the opponent. */
export function turnReport(
  name: string,
  campaign: Campaign,
  record: TurnRecord,
  format: ReportFormat,
): string {
  return formatReport({ title: name, sections: [turnSection(campaign, record)] }, format);
}
