import uFuzzy from '@leeoniya/ufuzzy';
import { distance } from 'fastest-levenshtein';
import { InputError } from '../../kernel/errors.ts';
import { sum, unique } from '../../kernel/lists.ts';
import { foldName } from '../../kernel/names.ts';
import { listText } from '../../kernel/text.ts';
import type { Schedule } from './schedule.ts';
import { indexOf, spaced, wordsOf, type Row, type UnitIndex } from './unit-index.ts';
import type { Subject } from './units.ts';

const MAX_QUERY = 80;
const MAX_CANDIDATES = 12;
const NEAREST = 3;
// It only filters here, and its own `compare` would load a collator at every start.
// eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- the library's enum exists only in its types
const fuzzy = new uFuzzy({ intraMode: 1, compare: () => 0 });

/** The words as typed, then as read for each of the booklet's variant spellings among them, then abbreviated. */
function readingsOf(index: UnitIndex, text: string): string[][] {
  const words = wordsOf(text.slice(0, MAX_QUERY));
  if (words.length === 0) return [];
  const typed = ` ${words.join(' ')} `;
  const variants = index.spellings
    .filter(([printed]) => typed.includes(printed))
    .map(([printed, read]) => typed.replace(printed, read));
  const abbreviated = spaced(
    words
      .map((word) => index.shorthand.find(([long]) => [long, `${long}s`].includes(word))?.[1] ?? word)
      .join(' '),
  );
  return unique([typed, ...variants, abbreviated]).map(wordsOf);
}

/** If the text names a ground type: the rows of just that type, then those of its kinds, such as `Mtn Inf Div`. */
function ofType(schedule: Schedule, text: string): Row[] {
  const index = indexOf(schedule);
  const types = Object.entries(schedule.types).flatMap(([name, { size }]) => (size ? spaced(name) : []));
  const type = readingsOf(index, text)
    .map((words) => ` ${words.join(' ')} `)
    .find((phrase) => types.includes(phrase));
  if (!type) return [];
  const rows = index.rows.filter((row) => row.type.endsWith(type));
  return unique([...rows.filter((row) => row.type === type), ...rows]);
}

/** How far a row is from what was typed; `Infinity` if it is no match. */
function cost(row: Row, words: readonly string[], folded: string): number {
  if (row.full.includes(folded)) return 0;
  if (row.short.includes(folded)) return 1;
  if (words.length > 1 && row.type.endsWith(` ${words.join(' ')} `)) return 2;
  let total = 2;
  for (const [i, word] of words.entries()) {
    if (row.words.includes(word)) continue;
    // Only the number being typed may be unfinished: `23 Pz` is not `231 Pz`.
    const open = i === words.length - 1 || !/^\d/.test(word);
    total += open && row.words.some((own) => own.startsWith(word)) ? 2 : Infinity;
  }
  const begins = (name: string): boolean => name.startsWith(folded);
  if (row.full.some(begins) || row.short.some(begins)) return Math.min(total, 20);
  return total + 1;
}

/** A word that some unit has is no slip for another: `Mtn` is not `Mtr`. */
const isMeant = (index: UnitIndex, word: string): boolean => /^\D/.test(word) && index.words.has(word);

/** The subjects that match what has been typed so far, best first. It forgives a slip in each word. */
export function searchUnits(schedule: Schedule, text: string, limit = 30): Subject[] {
  const typed = ofType(schedule, text);
  if (typed.length > 0) return typed.slice(0, limit).map(({ subject }) => subject);
  const index = indexOf(schedule);
  const readings = readingsOf(index, text).map((words) => ({ words, folded: foldName(words.join('')) }));
  if (!readings[0]) return [];
  const matches = index.rows
    .map((row) => ({ row, cost: Math.min(...readings.map(({ words, folded }) => cost(row, words, folded))) }))
    .filter((match) => match.cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map(({ row }) => row.subject);
  if (matches.length > 0) return matches.slice(0, limit);
  // uFuzzy reads only plain letters and digits, and would match everything for a word that has none.
  const words = readings[0].words.filter((word) => /^[\w-]+$/.test(word)).slice(0, 6);
  if (words.length === 0) return [];
  const lines = index.rows.map((row) => row.words.join(' '));
  const narrow = (among: number[], word: string): number[] => {
    if (isMeant(index, word)) return among.filter((i) => index.rows[i]?.words.includes(word));
    return among.length === 0 ? among : (fuzzy.filter(lines, word, among) ?? among);
  };
  return words
    .reduce(narrow, [...lines.keys()])
    .slice(0, limit)
    .flatMap((i) => index.rows[i]?.subject ?? []);
}

/** The subjects that a name could mean, taking the closest kind of match that finds any. */
function candidates(schedule: Schedule, text: string): Subject[] {
  const typed = ofType(schedule, text);
  const index = indexOf(schedule);
  const readings = readingsOf(index, text);
  const folded = readings.map((words) => foldName(words.join('')));
  const tests = [
    ...folded.map((name) => (row: Row) => row.full.includes(name)),
    ...folded.map((name) => (row: Row) => row.short.includes(name)),
    (row: Row) => typed.includes(row),
    // The start of a name, if it is more than a bare number: `SS-R`, `40 Pz`.
    ...readings.map(
      (words) => (row: Row) => words.length > 1 && row.phrase.startsWith(` ${words.join(' ')} `),
    ),
    ...readings.map((words) => (row: Row) => words.every((word) => row.words.includes(word))),
  ];
  const rows = tests.map((test) => index.rows.filter(test)).find(({ length }) => length > 0) ?? [];
  const subjects = rows.map(({ subject }) => subject);
  // A formation speaks for its own counters.
  return subjects.filter(
    ({ kind, units }) => kind === 'formation' || !subjects.some(({ name }) => name === units[0]?.formation),
  );
}

/** The few subjects whose names are spelled most like `text`, however far that is. */
export function nearestUnits(schedule: Schedule, text: string): Subject[] {
  const index = indexOf(schedule);
  const words = wordsOf(text.slice(0, MAX_QUERY));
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
  const byKey = indexOf(schedule).rows.find(({ subject }) => subject.key === text)?.subject;
  if (byKey) return byKey;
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
