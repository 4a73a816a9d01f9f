// What a printed item looks like, whatever the vocabulary.
import { VALUES } from '../notation.ts';
import { SIZES } from '../vocabulary.ts';

const NOUNS = [...SIZES, 'HQ', 'Group', 'Point', 'Repl', 'Marker', 'SP', 'Truck'].join('|');
const AIRCRAFT = String.raw`[A-Za-z]{1,8}(?:[.-]?\d[\w.-]*|[.-][IV]+[a-f]?\b)`;

/** The last word of an item. */
export const ITEM_END = String.raw`\)|\b(?:${NOUNS})s?|\b${AIRCRAFT}|\bw/\w+`;

const pattern = (source: string): RegExp => new RegExp(source, 'i');
const START = pattern(
  String.raw`^(?:${VALUES} |\d+ ?x |${AIRCRAFT}(?:$|[ ,])|\d\w* (?:\S+ ){0,3}(?:${NOUNS})s?\b)`,
);
const END = pattern(`(?:${ITEM_END})$`);
const NOUN = pattern(String.raw`^(?:${NOUNS})s?\b(?! (?:Point|Repl))`);
const VALUED = pattern(String.raw`^(?:\d+x )?${VALUES} `);

export const startsAsItem = (text: string): boolean => START.test(text);
export const endsAsItem = (text: string): boolean => END.test(text.slice(-40));
export const startsWithNoun = (text: string): boolean => NOUN.test(text);
export const hasValues = (item: string): boolean => VALUED.test(item);

/** Has the little words of a sentence, which no type has. */
export const isProse = (text: string): boolean =>
  /\b(?:the|is|are|of|to|in|on|if|for|from|may|must|not|with|available|remaining)\b/i.test(text);

export const isOpen = (text: string): boolean => text.split('(').length > text.split(')').length;

/** Splits where `separator` stands outside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts = [''];
  let depth = 0;
  for (const [i, piece] of text.split(new RegExp(`(${separator.source})`, 'i')).entries()) {
    if (i % 2 === 1 && depth <= 0) parts.push('');
    else parts.push(`${parts.pop() ?? ''}${piece}`);
    depth += piece.split('(').length - piece.split(')').length;
  }
  return parts.map((part) => part.trim());
}

export const splitItems = (text: string): string[] =>
  splitOutside(text, /[,;](?: and )?| and /).filter(Boolean);
