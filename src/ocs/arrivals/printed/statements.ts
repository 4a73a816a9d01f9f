// From the lines of a pasted text to its statements: an entry or a sentence each, however the lines were wrapped.
import { plainDigits } from '../../../kernel/text.ts';
import type { Turn } from '../../calendar.ts';
import type { Theatre } from '../orders.ts';
import { dateHeading, UNDATED, whenAfter, type When } from './dates.ts';
import { PHRASES, setPattern } from './headings.ts';
import {
  endsAsItem,
  hasValues,
  isOpen,
  isProse,
  ITEM_END,
  splitItems,
  startsAsItem,
  startsWithNoun,
} from './shapes.ts';

export interface Statement extends When {
  /** Its first and last line, counted from 1. */
  readonly line: number;
  readonly lastLine: number;
  readonly text: string;
}

export const LONGEST_STATEMENT = 4000;

export const linesOf = (text: string): string[] => text.split(/\r\n|[\n\r\u2028\u2029]/);

/** One kind of space, dash and quote, and no bullet or mark-up. A bold heading that runs on starts a line. */
const tidy = (line: string): string =>
  plainDigits(line.normalize('NFC'))
    .replace(/[\u00ad\u200b\ufeff]|<\/?[a-z]{1,6}>/g, '')
    .trim()
    .replace(/:?\t+/g, ': ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^(?:[-–—•·*>]|#+) /, '')
    .replace(/[‐‑‒–]/g, '-')
    .replace(/-{2,}|―| -(?= |$)/g, '—')
    .replace(/ ?— ?/g, '—')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/([^\s:—*-]) ?\*\*(?=\p{L})/gu, '$1\n')
    .replaceAll('*', '')
    .replace(/ ([:,])/g, '$1');

const DANGLING = /(?:[,;:—/-]|\b(?:to|from|or|and|on|of|for|with|becomes|either))$/i;

interface Grammar {
  /** The start of a heading that no other heading has in its middle. */
  readonly firm: RegExp;
  readonly phrase: RegExp;
  readonly set: RegExp;
  readonly runOn: RegExp;
  /** Each two words that follow one another in a known type. */
  readonly pairs: ReadonlySet<string>;
}

function grammarOf(game: Theatre, types: readonly string[]): Grammar {
  const set = setPattern(game);
  const firm = `${set} ?[—:-]|${set} or ${set}|Transfer (?:from )?${set}|Notes?:`;
  return {
    pairs: new Set(
      types.flatMap((type) => type.split(' ').map((word, i, words) => `${words[i - 1] ?? ''} ${word}`)),
    ),
    firm: new RegExp(`^(?:${firm})`, 'i'),
    phrase: new RegExp(`^(?:${PHRASES})\\b`, 'i'),
    set: new RegExp(`^${set}[—-]`, 'i'),
    runOn: new RegExp(
      `(${ITEM_END}) (?=${set}[—:]|Transfer from ${set})|([)\\da-z])(?=(?:${set}|Transfer|Remove|At any)\\b)`,
      'g',
    ),
  };
}

/** Whether the text so far is a heading that has not reached its colon. */
function inHeading({ firm, phrase, set }: Grammar, text: string, ahead: string): boolean {
  if (text.includes(':'))
    return phrase.test(text.slice(text.lastIndexOf(':') + 1).trim()) && !/^Note/i.test(text);
  const whole = `${text} ${ahead}`;
  return (firm.test(whole) || phrase.test(whole)) && !startsAsItem(text.replace(set, ''));
}

