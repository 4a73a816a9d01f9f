// A rule whose later dice depend on its earlier ones. It asks for each throw in turn and is handed the
// total, so one copy of it serves a real roll, typed dice and an exact forecast.
import * as v from 'valibot';
import { FACES, rollDice, typedFace, typedTotal, type Roll, type RollKey } from './dice.ts';
import { InputError } from './errors.ts';
import { sum } from './lists.ts';
import { plural } from './text.ts';

/** What a throw is for. */
export interface Purpose<Name extends string = string> {
  /** What is rolled, such as `surprise`. */
  readonly name: Name;
  /** Whom it is rolled for. */
  readonly subject?: string;
}

/** Some D6, or one die with other faces, which may repeat as an average die's do. */
export type Hand =
  | { readonly count: number; readonly die?: undefined }
  | { readonly count: 1; readonly die: readonly number[] };

/** A throw that a rule asks for. */
export type Throw<Name extends string = string> = Purpose<Name> & Hand;

/** One run of such a rule. */
export type Rolling<Result, Name extends string = string> = Generator<Throw<Name>, Result, number>;

export type Procedure<Result, Name extends string = string> = () => Rolling<Result, Name>;

/** A throw that was made. */
export interface Thrown<Name extends string = string> extends Purpose<Name> {
  /** Its faces, unless it was of D6. */
  readonly die?: readonly number[];
  readonly roll: Roll;
}

/** The throw that the rule wants after these totals, or its result if it wants no more. */
export function advance<Result, Name extends string = string>(
  procedure: Procedure<Result, Name>,
  totals: readonly number[],
): IteratorResult<Throw<Name>, Result> {
  const run = procedure();
  let state = run.next();
  for (const total of totals) if (!state.done) state = run.next(total);
  return state;
}

/** Runs the rule to its end, and takes each throw from `dice`. */
export function play<Result, Name extends string = string>(
  procedure: Procedure<Result, Name>,
  dice: (wanted: Throw<Name>, ordinal: number) => Roll,
): { result: Result; throws: Thrown<Name>[] } {
  const throws: Thrown<Name>[] = [];
  const run = procedure();
  let state = run.next();
  while (!state.done) {
    const { name, subject, die } = state.value;
    const roll = dice(state.value, throws.length);
    throws.push({ name, ...(subject !== undefined && { subject }), ...(die && { die }), roll });
    state = run.next(roll.total);
  }
  return { result: state.value, throws };
}

/** A total read from the real dice of this hand. */
export const typedThrow = ({ count, die }: Hand, total: number): Roll =>
  die ? typedFace(total, die) : typedTotal(total, count);

/** Plays the rule on the `typed` totals, in the order that it asks for them, and rolls the rest from the seed. */
export function playSeeded<Result, Name extends string>(
  procedure: Procedure<Result, Name>,
  seed: string,
  key: RollKey,
  typed: readonly number[],
): { result: Result; throws: Thrown<Name>[] } {
  const played = play(procedure, (wanted, ordinal) => {
    const total = typed[ordinal];
    if (total !== undefined) return typedThrow(wanted, total);
    return rollDice(seed, [...key, ordinal], wanted.count, wanted.die);
  });
  if (typed.length <= played.throws.length) return played;
  const needed = plural(played.throws.length, 'throw');
  throw new InputError('bad-roll', `This roll takes ${needed}, not ${typed.length}.`);
}

/** Throws by their names, each name's in order. */
export type NamedDice = Readonly<Record<string, readonly Roll[]>>;

/** Plays the rule on the `given` dice, and asks `roll` for the rest. `ordinal` counts the throws of one name. */
export function playNamed<Result>(
  procedure: Procedure<Result>,
  given: NamedDice,
  roll: (wanted: Throw, ordinal: number) => Roll,
): { result: Result; throws: Thrown[]; dice: NamedDice } {
  const dice: Record<string, Roll[]> = {};
  const played = play(procedure, (wanted) => {
    const earlier = (dice[wanted.name] ??= []);
    const thrown = given[wanted.name]?.[earlier.length] ?? roll(wanted, earlier.length);
    typedThrow(wanted, thrown.total);
    earlier.push(thrown);
    return thrown;
  });
  return { ...played, dice };
}

/** The stored throws of a rule that throws one die at a time. */
export function thrownSchema<Name extends string>(names: readonly Name[]): v.GenericSchema<Thrown<Name>[]> {
  const faces = v.pipe(v.array(v.pipe(v.number(), v.integer())), v.minLength(1), v.readonly());
  return v.array(
    v.pipe(
      v.object({
        name: v.picklist(names),
        subject: v.optional(v.string()),
        die: v.optional(faces),
        roll: v.object({ faces, total: v.number(), typed: v.boolean() }),
      }),
      v.check(
        ({ die = FACES, roll }) =>
          roll.faces.every((face) => die.includes(face)) && sum(roll.faces) === roll.total,
        'the dice cannot show this roll',
      ),
    ),
  );
}
