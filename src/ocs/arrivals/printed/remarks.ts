// The sentences of an order of arrival that the entry format has fields for.
import { foldName } from '../../../kernel/names.ts';
import { parseItem } from '../notation.ts';
import type { Piece } from '../schedule.ts';
import type { Vocabulary } from '../vocabulary.ts';
import type { PrintedEntry } from './headings.ts';
import { itemChecker } from './items.ts';

/** The numbers of an entry's counters that `item` names. */
function numbersOf(vocabulary: Vocabulary, entry: PrintedEntry, item: string): string {
  const key = ({ formation, type, designation }: Piece): string =>
    foldName([formation, designation, type].join());
  const checked = itemChecker(vocabulary)(item);
  if ('why' in checked) return '';
  const wanted = parseItem(vocabulary, checked.item).map(key);
  const pieces = (entry.items ?? []).flatMap((one) => parseItem(vocabulary, one)).map(key);
  if (!wanted.every((one) => pieces.includes(one))) return '';
  return pieces.flatMap((one, i) => (wanted.includes(one) ? i + 1 : [])).join(' ');
}

/** The entry with a sentence that follows it worked in, if the sentence is about its counters. */
export function withRemark(
  vocabulary: Vocabulary,
  entry: PrintedEntry,
  text: string,
): PrintedEntry | undefined {
  const { kind = 'arrive' } = entry;
  const note = [entry.note, text.replace(/^Note: /i, '')].filter(Boolean).join(' ');
  const dead = /^(?:Note: )?(.+) arrives? in the Dead Pile\.?$/i.exec(text)?.[1];
  const deadPile =
    dead && ['arrive', 'transfer'].includes(kind) && !entry.deadPile && numbersOf(vocabulary, entry, dead);
  if (deadPile) return { ...entry, deadPile, note };
  const spared = /^(?:Note: )?Ignore the (.+) transfer above if only part of .+ is in play\.?$/i.exec(
    text,
  )?.[1];
  const notIfPartial = spared && kind === 'transfer' && numbersOf(vocabulary, entry, spared);
  return notIfPartial ? { ...entry, notIfPartial, note } : undefined;
}

export const isReorganisation = (text: string): boolean => /^[^:]*Reorgani[sz]ation\b/i.test(text);

/** One type leaves every division but some, and another comes back from the dead pile for it. */
export function readReorganisation(text: string): PrintedEntry {
  const [, among, type] = /Remove:? All (.{0,80}?Division)s? (\S+ \w+?)s\b/i.exec(text) ?? [];
  const exempt = /exceptions? (?:are|is) ([^.(]+)/i.exec(text)?.[1];
  const returns = /return one (.{1,30}?) from the dead pile/i.exec(text)?.[1];
  if (!among || !type || !exempt || !returns)
    throw new Error('A reorganisation names the type to remove, the exceptions, and the type that returns.');
  const spares = exempt
    .split(/, (?:and )?| and /i)
    .map((name) => name.replace(/^the /i, '').replace(/ .*/, ''));
  return { kind: 'reorganise', on: 'any', among, items: [`${type} (all)`], spares, returns };
}
