// From items as they are printed to items in the short notation.
import { messageOf } from '../../../kernel/errors.ts';
import { groupBy } from '../../../kernel/lists.ts';
import { foldName } from '../../../kernel/names.ts';
import { parseItem } from '../notation.ts';
import { SIZES, type Vocabulary } from '../vocabulary.ts';
import { endsAsItem, hasValues, isOpen, isProse, splitItems, splitOutside } from './shapes.ts';

export interface PrintedItem {
  readonly printed: string;
  readonly item: string;
  readonly list: 'items' | 'in' | 'out';
  readonly ifDead?: true;
  /** A remark that the notation has no place for. */
  readonly note?: string;
}

const IF_DEAD = / \(if (?:available )?in (?:the )?dead pile\)$/i;
const REMARK = /; ([^()]+)(\))$| \((see [^()]+)\)$/i;

function readItem(printed: string, list: PrintedItem['list']): PrintedItem {
  const text = printed
    .replace(/\.$| to full strength$/i, '')
    .replace(IF_DEAD, '')
    .replace(/^(\d+) ?[x×] ?(?=[\p{L}\d(])/iu, '$1x ')
    .replace(/(\d)(?:st|nd|rd|th)\b/g, '$1')
    .replace(/['"](\w)['"]/g, '$1')
    .replace(/ ?\((\w{1,3})\)/g, (all, mark: string, at: number, whole: string) =>
      isOpen(whole.slice(0, at)) ? ` ${mark}` : all,
    )
    .replace(/,(?=\S)/g, ', ')
    .replace(/(\p{L})\((?=[^()]+\)$)/u, '$1 (')
    .replace(/\(([^(),;]+)[;,] [-—]([1-9]) steps?\)$/i, '($1 less $2 step)')
    .replace(/\(all(?: (?:\d+ )?(?:units|counters|living parts))?\)$/i, '(all)')
    .replace(
      /\(([^();]+); (?:both|each|all) [-—]([1-9]) steps?\)$/i,
      (_, names: string, steps: string) => `(${names.replace(/, |$/g, ` less ${steps} step$&`)})`,
    )
    .replace(/^All (?:remaining )?([^()]+)$/i, '$1 (all)');
  const [, inside, , after] = REMARK.exec(text) ?? [];
  const [item, remark] = [text.replace(REMARK, '$2'), inside ?? after];
  return {
    printed,
    item,
    list,
    ...(IF_DEAD.test(printed) && { ifDead: true }),
    ...(remark && { note: `${item}: ${remark}.` }),
  };
}

export const readItems = (text: string, list: PrintedItem['list'] = 'items'): PrintedItem[] =>
  splitItems(text).map((printed) => readItem(printed, list));

const SWAP = / (?:becomes?|with|for) /;

/** `A becomes B` and `A with B` take A away; `A for B` brings A. */
function readSwap(text: string): PrintedItem[] {
  const sides = splitOutside(
    text.replace(/^([^()]+) \(([^()]+)( for | with | becomes? )([^()]+)\)$/i, '$1 ($2)$3$1 ($4)'),
    SWAP,
  );
  const [left = '', right = ''] = sides;
  if (sides.length !== 2) throw new Error('An exchange reads "A becomes B", or "B for A".');
  const [leaving, entering] = / for /i.test(text) ? [right, left] : [left, right];
  return [...readItems(leaving, 'out'), ...readItems(entering, 'in')];
}

/** One with a name of its own, such as a Guards Exchange, may print only the new counters. */
export function readExchange(text: string, isNamed: boolean): PrintedItem[] {
  if (isNamed && !new RegExp(SWAP, 'i').test(text)) return readItems(text, 'in');
  const pairs = splitOutside(text, /[,;]/).filter(Boolean);
  return (pairs.every((pair) => new RegExp(SWAP, 'i').test(pair)) ? pairs : [text]).flatMap(readSwap);
}

/** A guess accepts any word as a type, so it is given only what looks like counters. */
export const looksLikeItem = (item: string): boolean =>
  !isProse(item) && !item.includes(':') && (hasValues(item) || endsAsItem(item));

/** Gives each word the letter case that the vocabulary has for it. */
function recaser({ types, formations, nations, spellings }: Vocabulary): (item: string) => string {
  const names = [
    ...Object.keys(types),
    ...formations.keys(),
    ...nations.map(({ prefix = '' }) => prefix),
    ...Object.keys(spellings),
  ];
  const word = /[^\s(),]+/g;
  const words = groupBy(
    [...names, 'all reduced less one step steps Points Markers Repls SPs'].join(' ').match(word) ?? [],
    (one) => one.toLowerCase(),
  );
  return (item) =>
    item.replace(word, (one) => words.get(one.toLowerCase())?.[0] ?? one.replace(/-RR$/, '-rr'));
}

/** `2x Yak-1 (MMD)` as `2x Yak.1 MMD`, if that is an aircraft of the vocabulary. */
function asAircraft({ types }: Vocabulary, item: string): string {
  const [, times = '', name = '', state = ''] = /^(\d+x )?(.+?)( \((?:reduced|all)\))?$/i.exec(item) ?? [];
  const type = Object.keys(types).find(
    (one) => types[one]?.kind === 'air' && foldName(one) === foldName(name),
  );
  return type ? times + type + state.toLowerCase() : item;
}

/** Under a Guards Air Unit Exchange, `2x La.5` is `2x La.5 Gd`, if the vocabulary has that aircraft. */
export function asHeaded(vocabulary: Vocabulary, heading: string, item: string): string {
  const words = heading.toLowerCase().split(/\P{L}+/u);
  if (!words.some((word) => /^air(?:craft)?$/.test(word))) return item;
  const [, times = '', name = ''] = /^(\d+x )?(.*)$/.exec(item) ?? [];
  const marked = Object.entries(vocabulary.longhand)
    .filter(([, long]) => long.split(' ').some((word) => words.includes(word)))
    .map(([short]) => foldName(`${name} ${short}`));
  const type = Object.entries(vocabulary.types).find(
    ([one, { kind }]) => kind === 'air' && marked.includes(foldName(one)),
  );
  return type ? times + type[0] : item;
}

/** `13-3-3 Inf Div (32 Gd)` is `13-3-3 Gd Inf Div (32 Gd)`: one counter, however it is printed. */
function withBranch({ branches }: Vocabulary, item: string): string {
  const [, values = '', type = '', names = ''] = /^(\S*\d\)?-\d\S* )([^()]+) \(([^()]+)\)$/.exec(item) ?? [];
  const has = (text: string, word: string): boolean => text.split(' ').includes(word);
  const branch = branches.find((word) => names.split(', ').every((name) => has(name, word)));
  return branch && !branches.some((word) => has(type, word)) ? `${values}${branch} ${type} (${names})` : item;
}

const singular = (item: string): string => item.replace(new RegExp(`\\b(${SIZES.join('|')})s\\b`, 'g'), '$1');

/** The item as the vocabulary reads it, or why it does not. */
export type Checked = { readonly item: string; readonly count: number } | { readonly why: string };

const LONGEST_ITEM = 500;

export function itemChecker(vocabulary: Vocabulary): (item: string) => Checked {
  const recase = recaser(vocabulary);
  const check = (item: string): Checked => {
    try {
      return { item, count: parseItem(vocabulary, item).length };
    } catch (error) {
      return { why: `${messageOf(error)}.` };
    }
  };
  return (item) => {
    if (item.length > LONGEST_ITEM)
      return { why: `An item can have ${LONGEST_ITEM} characters. Is a bracket left open?` };
    // A plural that went unseen would pass as part of a designation: `174 Tank Bdes, 31 Inf Bde`.
    const single = check(withBranch(vocabulary, singular(item)));
    const asPrinted = 'why' in single ? check(item) : single;
    if (!('why' in asPrinted) && /\p{Ll}/u.test(item) && /\p{Lu}/u.test(item)) return asPrinted;
    const others = [recase(item), asAircraft(vocabulary, item)].map(check);
    return others.find((other) => !('why' in other)) ?? asPrinted;
  };
}
