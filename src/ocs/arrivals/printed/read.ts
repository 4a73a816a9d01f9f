// Reads an order of arrival as printed. Each line is read into an entry, or reported.
import { InputError, messageOf } from '../../../kernel/errors.ts';
import { range, unique } from '../../../kernel/lists.ts';
import { foldName, matchNamed } from '../../../kernel/names.ts';
import type { Turn } from '../../calendar.ts';
import { valueOn, type Side } from '../../side.ts';
import { readEntry } from '../entry-schema.ts';
import { guessVocabulary } from '../guess-vocabulary.ts';
import type { Theatre } from '../orders.ts';
import { readVocabulary, type Vocabulary } from '../vocabulary.ts';
import { UNDATED } from './dates.ts';
import { NO_SET, readHeading, setPattern, type Head, type PrintedEntry } from './headings.ts';
import {
  asHeaded,
  itemChecker,
  looksLikeItem,
  readExchange,
  readItems,
  type Checked,
  type PrintedItem,
} from './items.ts';
import { isReorganisation, readReorganisation, withRemark } from './remarks.ts';
import { startsAsItem } from './shapes.ts';
import { LONGEST_STATEMENT, readStatements, type Statement } from './statements.ts';

export interface Unread {
  readonly line: number;
  /** The last line of the entry or sentence that it belongs to. */
  readonly lastLine: number;
  readonly text: string;
  readonly why: string;
  readonly turn?: Turn;
  /** It stands before the first date, as a title does. */
  readonly isAbove?: true;
  /** Its items in the short notation, if it has any. */
  readonly items?: readonly string[];
}

export interface PrintedOrder {
  /** Every turn that has a heading. */
  readonly days: ReadonlyMap<Turn, readonly PrintedEntry[]>;
  readonly unread: readonly Unread[];
  /** The one that was given, or the guess. */
  readonly vocabulary: Vocabulary;
}

const MOST_CHARACTERS = 300_000;

interface Draft {
  readonly heading: string;
  readonly head: Head;
  readonly items: readonly PrintedItem[];
}

function readDraft(game: Theatre, text: string): Draft {
  if (text.length > LONGEST_STATEMENT) throw new Error(`An entry can have ${LONGEST_STATEMENT} characters.`);
  if (/^Notes?:/i.test(text)) throw new Error('It is a note, with no counters.');
  if (isReorganisation(text)) {
    const { items = [], ...head } = readReorganisation(text);
    return { heading: text, head, items: readItems(items.join()) };
  }
  const set = new RegExp(`^${setPattern(game)}[—-]`, 'i').exec(text)?.[0] ?? '';
  const end = text.includes(':') ? text.lastIndexOf(':') + 1 : set.length;
  const [heading, body] = [text.slice(0, end).replace(/[:—-]$/, ''), text.slice(end).trim()];
  if (!text.includes(':') && !startsAsItem(body))
    throw new Error('It is neither a date nor a heading with counters.');
  const head = readHeading(game, heading);
  if (!/[\p{L}\d]/u.test(body)) throw new Error('It has no counters after its heading.');
  return {
    heading,
    head,
    items:
      head.kind === 'exchange'
        ? readExchange(body, head.note !== undefined && head.note !== NO_SET)
        : readItems(body),
  };
}

/** The guess is made again without what it cannot read, so that it is the one that the loaded game will make. */
export function guessedFrom(side: Side, items: readonly string[]): Vocabulary {
  const vocabulary = readVocabulary({ file: 'vocabulary', content: guessVocabulary(side, items) });
  const check = itemChecker(vocabulary);
  const good = items.filter((item) => !('why' in check(item)));
  return good.length === items.length ? vocabulary : guessedFrom(side, good);
}

/** A month's line such as `Historical Schwerpunkt: GBII` needs no reading if the game already says the same. */
function agreesWithGame(game: Theatre, side: Side, { month, turn, text }: Statement): boolean {
  const first = game.turns.find((one) => month && one.startsWith(month));
  if (!first || turn) return false;
  const [name = '', value = ''] = text.split(':').map(foldName);
  const { focus, figures } = side;
  if (focus && name.endsWith(foldName(focus.name)))
    return matchNamed(value, game.mapSets)?.id === valueOn(focus.from, first);
  return figures.some(
    (figure) => foldName(figure.name) === name && String(valueOn(figure.from, first)) === value,
  );
}

