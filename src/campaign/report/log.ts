// The whole journal as text, Markdown or CSV. It depends on the journal alone, and never shows the seed.
import { findNamed } from '../../kernel/names.ts';
import { turnText, type Turn } from '../../ocs/calendar.ts';
import type { Game } from '../../ocs/game.ts';
import type { CampaignReplay } from '../file.ts';
import { lineMarks, lineWords, logOf, type Audit, type LogTurn } from '../log.ts';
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
  /** It does not stand: it was undone, or else is set aside. */
  readonly undone: boolean;
  /** Who did it, in a campaign that several have played. */
  readonly seat?: string;
  readonly undoneBy?: string;
  /** Why it is set aside. */
  readonly setAside?: string;
  /** A later result of the same step stands in its place. */
  readonly replaced: boolean;
}

export interface TurnRows {
  readonly date: Turn;
  readonly events: readonly LogRow[];
}

export function rowsOf(game: Game, turns: readonly LogTurn[]): TurnRows[] {
  return turns.map(({ turn, lines }) => ({
    date: turn,
    events: lines.map((line) => {
      const { n, event, undone, replaced = false, rollNumber = null, seat, undoneBy, setAside } = line;
      const { topic, text, details } = lineWords(game, line);
      // A chart's details are its dice.
      const working = event.type === 'chart' ? lineMarks(line) : details;
      return {
        n,
        type: event.type,
        rollNumber,
        topic,
        text,
        dice: 'turn' in event ? diceText(event) : '',
        details: working,
        undone,
        replaced,
        ...(seat && { seat }),
        ...(undoneBy && { undoneBy }),
        ...(setAside && { setAside: setAside.why }),
      };
    }),
  }));
}

export const logRows = (campaign: CampaignReplay, audit?: Audit): TurnRows[] =>
  rowsOf(campaign.state.game, logOf(campaign, audit));

/** A replaced result goes under a topic of its own, so that a sum by topic counts each step once. */
const markedTopic = ({ topic, replaced }: LogRow): string => (replaced ? `${topic} (replaced)` : topic);

export function reportLine(row: LogRow): ReportLine {
  const { rollNumber, text, dice, details, undone, setAside } = row;
  const mark = setAside === undefined ? '(undone) ' : '(set aside) ';
  return {
    topic: `${undone ? mark : ''}${rollNumber === null ? '' : `Roll ${rollNumber}. `}${markedTopic(row)}`,
    text: withDice(text, dice),
    details,
  };
}

const COLUMNS = ['turn', 'event', 'roll_number', 'topic', 'result', 'dice', 'details', 'undone'];

export function formatLog(name: string, turns: readonly TurnRows[], format: LogFormat): string {
  if (format !== 'csv') {
    const sections = turns.map(({ date, events }) => ({
      heading: turnText(date),
      lines: events.map(reportLine),
    }));
    return formatReport({ title: name, sections }, format);
  }
  const rows = turns.flatMap(({ date, events }) =>
    events.map((row) => [
      ...[date, row.n, row.rollNumber ?? '', markedTopic(row), row.text, row.dice],
      ...[row.details.map((detail) => detail.replace(/\.$/, '')).join('. '), row.undone ? 'yes' : 'no'],
    ]),
  );
  return formatCsv([COLUMNS, ...rows]);
}

/** A campaign with witnessed dice needs its `audit`, from `loadAudit`. */
export const logReport = (name: string, campaign: CampaignReplay, format: LogFormat, audit?: Audit): string =>
  formatLog(name, logRows(campaign, audit), format);
