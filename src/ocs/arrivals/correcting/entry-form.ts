// One entry as a player edits it: a line for each counter or stack, which keeps its numbers whatever is typed over it.
import * as v from 'valibot';
import { InputError } from '../../../kernel/errors.ts';
import { sameJson } from '../../../kernel/hash.ts';
import { groupBy, range } from '../../../kernel/lists.ts';
import type { Turn } from '../../calendar.ts';
import type { Edit } from '../../corrections/edit.ts';
import { unitOf } from '../counters.ts';
import type { EntryFields } from '../entry-schema.ts';
import { itemChecker, looksLikeItem, readItems } from '../printed/items.ts';
import { guessedFrom } from '../printed/read.ts';
import { ENTRY_KINDS, type Listed, type Schedule } from '../schedule.ts';
import { unitName } from '../words.ts';
import { wordsFor } from './new-words.ts';
import {
  entryEdit,
  freshId,
  lastNumber,
  LISTS,
  renumbered,
  withOffersMended,
  type Tables,
  type Written,
} from './written.ts';

export const entryForm = v.object({
  turn: v.string(),
  kind: v.picklist(ENTRY_KINDS),
  /** Map sets with commas between them, or `any`. */
  on: v.string(),
  to: v.string(),
  place: v.string(),
  note: v.string(),
  lines: v.array(v.object({ text: v.string(), numbers: v.array(v.number()), enters: v.boolean() })),
  newWords: v.boolean(),
});

export type EntryForm = v.InferOutput<typeof entryForm>;

export type CounterLine = EntryForm['lines'][number];

/** One counter in the short notation. */
function itemOf(schedule: Schedule, counter: Listed, { reduced }: EntryFields): string {
  const steps = counter.lessSteps
    ? ` less ${counter.lessSteps} steps`
    : counter.lessOneStep && ' less one step';
  const unit = unitOf(schedule, {
    ...counter,
    ...(steps && { designation: `${counter.designation ?? ''}${steps}` }),
  });
  if (unit.all)
    return `${unit.formation ?? [unit.values, unit.prefix, unit.type].filter(Boolean).join(' ')} (all)`;
  return unitName(unit) + (counter.reduced && reduced === undefined ? ' (reduced)' : '');
}

export function formOf({ game, side }: Tables, turn: Turn, written?: Written): EntryForm {
  const sets = game.mapSets.map(({ id }) => id);
  const blank: EntryForm = {
    turn,
    kind: 'arrive',
    on: sets[0] ?? '',
    to: sets[1] ?? '',
    place: '',
    note: '',
    lines: [],
    newWords: false,
  };
  const { schedule } = side;
  if (!written || !schedule) return blank;
  const { entry, fields } = written;
  const stacks = groupBy(
    entry.counters,
    (one) =>
      `${one.role ?? ''} ${itemOf(schedule, one, fields)} ${(one.designation ?? one.formation) ? one.n : ''}`,
  );
  const lines = [...stacks.values()].flatMap(([first, ...more]): CounterLine[] => {
    if (!first) return [];
    const text = (more.length > 0 ? `${more.length + 1}x ` : '') + itemOf(schedule, first, fields);
    return [{ text, numbers: [first, ...more].map(({ n }) => n), enters: first.role === 'in' }];
  });
  const { kind, at = '', note = '', to = blank.to } = entry;
  return { ...blank, turn: written.turn, kind, on: entry.sets.join() || 'any', to, place: at, note, lines };
}

function headOf({ game }: Tables, form: EntryForm, old: Written | undefined): Omit<EntryFields, 'id'> {
  const { kind, on, to } = form;
  // The conditions of one kind mean nothing for another.
  const kept: Partial<EntryFields> = old?.entry.kind === kind ? old.fields : {};
  const site = typeof kept.place === 'object' ? kept.place : undefined;
  const sets = on.includes(',') ? on.split(',') : on;
  return {
    ...kept,
    kind,
    ...(kind === 'transfer' ? { from: on, to } : game.mapSets.length > 1 && { on: sets }),
    place: form.place.trim() || site,
    note: form.note.trim() || undefined,
  };
}

/** The edits that make the entry as the form has it, or none if it is as it was. */
export function formEdits(tables: Tables, form: EntryForm, old?: Written): Edit[] {
  const lines = form.lines.filter(({ text }) => text.trim());
  if (old && sameJson({ ...form, lines }, formOf(tables, old.turn, old))) return [];
  const typed = lines.map((line) => ({ ...line, items: readItems(line.text).map(({ item }) => item) }));
  const items = typed.flatMap((line) => line.items);
  if (items.length === 0)
    throw new InputError('empty', `Give a counter${old ? ', or strike the whole entry' : ''}.`);
  const words = wordsFor(tables, form.newWords ? items : []);
  const check = itemChecker(words.vocabulary ?? guessedFrom(tables.side, items.filter(looksLikeItem)));
  let last = old ? lastNumber(tables, old) : 0;
  const numbered = typed.flatMap((line) => {
    const own = [...line.numbers];
    const list = form.kind !== 'exchange' ? 'items' : line.enters ? 'in' : 'out';
    return line.items.map((item) => {
      const checked = check(item);
      if ('why' in checked) throw new InputError('bad-item', `${item}: ${checked.why}`);
      return { list, item: checked.item, numbers: range(1, checked.count).map(() => own.shift() ?? ++last) };
    });
  });
  const lists = LISTS.map((list) => {
    const written = numbered
      .filter((one) => one.list === list)
      .map(({ numbers, item }) => ({ [numbers.join(' ')]: item }));
    return [list, written.length > 0 ? written : undefined] as const;
  });
  if (form.kind === 'exchange' && !numbered.some(({ list }) => list === 'in'))
    throw new InputError('bad-item', 'An exchange needs a counter to put in the old one’s place.');
  const left = numbered.flatMap(({ numbers }) => numbers);
  const fields = {
    ...renumbered(headOf(tables, form, old), (n) => (left.includes(n) ? n : undefined)),
    ...Object.fromEntries(lists),
  };
  return [
    ...words.edits,
    entryEdit(tables, old?.entry.id ?? freshId(tables, form.turn, [form]), form.turn, fields),
  ];
}

export const strikeEdits = (tables: Tables, { entry, turn }: Written): Edit[] =>
  withOffersMended(tables, [entryEdit(tables, entry.id, turn, null)]);