/** A reorganisation takes in the paragraph that follows it. */
function withParagraphs(statements: readonly Statement[]): Statement[] {
  const joined: Statement[] = [];
  for (const next of statements) {
    const last = joined.at(-1);
    const follows =
      last?.turn &&
      last.turn === next.turn &&
      isReorganisation(last.text) &&
      /^For each\b[^:]*$/i.test(next.text);
    if (follows)
      joined.splice(-1, 1, { ...last, lastLine: next.lastLine, text: `${last.text} ${next.text}` });
    else joined.push(next);
  }
  return joined;
}

/** The entry of the items that can be read, if there are any. Half an exchange is none. */
function entryOf(
  { heading, head, items }: Draft,
  vocabulary: Vocabulary,
  check: (item: string) => Checked,
  report: (why: string, text?: string) => void,
): PrintedEntry | undefined {
  const entry: PrintedEntry = { ...head };
  const ifDead: number[] = [];
  let last = 0;
  for (const { item, printed, list, note, ...marks } of items) {
    // An exchange's heading may say what kind its new counters are.
    const checked = check(list === 'in' ? asHeaded(vocabulary, heading, item) : item);
    if ('why' in checked) {
      if (head.kind === 'exchange' || head.kind === 'reorganise') throw new Error(checked.why);
      report(checked.why, heading ? `${heading}: ${printed}` : printed);
      continue;
    }
    entry[list] = [...(entry[list] ?? []), checked.item];
    if (note) entry.note = [entry.note, note].filter(Boolean).join(' ');
    if (marks.ifDead) ifDead.push(...range(last + 1, last + checked.count));
    last += checked.count;
  }
  return last === 0 ? undefined : { ...entry, ...(ifDead.length > 0 && { ifDead: ifDead.join(' ') }) };
}

/** Without the side's `vocabulary`, the types are guessed from the items. */
export function readPrinted(
  pasted: string,
  game: Theatre,
  side: Side,
  vocabulary?: Vocabulary,
): PrintedOrder {
  if (pasted.length > MOST_CHARACTERS)
    throw new InputError('too-big', `An order of arrival can have ${MOST_CHARACTERS / 1000},000 characters.`);
  const { statements, turns } = readStatements(game, pasted, Object.keys(vocabulary?.types ?? {}));
  const drafts = withParagraphs(statements)
    .filter((statement) => !agreesWithGame(game, side, statement))
    .map((statement): Statement & { draft?: Draft } => {
      try {
        return statement.turn ? { ...statement, draft: readDraft(game, statement.text) } : statement;
      } catch (error) {
        return { ...statement, why: messageOf(error) };
      }
    });
  const written = drafts.flatMap(({ draft }) => draft?.items.map(({ item }) => item) ?? []);
  const words = vocabulary ?? guessedFrom(side, unique(written).filter(looksLikeItem));
  const known = itemChecker(words);
  const check = (item: string): Checked =>
    vocabulary || looksLikeItem(item) ? known(item) : { why: 'It does not look like a counter.' };

  const days = new Map(turns.map((turn): [Turn, PrintedEntry[]] => [turn, []]));
  const unread: Unread[] = [];
  for (const { line, lastLine, turn, text, draft, why = '' } of drafts) {
    const report = (cause: string, part = text): void =>
      void unread.push({
        line,
        lastLine,
        text: part,
        why: cause,
        ...(turn && { turn }),
        ...(cause === UNDATED.why && { isAbove: true }),
        ...(draft && { items: draft.items.map(({ item }) => item) }),
      });
    const entries = days.get(turn ?? '') ?? [];
    try {
      const above = entries.at(-1);
      const remarked = !draft && above && withRemark(words, above, text);
      const entry = draft ? entryOf(draft, words, check, report) : remarked;
      if (entry) {
        readEntry(
          { ...entry, id: 'new' },
          { game, vocabulary: words, laterEntry: (id) => ({ entry: id, turn: '' }) },
        );
        entries.splice(draft ? entries.length : -1, 1, entry);
      } else if (!draft) report(why);
    } catch (error) {
      report(messageOf(error));
    }
  }
  return { days, unread, vocabulary: words };
}
