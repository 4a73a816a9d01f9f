// A pasted order of arrival as edits. An entry that the tables already have is left alone, and a changed one keeps its id.
import { groupBy } from '../../../kernel/lists.ts';
import { foldName } from '../../../kernel/names.ts';
import type { Turn } from '../../calendar.ts';
import type { Edit } from '../../corrections/edit.ts';
import { readEntry } from '../entry-schema.ts';
import { parseItem } from '../notation.ts';
import { NO_SET, type PrintedEntry } from '../printed/headings.ts';
import { readPrinted, type Unread } from '../printed/read.ts';
import type { Listed, ScheduleEntry } from '../schedule.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { wordsFor } from './new-words.ts';
import {
  appended,
  entryEdit,
  freshId,
  lastNumber,
  LISTS,
  renumbered,
  withOffersMended,
  writtenEntries,
  type Tables,
  type Written,
} from './written.ts';

export interface Paste {
  readonly text: string;
  /** Keep the entries of its turns that it does not have. */
  readonly adds: boolean;
  readonly newWords: boolean;
}

export interface Pasted {
  readonly edits: readonly Edit[];
  /** Those that it has a heading for. */
  readonly turns: readonly Turn[];
  readonly unread: readonly Unread[];
}

const unitKey = ({ role, formation, designation, type, nation, all }: Listed): string =>
  foldName([role, formation, designation, type, nation, all].join(' x '));

const counterKey = (one: Listed): string =>
  [unitKey(one), one.values, one.lessOneStep, one.lessSteps, one.deadPile].join();

/** An entry that prints no map set fits the one that the tables have worked out. */
const sameRoute = (old: ScheduleEntry, now: ScheduleEntry): boolean =>
  old.kind === now.kind &&
  old.to === now.to &&
  (now.note?.endsWith(NO_SET) === true || old.sets.join() === now.sets.join());

function isSame({ entry: old, fields }: Written, now: ScheduleEntry): boolean {
  const parts = ({ counters, at = '', place, ask, fromPool, ifDead }: ScheduleEntry): string =>
    [
      ...counters.map((one) => counterKey(one) + String(fields.reduced ?? one.reduced)).sort(),
      foldName((now.kind === 'exchange' ? '' : at) + JSON.stringify(place ?? '')),
      ask?.kind,
      fromPool,
      ifDead?.length,
    ].join();
  // These notes only repeat what the entry's fields say.
  const isSaid =
    now.note === NO_SET ||
    now.kind === 'exchange' ||
    now.notIfPartial !== undefined ||
    now.counters.some(({ deadPile }) => deadPile);
  const addsNote = now.note !== undefined && !old.note && !isSaid;
  return sameRoute(old, now) && parts(old) === parts(now) && !addsNote;
}

const shared = (old: ScheduleEntry, now: ScheduleEntry): number =>
  now.counters.filter((one) => old.counters.some((other) => unitKey(one) === unitKey(other))).length;

/** Each counter that the old entry has too keeps its number. */
function withNumbers(
  tables: Tables,
  vocabulary: Vocabulary,
  fields: PrintedEntry,
  now: ScheduleEntry,
  old?: Written,
): object {
  const free = groupBy(old?.entry.counters ?? [], unitKey);
  const taken = new Map([...free].map(([key, counters]) => [key, counters.map(({ n }) => n)]));
  let last = old ? lastNumber(tables, old) : 0;
  const numbers = now.counters.map((one) => taken.get(unitKey(one))?.shift() ?? ++last);
  const left = [...numbers];
  const lists = LISTS.map(
    (list) =>
      [
        list,
        fields[list]?.map((item) => ({
          [left.splice(0, parseItem(vocabulary, item).length).join(' ')]: item,
        })),
      ] as const,
  );
  return { ...renumbered(fields, (n) => numbers[n - 1]), ...Object.fromEntries(lists) };
}

export function readPasted(tables: Tables, { text, adds, newWords }: Paste): Pasted {
  const { game, side } = tables;
  const plain = readPrinted(text, game, side, wordsFor(tables, []).vocabulary);
  const words = wordsFor(tables, newWords ? plain.unread.flatMap(({ items = [] }) => items) : []);
  const { days, unread, vocabulary } =
    words.edits.length > 0 ? readPrinted(text, game, side, words.vocabulary) : plain;
  const written = groupBy(writtenEntries(tables), ({ turn }) => turn);
  const edits: Edit[] = [];
  for (const [turn, entries] of days) {
    const olds = new Set(written.get(turn));
    const changed = entries
      .map((fields) => ({
        fields,
        now: readEntry(
          { ...fields, id: 'new' },
          { game, vocabulary, laterEntry: (entry) => ({ entry, turn }) },
        ),
      }))
      .filter(({ now }) => {
        const same = [...olds].find((old) => isSame(old, now));
        return !same || !olds.delete(same);
      });
    if (adds) olds.clear();
    for (const { fields, now } of changed) {
      const [old] = [...olds]
        .filter(({ entry }) => sameRoute(entry, now) && shared(entry, now) > 0)
        .sort((a, b) => shared(b.entry, now) - shared(a.entry, now));
      if (old) olds.delete(old);
      const id = old?.entry.id ?? freshId(tables, turn, fields, edits);
      edits.push(entryEdit(tables, id, turn, withNumbers(tables, vocabulary, fields, now, old)));
    }
    edits.push(...[...olds].map(({ entry }) => entryEdit(tables, entry.id, turn, null)));
  }
  return { edits: [...words.edits, ...withOffersMended(tables, edits)], turns: [...days.keys()], unread };
}

/** Keeps lines that were not read as reminders on their turns. */
export function reminderEdits({ files, side }: Tables, lines: readonly Unread[]): Edit[] {
  const added = lines
    .filter(({ turn, text }) => turn && !side.reminders.some((one) => one.from === turn && one.text === text))
    .map(({ turn, text }) => ({ name: 'Order of arrival', text, on: turn }));
  return appended(files, `${side.id}/side`, 'reminders', added);
}
