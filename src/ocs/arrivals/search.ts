import uFuzzy from '@leeoniya/ufuzzy';
import { distance } from 'fastest-levenshtein';
import { InputError } from '../../kernel/errors.ts';
import { sum, unique } from '../../kernel/lists.ts';
import { foldName } from '../../kernel/names.ts';
import { listText } from '../../kernel/text.ts';
import type { Schedule } from './schedule.ts';
import { indexOf, rowsNamedLike, type Row, type UnitIndex } from './unit-index.ts';
import { queriesOf, type Query } from './unit-query.ts';
import type { Subject } from './units.ts';

const MAX_CANDIDATES = 12;
const NEAREST = 3;
// It only filters here, and its own `compare` would load a collator at every start.
// eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- the library's enum exists only in its types
const fuzzy = new uFuzzy({ intraMode: 1, compare: () => 0 });

/** If a query names a ground type: the rows of just that type, then those of its kinds, such as `Mtn Inf Div`. */
function ofType({ rows, types }: UnitIndex, queries: readonly Query[]): Row[] {
  const type = queries.find(({ phrase }) => types.has(phrase))?.phrase;
  if (!type) return [];
  const kinds = rows.filter((row) => row.type.endsWith(type));
  return unique([...kinds.filter((row) => row.type === type), ...kinds]);
}

/** How far a row is from what was typed; `Infinity` if it is no match. */
function cost(row: Row, { words, phrase, folded }: Query): number {
  if (row.full.includes(folded)) return 0;
  if (row.short.includes(folded)) return 1;
  if (words.length > 1 && row.type.endsWith(phrase)) return 2;
  const total = words.reduce((before, word, i) => {
    if (row.words.includes(word)) return before;
    // Only the number being typed may be unfinished: `23 Pz` is not `231 Pz`.
    const open = i === words.length - 1 || !/^\d/.test(word);
    return open && row.words.some((own) => own.startsWith(word)) ? before + 2 : Infinity;
  }, 2);
  const begins = (name: string): boolean => name.startsWith(folded);
  if (row.full.some(begins) || row.short.some(begins)) return Math.min(total, 20);
  return total + 1;
}

