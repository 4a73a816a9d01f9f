// What a player types to name a unit, read as words.
import { unique } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import { foldName } from '../../kernel/names.ts';
import { plainDigits } from '../../kernel/text.ts';
import type { Schedule } from './schedule.ts';

const MAX_QUERY = 80;

/** Runs of letters or digits, so that `23pz` and `23rd Pz` are `23 Pz`. A counter's values are one word. */
export function wordsOf(text: string): string[] {
  const bare = plainDigits(text)
    .normalize('NFD')
    .toLowerCase()
    .replace(/(\d)(?:st|nd|rd|th)\b/g, '$1')
    .replace(/[\p{M}()']/gu, (mark) => (mark === '(' ? ' ' : ''));
  return bare.match(/\d+-\d-(?:\d+|rr)|\d+|\p{L}+/gu) ?? [];
}

/** Words between spaces, so that one phrase is found in another only as whole words. */
export const phraseOf = (text: string): string => ` ${wordsOf(text).join(' ')} `;

/** One way to take what was typed. */
export interface Query {
  readonly words: readonly string[];
  readonly phrase: string;
  readonly folded: string;
}

function queryOf(text: string): Query {
  const words = wordsOf(text);
  return { words, phrase: ` ${words.join(' ')} `, folded: foldName(words.join('')) };
}

/** Each abbreviation as a phrase, with the words that it stands for. */
export const longhandOf = memo(({ longhand }: Schedule) =>
  Object.entries(longhand).map(([short, long]) => ({ short: phraseOf(short), long: wordsOf(long) })),
);

const spellingsOf = memo(({ spellings }: Schedule) =>
  Object.entries(spellings).map(([printed, read]) => ({ printed: phraseOf(printed), read: phraseOf(read) })),
);

/** `panzer` gives `pz`. An abbreviation of several words may be shared, so it is never put in. */
const abbreviated = (schedule: Schedule, word: string): string =>
  longhandOf(schedule).find(
    ({ short, long }) =>
      long.some((one) => word === one || word === `${one}s`) && !short.trim().includes(' '),
  )?.short ?? word;

/** The words as typed, then as read for each of the booklet's variant spellings among them, then abbreviated. */
export function queriesOf(schedule: Schedule, text: string): Query[] {
  const { words, phrase } = queryOf(text.slice(0, MAX_QUERY));
  if (words.length === 0) return [];
  const variants = spellingsOf(schedule)
    .filter(({ printed }) => phrase.includes(printed))
    .map(({ printed, read }) => phrase.replace(printed, read));
  const short = phraseOf(words.map((word) => abbreviated(schedule, word)).join(' '));
  return unique([phrase, ...variants, short]).map(queryOf);
}
