// The entries of a turn as its `close` event keeps them, so that no later table changes what was played.
import * as v from 'valibot';
import { CAVEAT_CODES, ENTRY_KINDS, type Listed, type ScheduleEntry } from '../../ocs/arrivals/schedule.ts';
import { id, ids, list, text, whole } from '../fields.ts';

const maybeText = v.optional(text);
const numbers = v.optional(list(whole));
const flag = v.optional(v.literal(true));

/** `n|type|designation|formation|values|nation|branch|marks`, without its empty last fields. */
const counter = v.pipe(text, v.regex(/^\d{1,4}\|./));

export const playedEntry = v.object({
  id,
  kind: v.picklist(ENTRY_KINDS),
  sets: ids,
  counters: list(counter),
  to: v.optional(id),
  at: maybeText,
  note: maybeText,
  corrected: flag,
  place: v.optional(
    v.object({ at: list(v.picklist(['hq', 'airbase'])), of: text, inSupply: flag, orAdjacent: flag }),
  ),
  ask: v.optional(
    v.object({
      kind: v.picklist(['optional', 'with-division', 'unless-in', 'on-entry']),
      rule: maybeText,
      hex: maybeText,
      endedBy: v.optional(v.object({ entry: id, turn: id })),
    }),
  ),
  fromPool: v.optional(v.picklist(['direct', 'release-first'])),
  needs: v.optional(ids),
  ifDead: numbers,
  notIfPartial: numbers,
  alreadyRemoved: numbers,
  spares: v.optional(list(text)),
  returns: maybeText,
  among: maybeText,
  includes: v.optional(list(counter)),
  warnings: v.optional(
    list(
      v.object({
        code: v.picklist(CAVEAT_CODES),
        reading: v.optional(whole),
        counters: numbers,
        detail: maybeText,
      }),
    ),
  ),
  readings: numbers,
});

export type PlayedEntry = v.InferOutput<typeof playedEntry>;

const FIELDS = ['designation', 'formation', 'values', 'nation', 'branch'] as const;

/** A letter among the marks for each of these. A digit is `lessSteps`. */
const MARKS: Readonly<Record<string, Partial<Listed>>> = {
  l: { leading: true },
  a: { all: true },
  r: { reduced: true },
  s: { lessOneStep: true },
  d: { deadPile: true },
  i: { role: 'in' },
  o: { role: 'out' },
};

function packCounter(listed: Listed): string {
  const has = (mark: Partial<Listed>): boolean =>
    Object.entries(mark).every(([key, value]) => listed[key as keyof Listed] === value);
  const marks = Object.entries(MARKS).flatMap(([letter, mark]) => (has(mark) ? letter : []));
  return [
    listed.n,
    listed.type,
    ...FIELDS.map((field) => listed[field]),
    [...marks, listed.lessSteps].join(''),
  ]
    .join('|')
    .replace(/\|+$/, '');
}

function unpackCounter(packed: string): Listed {
  const [n, type = '', ...rest] = packed.split('|');
  const fields = FIELDS.map((field, i): Partial<Listed> => (rest[i] ? { [field]: rest[i] } : {}));
  const marks = (rest[FIELDS.length] ?? '')
    .split('')
    .map((mark) => MARKS[mark] ?? (Number(mark) > 1 ? { lessSteps: Number(mark) } : {}));
  return [...fields, ...marks].reduce<Listed>((listed, part) => ({ ...listed, ...part }), {
    n: Number(n),
    type,
  });
}

export const packEntry = ({ counters, includes, ...rest }: ScheduleEntry): PlayedEntry => ({
  ...rest,
  counters: counters.map(packCounter),
  ...(includes && { includes: includes.map((piece) => packCounter({ ...piece, n: 0 })) }),
});

export const unpackEntry = ({ counters, includes, ...rest }: PlayedEntry): ScheduleEntry => ({
  ...rest,
  counters: counters.map(unpackCounter),
  ...(includes && { includes: includes.map(unpackCounter) }),
});
