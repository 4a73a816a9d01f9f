// For rules whose dice are not a fixed number of D6: the rule asks for each die as it needs it.
import alea from 'seedrandom/lib/alea.js';
import * as v from 'valibot';
import type { RollKey } from './dice.ts';
import { mapOutcomes, type Distribution } from './distribution.ts';
import { found, InputError } from './errors.ts';
import { hashOf } from './hash.ts';
import { plural } from './text.ts';

/** What a die is for. `purpose` is a code; `subject` is whom it is rolled for. */
export interface DieUse<Purpose extends string = string> {
  readonly purpose: Purpose;
  readonly subject?: string;
}

/** A die that a rule wants. Its faces may repeat, as an average die's do. */
export interface Ask<Purpose extends string = string> extends DieUse<Purpose> {
  readonly faces: readonly number[];
}

/** A die as it fell. */
export interface Drawn<Purpose extends string = string> extends DieUse<Purpose> {
  readonly sides: number;
  readonly value: number;
  readonly typed: boolean;
}

export type Draw<Purpose extends string = string> = (ask: Ask<Purpose>) => number;

/** Runs a rule on the `typed` dice, in the order that it asks for them, and rolls the rest from the seed. */
export function drawFor<Purpose extends string, Result>(
  rule: (draw: Draw<Purpose>) => Result,
  seed: string,
  key: RollKey,
  typed: readonly number[],
): { result: Result; dice: Drawn<Purpose>[] } {
  const dice: Drawn<Purpose>[] = [];
  const result = rule(({ faces, ...use }) => {
    const given = typed[dice.length];
    if (given !== undefined && !faces.includes(given)) {
      const span = `${Math.min(...faces)} to ${Math.max(...faces)}`;
      throw new InputError('bad-roll', `${given} is not on this die: give a whole number from ${span}.`);
    }
    const random = alea(hashOf([seed, ...key, dice.length]));
    const value = given ?? found(faces[Math.floor(random() * faces.length)], 'die face');
    dice.push({ ...use, sides: faces.length, value, typed: given !== undefined });
    return value;
  });
  if (typed.length > dice.length) {
    const needed = plural(dice.length, 'die', 'dice');
    throw new InputError('bad-roll', `This roll takes ${needed}, not ${typed.length}.`);
  }
  return { result, dice };
}

/** The die that a rule wants after the `typed` ones, if any. */
export function nextAsk<Purpose extends string>(
  rule: (draw: Draw<Purpose>) => unknown,
  typed: readonly number[],
): Ask<Purpose> | undefined {
  const asked: Ask<Purpose>[] = [];
  rule((ask) => typed[asked.push(ask) - 1] ?? Math.min(...ask.faces));
  return asked[typed.length];
}

/** The chance of each value of one die. */
export function dieChances(faces: readonly number[]): Distribution<number> {
  const sides = new Map(faces.map((_, side) => [side, 1 / faces.length]));
  return mapOutcomes(sides, (side) => found(faces[side], 'die face'));
}

/** The stored dice of one roll. */
export function drawnSchema<Purpose extends string>(
  purposes: readonly Purpose[],
): v.GenericSchema<Drawn<Purpose>[]> {
  const whole = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100));
  return v.array(
    v.pipe(
      v.object({
        purpose: v.picklist(purposes),
        subject: v.optional(v.string()),
        sides: whole,
        value: whole,
        typed: v.boolean(),
      }),
      v.check(({ sides, value }) => value <= sides, 'the die has no such face'),
    ),
  );
}
