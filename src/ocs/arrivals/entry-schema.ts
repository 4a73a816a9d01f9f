import * as v from 'valibot';
import { parseBand } from '../../kernel/bands.ts';
import { range } from '../../kernel/lists.ts';
import { checkIds, within } from '../../kernel/table.ts';
import { issueText } from '../../kernel/issue-text.ts';
import type { Geography } from '../maps.ts';
import { whole } from '../schema-parts.ts';
import { parseItem } from './notation.ts';
import {
  CAVEAT_CODES,
  ENTRY_KINDS,
  type Ask,
  type EntryKind,
  type Listed,
  type ScheduleEntry,
} from './schedule.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Reads counter numbers: `3`, `1-4`, or `1-2 9 3-4` once a counter has been inserted. */
export function parseCounterNumbers(text: string | number): number[] {
  return String(text)
    .split(' ')
    .flatMap((part) => {
      const { min, max } = parseBand(part);
      if (min === null || max === null || min < 1) throw new Error(`"${part}" is not a counter number`);
      return range(min, max);
    });
}

const words = v.pipe(v.string(), v.maxLength(1000, 'can have 1,000 characters'));
const text = v.optional(words);
const texts = v.optional(v.array(v.string()));
const flag = v.optional(v.literal(true));
const numbers = v.optional(v.union([v.string(), v.number()]));
const item = v.union([v.string(), v.record(v.string(), v.string())]);
const items = v.optional(v.pipe(v.array(item), v.nonEmpty()));

/** An entry's counters, as they are written. */
export const itemLists = { items, in: items, out: items };

export const entrySchema = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[a-z][\w-]{0,40}$/i, 'an id is a short name such as e479')),
  kind: v.optional(v.picklist(ENTRY_KINDS), 'arrive'),
  on: v.optional(v.union([v.string(), v.pipe(v.array(v.string()), v.minLength(2))])),
  from: text,
  to: text,
  ...itemLists,
  note: text,
  place: v.optional(
    v.union([
      words,
      v.strictObject({
        at: v.array(v.picklist(['hq', 'airbase'])),
        of: v.string(),
        inSupply: flag,
        orAdjacent: flag,
      }),
    ]),
  ),
  ask: v.optional(
    v.variant('kind', [
      v.strictObject({ kind: v.literal('optional'), rule: text, endedBy: text }),
      v.strictObject({ kind: v.literal('with-division') }),
      v.strictObject({ kind: v.picklist(['unless-in', 'on-entry']), hex: v.string() }),
    ]),
  ),
  fromPool: v.optional(v.picklist(['direct', 'release-first'])),
  needs: texts,
  ifDead: numbers,
  notIfPartial: numbers,
  alreadyRemoved: numbers,
  deadPile: numbers,
  reduced: numbers,
  spares: texts,
  returns: text,
  among: text,
  includes: texts,
  warnings: v.optional(
    v.array(
      v.strictObject({
        code: v.picklist(CAVEAT_CODES),
        counters: numbers,
        detail: text,
        reading: v.optional(whole),
      }),
    ),
  ),
  readings: v.optional(v.array(whole)),
});

type Row = v.InferOutput<typeof entrySchema>;

/** An entry as the tables write it. */
export type EntryFields = v.InferInput<typeof entrySchema>;

/** The fields that each kind must have, and those that it may. */
const FIELDS: Readonly<Record<EntryKind, readonly [(keyof Row)[], (keyof Row)[]]>> = {
  arrive: [['items'], ['ask', 'ifDead', 'deadPile', 'reduced']],
  remove: [['items'], ['ask', 'needs']],
  transfer: [['from', 'to', 'items'], ['fromPool', 'notIfPartial', 'deadPile', 'reduced']],
  exchange: [['in'], ['out']],
  'pool-add': [['items'], ['ask']],
  'pool-release': [['items'], ['alreadyRemoved']],
  convert: [['items'], []],
  rebuild: [['items'], []],
  reorganise: [['items', 'spares', 'returns'], ['includes', 'among']],
}; // prettier-ignore

function checkFields(row: Row): void {
  const [required, optional] = FIELDS[row.kind];
  const missing = required.find((field) => !(field in row));
  if (missing) throw new Error(`an entry of kind ${row.kind} needs "${missing}"`);
  const allowed: string[] = ['id', 'kind', 'place', 'note', 'warnings', 'readings', ...required, ...optional];
  if (row.kind !== 'transfer') allowed.push('on');
  const stray = Object.keys(row).find((field) => !allowed.includes(field));
  if (stray) throw new Error(`an entry of kind ${row.kind} cannot have "${stray}"`);
  if (row.kind === 'transfer' && row.from === row.to)
    throw new Error('a transfer needs two different map sets');
}