/** The rows that a query matches without a slip, best first. */
function closest({ rows }: UnitIndex, queries: readonly Query[]): Row[] {
  // A test of one string for each row spares most of them the weighing.
  const mayMatch = ({ text }: Row): boolean =>
    queries.some(({ words, folded }) => text.includes(folded) || words.every((word) => text.includes(word)));
  return rows
    .filter(mayMatch)
    .map((row) => ({ row, cost: Math.min(...queries.map((query) => cost(row, query))) }))
    .filter((match) => match.cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map(({ row }) => row);
}

/** A word that some unit has is no slip for another: `Mtn` is not `Mtr`. */
const isMeant = (index: UnitIndex, word: string): boolean => /^\D/.test(word) && index.words.has(word);

/** The rows that have each word, or one slip from it. */
function despiteSlips(index: UnitIndex, query: Query): Row[] {
  // uFuzzy reads only plain letters and digits, and would match everything for a word that has none.
  const words = query.words.filter((word) => /^[\w-]+$/.test(word)).slice(0, 6);
  if (words.length === 0) return [];
  const lines = index.rows.map((row) => row.words.join(' '));
  const narrow = (among: number[], word: string): number[] => {
    if (isMeant(index, word)) return among.filter((i) => index.rows[i]?.words.includes(word));
    return among.length === 0 ? among : (fuzzy.filter(lines, word, among) ?? among);
  };
  return words.reduce(narrow, [...lines.keys()]).flatMap((i) => index.rows[i] ?? []);
}

/** What the first of these ways to find rows gives, of those that give any. */
function firstFound(ways: readonly (() => Row[])[]): Subject[] {
  for (const way of ways) {
    const rows = way();
    if (rows.length > 0) return rows.map(({ subject }) => subject);
  }
  return [];
}

/** The subjects that match what has been typed so far, best first. It forgives a slip in each word. */
export function searchUnits(schedule: Schedule, text: string, limit = 30): Subject[] {
  const queries = queriesOf(schedule, text);
  const [typed] = queries;
  if (!typed) return [];
  const index = indexOf(schedule);
  return firstFound([
    () => ofType(index, queries),
    () => closest(index, queries),
    () => despiteSlips(index, typed),
  ]).slice(0, limit);
}

/** The subjects that a name could mean, taking the closest kind of match that finds any. */
function candidates(schedule: Schedule, text: string): Subject[] {
  const queries = queriesOf(schedule, text);
  const named = rowsNamedLike(schedule, [foldName(text), ...queries.map(({ folded }) => folded)]);
  const ofAll = (test: (row: Row) => boolean): Row[] => indexOf(schedule).rows.filter(test);
  const hasKey = ({ subject }: Row): boolean => subject.key === text;
  const subjects = firstFound([
    () => named.filter(hasKey).slice(0, 1),
    ...queries.map((query) => () => named.filter((row) => row.full.includes(query.folded))),
    ...queries.map((query) => () => named.filter((row) => row.short.includes(query.folded))),
    // A key leaves out such letters as ß, and is then unlike the name.
    () => ofAll(hasKey).slice(0, 1),
    () => {
      const typed = ofType(indexOf(schedule), queries);
      return ofAll((row) => typed.includes(row));
    },
    // The start of a name, if it is more than a bare number: `SS-R`, `40 Pz`.
    ...queries.map(
      (query) => () => ofAll((row) => query.words.length > 1 && row.phrase.startsWith(query.phrase)),
    ),
    ...queries.map((query) => () => ofAll((row) => query.words.every((word) => row.words.includes(word)))),
  ]);
  // A formation speaks for its own counters.
  return subjects.filter(
    ({ kind, units }) => kind === 'formation' || !subjects.some(({ name }) => name === units[0]?.formation),
  );
}

/** The few subjects whose names are spelled most like `text`, however far that is. */
export function nearestUnits(schedule: Schedule, text: string): Subject[] {
  const index = indexOf(schedule);
  const words = queriesOf(schedule, text)[0]?.words ?? [];
  // Word by word, or a long name would lose to any short one.
  const slips = (word: string, row: Row): number => {
    // The first word of a type tells more than its last, which is the size.
    if (isMeant(index, word) && !row.words.includes(word)) return word === words[0] ? 2 : 1;
    return Math.min(...row.words.map((own) => distance(word, own) / Math.max(word.length, own.length)));
  };
  return index.rows
    .map((row) => ({ row, cost: sum(words.map((word) => slips(word, row) * word.length)) }))
    .sort((a, b) => a.cost - b.cost || a.row.phrase.length - b.row.phrase.length)
    .slice(0, NEAREST)
    .map(({ row }) => row.subject);
}

/** What a name that `findUnit` refuses may have meant: every candidate, or else the nearest few. */
export function suggestUnits(schedule: Schedule, text: string): Subject[] {
  const meant = candidates(schedule, text);
  if (meant.length > 0) return meant;
  const near = searchUnits(schedule, text, NEAREST);
  return near.length > 0 ? near : nearestUnits(schedule, text);
}

/** The one subject that `text` names. It refuses with the nearest names, or with the candidates. */
export function findUnit(schedule: Schedule, text: string): Subject {
  const [match, ...others] = candidates(schedule, text);
  if (match && others.length === 0) return match;
  const quoted = (subjects: readonly Subject[]): string[] => subjects.map(({ name }) => `"${name}"`);
  if (match) {
    const names = quoted([match, ...others]);
    const more = names.length > MAX_CANDIDATES ? [`${names.length - MAX_CANDIDATES} more`] : [];
    throw new InputError(
      'ambiguous-unit',
      `"${text}" is ambiguous: it could be ${listText([...names.slice(0, MAX_CANDIDATES), ...more], 'or')}.`,
    );
  }
  const names = quoted(suggestUnits(schedule, text));
  throw new InputError('unknown-unit', `Unknown unit "${text}". Did you mean ${listText(names, 'or')}?`);
}
