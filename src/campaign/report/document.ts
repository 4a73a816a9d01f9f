// What a report says, and its two layouts. Every word is escaped here, so names and notes stay text.
import { printable } from '../../kernel/text.ts';

export interface ReportLine {
  readonly topic: string;
  readonly text: string;
  /** The working, or the parts. */
  readonly details?: readonly string[];
}

export interface ReportSection {
  readonly heading: string;
  readonly lines: readonly ReportLine[];
}

export interface Report {
  readonly title: string;
  readonly sections: readonly ReportSection[];
}

export type ReportFormat = 'text' | 'md';

const linesOf = (text: string): string[] =>
  printable(text)
    .split(/[\n\u2028\u2029]/)
    .map((line) => line.trim())
    .filter((line) => line !== '');

export const oneLine = (text: string): string => linesOf(text).join(' ');

/** A note's further lines are indented, so that none can pass for a line of the report. */
function lineText({ topic, text, details = [] }: ReportLine): string {
  return [`${oneLine(topic)}: ${linesOf(text).join('\n    ')}`, ...details.map(oneLine)].join('\n  ');
}

export function sectionText({ heading, lines }: ReportSection): string {
  const title = oneLine(heading);
  return [title, '-'.repeat(title.length), ...lines.map(lineText)].join('\n');
}

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** One line, with nothing left in it that Markdown would read as markup, a link or the start of a block. */
function escaped(line: string): string {
  return line
    .replace(/[\\`*_[\]#|~$@^]|:(?=\/\/)|^[-+=:]/g, '\\$&')
    .replace(/(www(?=\.)|^\d+(?=[.)]))/gi, '$1\\')
    .replace(/[<>&]/g, (char) => ENTITIES[char] ?? '');
}

const inline = (text: string): string => escaped(oneLine(text));

function lineMarkdown({ topic, text, details = [] }: ReportLine): string {
  const first = `- **${inline(topic)}:** ${linesOf(text).map(escaped).join('  \n  ')}`;
  return [first, ...details.map(inline)].join('\n  - ');
}

function sectionMarkdown({ heading, lines }: ReportSection): string {
  return `## ${inline(heading)}\n\n${lines.map(lineMarkdown).join('\n')}`;
}

export function formatReport({ title, sections }: Report, format: ReportFormat): string {
  const parts =
    format === 'md'
      ? [`# ${inline(title)}`, ...sections.map(sectionMarkdown)]
      : [oneLine(title), ...sections.map(sectionText)];
  return `${parts.join('\n\n')}\n`;
}