type Unnumbered = Omit<Listed, 'n'> & { readonly n?: number };

/** Counters that were given no number take the next ones, in the order written. */
function numbered(counters: readonly Unnumbered[]): Listed[] {
  let last = Math.max(0, ...counters.map(({ n = 0 }) => n));
  return counters.map((counter) => ({ ...counter, n: counter.n ?? ++last }));
}

function readItems(vocabulary: Vocabulary, lines: Row['items'], role?: Listed['role']): Unnumbered[] {
  return (lines ?? [])
    .flatMap((line): [string, string][] => (typeof line === 'string' ? [['', line]] : Object.entries(line)))
    .flatMap(([key, item]) =>
      within(`item "${item}"`, () => {
        const pieces = parseItem(vocabulary, item);
        const ns = key ? parseCounterNumbers(key) : undefined;
        if (ns && ns.length !== pieces.length)
          throw new Error(`has ${pieces.length} counters but ${ns.length} numbers`);
        return pieces.map((piece, i) => ({ ...piece, ...(role && { role }), n: ns?.[i] }));
      }),
    );
}

interface EntryContext {
  readonly game: Geography;
  readonly vocabulary: Vocabulary;
  /** Finds the later entry that ends an offer. */
  readonly laterEntry: (id: string) => NonNullable<Ask['endedBy']>;
}

function readAsk(ask: NonNullable<Row['ask']>, context: EntryContext): Ask {
  if (ask.kind !== 'optional') return ask;
  const { endedBy, ...offer } = ask;
  return { ...offer, ...(endedBy && { endedBy: context.laterEntry(endedBy) }) };
}

export function readEntry(content: unknown, context: EntryContext): ScheduleEntry {
  const result = v.safeParse(entrySchema, content);
  if (!result.success) throw new Error(issueText(result.issues));
  checkFields(result.output);
  const { vocabulary, game } = context;
  const { on, from, items, in: entering, out, deadPile, reduced, ...fields } = result.output;
  const { ask, place, includes, warnings, ifDead, notIfPartial, alreadyRemoved, ...plain } = fields;

  const only = game.mapSets.length === 1 ? game.mapSets.map(({ id }) => id) : undefined;
  const where = on ?? from ?? only;
  if (where === undefined) throw new Error(`an entry of kind ${plain.kind} needs "on"`);
  const sets = on === 'any' ? [] : [where].flat();
  checkIds([...sets, ...(plain.to ? [plain.to] : []), ...(plain.needs ?? [])], game.mapSets, 'map set');

  const counters = numbered([
    ...readItems(vocabulary, items),
    ...readItems(vocabulary, out, 'out'),
    ...readItems(vocabulary, entering, 'in'),
  ]);
  const ns = counters.map(({ n }) => n);
  const repeated = ns.find((n, i) => ns.indexOf(n) !== i);
  if (repeated) throw new Error(`two counters have the number ${repeated}`);
  const named = (list: Row['ifDead']): number[] => {
    if (list === 'all') return ns;
    const wanted = list === undefined ? [] : parseCounterNumbers(list);
    const unknown = wanted.find((n) => !ns.includes(n));
    if (unknown) throw new Error(`there is no counter number ${unknown}`);
    return wanted;
  };

  return {
    ...plain,
    sets,
    counters: counters.map((counter) => ({
      ...counter,
      ...(named(deadPile).includes(counter.n) && { deadPile: true }),
      ...(named(reduced).includes(counter.n) && { reduced: true }),
    })),
    ...(place && (typeof place === 'string' ? { at: place } : { place })),
    ...(ask && { ask: readAsk(ask, context) }),
    ...(ifDead && { ifDead: named(ifDead) }),
    ...(notIfPartial && { notIfPartial: named(notIfPartial) }),
    ...(alreadyRemoved && { alreadyRemoved: named(alreadyRemoved) }),
    ...(includes && {
      includes: includes.flatMap((item) => within(`item "${item}"`, () => parseItem(vocabulary, item))),
    }),
    ...(warnings && {
      warnings: warnings.map(({ counters: list, ...warning }) => ({
        ...warning,
        ...(list && { counters: named(list) }),
      })),
    }),
  };
}