/** What joins a line to the statement before it; nothing if it starts one. `ahead` is the line with the next after it. */
function joint(
  grammar: Grammar,
  text: string,
  line: string,
  ahead: string,
  afterGap: boolean,
): string | undefined {
  const space = /[—/-]$/.test(text) || line.startsWith('—') ? '' : ' ';
  const isFirm = grammar.firm.test(ahead);
  const dangling = DANGLING.test(text.slice(-10));
  if (inHeading(grammar, text, ahead)) {
    if (dangling || isOpen(text)) return space;
    if (startsAsItem(line)) return ': ';
    return isFirm || afterGap ? undefined : space;
  }
  if (isFirm) return undefined;
  if (grammar.phrase.test(ahead) && !/^\p{Ll}.*[^:]$/u.test(line.replace(/:.*/, ':')))
    return (text.endsWith(':') && grammar.firm.test(text)) || /Reorgani[sz]ation\.?$/i.test(text)
      ? space
      : undefined;
  const [, after] = /^[^:()]{1,60}:(.*)$/.exec(line) ?? [];
  if (after !== undefined && !isOpen(text) && (!after || startsAsItem(after.trim()))) return undefined;
  if (dangling || isOpen(text)) return space;
  if (afterGap) return startsAsItem(line) && text.includes(':') && endsAsItem(text) ? ', ' : undefined;
  const last = splitItems(text.slice(text.lastIndexOf(':') + 1)).at(-1) ?? '';
  const isList =
    (text.includes(':') || startsAsItem(text.replace(grammar.set, ''))) &&
    !/^Note|Reorgani[sz]ation/i.test(text);
  if (!isList) return startsAsItem(line) && !isProse(text) ? undefined : space;
  if (grammar.pairs.has(`${last.replace(/.* /, '')} ${line.replace(/[ ,].*/, '')}`)) return space;
  if (!endsAsItem(last))
    return startsAsItem(line) && /\p{Ll}{3}$/u.test(last) && hasValues(line) ? ', ' : space;
  if (startsAsItem(line)) return ', ';
  if (/^[\p{Ll}(,;]/u.test(line) || startsWithNoun(line)) return space;
  // `4-2-3 Cav Div` and then `Dismtd (82)`.
  if (hasValues(last) && !last.endsWith(')') && /^\p{L}+(?: \(|$)/u.test(line)) return space;
  const [first = ''] = splitItems(line);
  return endsAsItem(first) && !isProse(first) && after === undefined ? ', ' : undefined;
}

interface Statements {
  readonly statements: readonly Statement[];
  /** Every turn that has a heading, even with nothing under it. */
  readonly turns: readonly Turn[];
}

export function readStatements(game: Theatre, pasted: string, types: readonly string[]): Statements {
  const grammar = grammarOf(game, types);
  const lines = linesOf(pasted).flatMap((raw, i) => {
    const parts =
      raw.length > LONGEST_STATEMENT ? [raw] : tidy(raw).replace(grammar.runOn, '$1$2\n').split('\n');
    return parts.map((text) => ({ line: i + 1, text: text.trim() })).filter(({ text }) => text);
  });
  const statements: Statement[] = [];
  const turns = new Set<Turn>();
  let when = UNDATED;
  let open: Statement | undefined;
  for (const [i, { line, text: whole }] of lines.entries()) {
    let text = whole;
    const afterGap = line > (lines[i - 1]?.line ?? 0) + 1;
    const date = dateHeading(text);
    const isTail = date?.bare && open && !afterGap && !endsAsItem(open.text);
    const isDate =
      date &&
      !isTail &&
      (!date.rest || !isProse(date.rest.replace(/:.*/, '')) || grammar.firm.test(date.rest));
    // A number that is no turn, alone on its line, is more likely a page's.
    if (isDate && !(date.bare && whenAfter(game, when, date).fault)) {
      const { fault, ...next } = whenAfter(game, when, date);
      [when, open] = [next, undefined];
      if (when.turn) turns.add(when.turn);
      if (fault) statements.push({ line, lastLine: line, text, why: fault });
      if (fault !== undefined || !date.rest) continue;
      text = date.rest;
    }
    const ahead = [text, lines[i + 1]?.text, lines[i + 2]?.text].join(' ').replace(/ —/g, '—').slice(0, 200);
    const mayJoin =
      open &&
      (when.turn !== undefined || open.text.endsWith(':')) &&
      open.text.length + text.length < LONGEST_STATEMENT;
    const glue = open && mayJoin ? joint(grammar, open.text, text, ahead, afterGap) : undefined;
    if (open && glue !== undefined) {
      statements.pop();
      open = { ...open, lastLine: line, text: open.text + glue + text };
    } else open = { ...when, line, lastLine: line, text };
    statements.push(open);
  }
  return { statements, turns: [...turns] };
}
