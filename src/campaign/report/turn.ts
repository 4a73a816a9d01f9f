// One turn as it stands, closed or still open: for the opponent, or with advice for the player.
import { listText } from '../../kernel/text.ts';
import { turnsBetween, turnText } from '../../ocs/calendar.ts';
import { railText, seaText } from '../../ocs/caps/words.ts';
import { capsCorrections } from '../../ocs/corrections/marks.ts';
import { mapsText, setName } from '../../ocs/maps.ts';
import { remindersOn } from '../../ocs/reminders.ts';
import { scenarioOf } from '../../ocs/scenarios.ts';
import { valueOn, type Side } from '../../ocs/side.ts';
import { changesOn } from '../changes.ts';
import type { CampaignReplay } from '../file.ts';
import { logOf, type Audit } from '../log.ts';
import { eventsOf, sidesKept, situationOf, type Campaign, type TurnRecord } from '../state.ts';
import { capsOf, noteOf } from '../turn.ts';
import { sideTopic } from '../words.ts';
import { arrivalLines, withdrawalLines } from './arrivals.ts';
import { formatReport, type ReportFormat, type ReportLine, type ReportSection } from './document.ts';
import { reportLine, rowsOf } from './log.ts';
import { eventLine, tableLines, weatherLines, type View } from './steps.ts';

function reminderLines({ record }: View, side?: Side): ReportLine[] {
  return remindersOn(side ?? record.game, record.turn).map(({ name, text }) => ({ topic: name, text }));
}

function sideLines(view: View, side: Side): ReportLine[] {
  const { game, turn } = view.record;
  const caps = capsOf(view.record, side);
  const topic = (what: string): string => sideTopic(game, side, what);
  return [
    ...tableLines(view, side),
    {
      topic: topic('rail cap'),
      text: railText(game, side, caps),
      details: capsCorrections(game, side, turn),
    },
    ...(caps.shipping === null ? [] : [{ topic: topic('sea cap'), text: seaText(caps) }]),
    ...side.figures.flatMap(({ name, unit, from }) => {
      const figure = valueOn(from, turn);
      return figure === undefined ? [] : { topic: topic(name), text: `${figure} ${unit}` };
    }),
    ...reminderLines(view, side),
  ];
}

function situationLines({ record }: View, side: Side): ReportLine[] {
  const { game } = record;
  const { focus, facts } = situationOf(record, side);
  const held = side.facts.filter(({ id }) => facts.includes(id)).map(({ name }) => name);
  const text = [...(focus === undefined ? [] : [setName(game, focus)]), ...held].join('; ');
  const doubted = side.steps.filter(({ confidence }) => confidence === 'single-source');
  const titles = listText(doubted.map(({ title }) => title));
  const details = doubted.length > 0 ? [`These ${side.name} tables are unverified: ${titles}.`] : [];
  if (text === '') return details.map((detail) => ({ topic: 'Caution', text: detail }));
  return [{ topic: side.focus?.name ?? sideTopic(game, side, 'facts'), text, details }];
}

/** The scenario, and on its first turn what it says of the set-up. */
function scenarioLines({ record: { game, turn, settings } }: View): ReportLine[] {
  const scenario = scenarioOf(game, settings.scenario);
  if (scenario?.first !== turn) return [];
  return [{ topic: 'Scenario', text: scenario.name, details: scenario.notes }];
}

/** With `advice`, it also says what the player has to do and to check, and what leaves soon. */
export function turnSection(campaign: Campaign, record: TurnRecord, advice = false): ReportSection {
  const { setup, current } = campaign;
  const { game } = record;
  const view = { campaign, record, advice, changes: changesOn(campaign, record) };
  const turns = turnsBetween(game, setup.turn, current.settings.last);
  const place = `turn ${turns.indexOf(record.turn) + 1} of ${turns.length}`;
  const sides = sidesKept(record);
  const note = noteOf(record);
  return {
    heading: `${turnText(record.turn)}, ${place}${record.closed ? '' : ' (still open)'}`,
    lines: [
      ...scenarioLines(view),
      ...(game.mapSets.length > 1 ? [{ topic: 'Maps', text: mapsText(game, record.settings.maps) }] : []),
      ...sides.flatMap((side) => situationLines(view, side)),
      ...record.events
        .filter(({ type }) => type === 'correction' || type === 'retraction')
        .map((event) => eventLine(view, event)),
      ...weatherLines(view),
      ...tableLines(view),
      ...reminderLines(view),
      ...eventsOf(record, 'initiative').map((event) => eventLine(view, event)),
      ...sides.flatMap((side) => sideLines(view, side)),
      ...sides.flatMap((side) => arrivalLines(campaign, record, side, advice)),
      ...view.changes
        .filter(({ event, settled }) => settled ?? event.type === 'forces')
        .map(({ text }) => ({ topic: 'Changed', text })),
      ...(advice ? sides.flatMap((side) => withdrawalLines(record, side)) : []),
      ...eventsOf(record, 'chart').map((event) => eventLine(view, event)),
      ...(note === '' ? [] : [{ topic: 'Note', text: note }]),
    ],
  };
}

/** A journal, and the check of its witnessed dice if it has any. */
interface Logged {
  readonly whole: CampaignReplay;
  readonly audit?: Audit;
}

/** A turn's undone rolls; and all of its log where that says who did what, or what was witnessed. */
function logSections({ game, turn }: TurnRecord, { whole, audit }: Logged): ReportSection[] {
  const rows = rowsOf(
    game,
    logOf(whole, audit).filter((one) => one.turn === turn),
  ).flatMap(({ events }) => events);
  const all = whole.witnessing !== undefined || rows.some(({ seat }) => seat);
  const lines = rows
    .filter(({ undone, rollNumber }) => all || (undone && rollNumber !== null))
    .map(reportLine);
  return lines.length > 0 ? [{ heading: all ? 'Who did what' : 'Undone rolls', lines }] : [];
}

/** One turn, to send to the opponent. */
export function turnReport(
  name: string,
  campaign: Campaign,
  record: TurnRecord,
  format: ReportFormat,
  logged?: Logged,
): string {
  const sections = [turnSection(campaign, record), ...(logged ? logSections(record, logged) : [])];
  return formatReport({ title: name, sections }, format);
}
