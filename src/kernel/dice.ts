import alea from 'seedrandom/lib/alea.js';
import * as v from 'valibot';
import { found, InputError } from './errors.ts';
import { hashOf } from './hash.ts';
import { sum } from './lists.ts';
import { plainDigits } from './text.ts';

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** One throw. `faces` is empty when the player typed only the total of several. */
export interface Roll {
  readonly faces: readonly number[];
  readonly total: number;
  readonly typed: boolean;
}

/** What names a roll: the same seed and key always give the same dice. */
export type RollKey = readonly (string | number)[];

/** Rolls from a fresh generator, so no roll depends on another and no generator state is stored. */
export function rollDice(seed: string, key: RollKey, count: number, die = FACES): Roll {
  const random = alea(hashOf([seed, ...key]));
  const faces = Array.from({ length: count }, () =>
    found(die[Math.floor(random() * die.length)], 'die face'),
  );
  return { faces, total: sum(faces), typed: false };
}

const diceName = (count: number): string => ['one die', 'two dice'][count - 1] ?? `${count} dice`;

/** A total read from real dice. */
export function typedTotal(total: number, count: number): Roll {
  if (!Number.isInteger(total) || total < count || total > count * 6) {
    throw new InputError(
      'bad-roll',
      `${total} cannot be rolled on ${diceName(count)}: give a whole number from ${count} to ${count * 6}.`,
    );
  }
  return { faces: count === 1 ? [total] : [], total, typed: true };
}

/** The face read from one real die of any kind. */
export function typedFace(face: number, die: readonly number[]): Roll {
  if (die.includes(face)) return { faces: [face], total: face, typed: true };
  const span = `${Math.min(...die)} to ${Math.max(...die)}`;
  throw new InputError('bad-roll', `${face} is not on this die: give a whole number from ${span}.`);
}

/** Faces read from real dice. */
export function typedFaces(faces: readonly number[]): Roll {
  for (const face of faces) typedTotal(face, 1);
  return { faces: [...faces], total: sum(faces), typed: true };
}

/** Reads a list of whole numbers as people type it: `3,4`, `3 4`, `3;4` or `3+4`. */
export function parseNumbers(text: string): number[] {
  const typed = plainDigits(text);
  if (!/^\s*\d{1,6}([\s,;+]+\d{1,6})*[\s,;]*$/.test(typed)) {
    const fault = text.trim() === '' ? 'The roll is missing' : `"${text}" is not a roll`;
    throw new InputError('bad-roll', `${fault}: give whole numbers, such as 4, or 3,6.`);
  }
  return (typed.match(/\d+/g) ?? []).map(Number);
}

/** Reads a throw of `count` dice, typed as its total or as each face. */
export function parseRoll(text: string, count: number): Roll {
  const numbers = parseNumbers(text);
  if (numbers.length === count) return typedFaces(numbers);
  if (numbers.length === 1) return typedTotal(sum(numbers), count);
  throw new InputError(
    'bad-roll',
    `"${text}" is ${numbers.length} numbers, but this roll is ${diceName(count)}.`,
  );
}

/** A stored throw; of exactly `count` dice when that is given. */
export function rollSchema(count?: number): v.GenericSchema<Roll> {
  return v.pipe(
    v.object({
      faces: v.pipe(v.array(v.picklist(FACES)), v.readonly()),
      total: v.pipe(v.number(), v.integer(), v.minValue(count ?? 1), v.maxValue((count ?? 1000) * 6)),
      typed: v.boolean(),
    }),
    v.check(
      ({ faces, total }) =>
        faces.length === 0 || (sum(faces) === total && faces.length === (count ?? faces.length)),
      'the dice do not add up to their total',
    ),
  );
}

/** The same for any dice, such as 11-66 or a D10. */
export const anyRollSchema: v.GenericSchema<Roll> = v.pipe(
  v.object({
    faces: v.pipe(v.array(v.pipe(v.number(), v.integer(), v.minValue(1))), v.readonly()),
    total: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100)),
    typed: v.boolean(),
  }),
  v.check(
    ({ faces, total }) => faces.length === 0 || sum(faces) === total,
    'the dice do not add up to their total',
  ),
);

/** `9 (4+5)`, or `9, typed`. */
export function rollText(roll: Roll): string {
  const faces = roll.faces.length > 1 ? ` (${roll.faces.join('+')})` : '';
  return `${roll.total}${faces}${roll.typed ? ', typed' : ''}`;
}
