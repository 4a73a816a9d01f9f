// The whole journal as text, Markdown or CSV. It depends on the journal alone, and never shows the seed.
import { findNamed } from '../../kernel/names.ts';
import { turnText, type Turn } from '../../ocs/calendar.ts';
import type { CampaignReplay } from '../file.ts';
import { lineWords, logOf } from '../log.ts';
import { formatCsv } from './csv.ts';
import { diceText, withDice } from './dice-words.ts';
import { formatReport, type ReportFormat, type ReportLine } from './document.ts';

export type LogFormat = ReportFormat | 'csv';

const FORMATS: readonly { id: LogFormat; name: string; aliases?: readonly string[] }[] = [
  { id: 'text', name: 'text', aliases: ['txt'] },
  { id: 'md', name: 'md', aliases: ['markdown'] },
  { id: 'csv', name: 'csv' },
];

export const logFormatNamed = (text: string): LogFormat => findNamed(text, FORMATS, 'format').id;

/** One event in words. */
export interface LogRow {
  /** The event's number in the journal. */
  readonly n: number;
  readonly type: string;
  readonly rollNumber: number | null;
  readonly topic: string;
  readonly text: string;
  readonly dice: string;
  readonly details: readonly string[];
  readonly undone: boolean;
}

export function logRows(campaign: CampaignReplay): { date: Turn; events: LogRow[] }[] {
  return logOf(campaign).map(({ turn, lines }) => ({
    date: turn,
    events: lines.map((line) => {
      const { n, event, undone, rollNumber = null } = line;
      const { topic, text, details } = lineWords(campaign.state.rules, line);
      // A chart's details are its dice.
      const working = event.type === 'chart' ? [] : details;
      return {
        n,
        type: event.type,
        rollNumber,
        topic,
        text,
        dice: diceText(event),
        details: working,
        undone,
      };
    }),
  }));
}

function reportLine({ rollNumber, topic, text, dice, details, undone }: LogRow): ReportLine {
  return {
    topic: `${undone ? '(undone) ' : ''}${rollNumber === null ? '' : `Roll ${rollNumber}. `}${topic}`,
    text: withDice(text, dice),
    details,
  };
}

const COLUMNS = ['turn', 'event', 'roll_number', 'topic', 'result', 'dice', 'details', 'undone'];

export function logReport(name: string, campaign: CampaignReplay, format: LogFormat): string {
  const turns = logRows(campaign);
  if (format !== 'csv') {
    const sections = turns.map(({ date, events }) => ({
      heading: turnText(date),
      lines: events.map(reportLine),
    }));
    return formatReport({ title: name, sections }, format);
  }
  const rows = turns.flatMap(({ date, events }) =>
    events.map(({ n, rollNumber, topic, text, dice, details, undone }) => [
      ...[date, n, rollNumber ?? '', topic, text, dice],
      ...[details.join('. '), undone ? 'yes' : 'no'],
    ]),
  );
  return formatCsv([COLUMNS, ...rows]);
}
