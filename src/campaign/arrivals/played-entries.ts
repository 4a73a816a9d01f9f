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

/** A letter among the marks for each of these fields and values. A digit is `lessSteps`. */
const MARKS = [
  { letter: 'l', field: 'leading', value: true },
  { letter: 'a', field: 'all', value: true },
  { letter: 'r', field: 'reduced', value: true },
  { letter: 's', field: 'lessOneStep', value: true },
  { letter: 'd', field: 'deadPile', value: true },
  { letter: 'i', field: 'role', value: 'in' },
  { letter: 'o', field: 'role', value: 'out' },
] as const;

function packCounter(listed: Listed): string {
  let packed = `${listed.n}|${listed.type}|`;
  for (const field of FIELDS) packed += `${listed[field] ?? ''}|`;
  for (const { letter, field, value } of MARKS) if (listed[field] === value) packed += letter;
  return `${packed}${listed.lessSteps ?? ''}`.replace(/\|+$/, '');
}

function unpackMark(sign: string): Partial<Listed> {
  const mark = MARKS.find(({ letter }) => letter === sign);
  if (mark) return { [mark.field]: mark.value };
  return Number(sign) > 1 ? { lessSteps: Number(sign) } : {};
}

function unpackCounter(packed: string): Listed {
  const [n, type = '', ...rest] = packed.split('|');
  const fields = FIELDS.map((field, i): Partial<Listed> => (rest[i] ? { [field]: rest[i] } : {}));
  const marks = (rest[FIELDS.length] ?? '').split('').map(unpackMark);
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
