// A rule whose later dice depend on its earlier ones. It asks for each throw in turn and is handed the
// total, so one copy of it serves a real roll, typed dice and an exact forecast.
import type { Roll } from './dice.ts';
import { certain, chain, diceTotals, type Distribution } from './distribution.ts';

/** A throw that a rule asks for. */
export interface Throw {
  /** What is rolled, such as `surprise`. */
  readonly name: string;
  readonly count: number;
}

/** One run of such a rule. */
export type Rolling<Result> = Generator<Throw, Result, number>;

export type Procedure<Result> = () => Rolling<Result>;

/** A throw that was made. */
export interface Thrown {
  readonly name: string;
  readonly roll: Roll;
}

/** The throw that the rule wants after these totals, or its result if it wants no more. */
export function advance<Result>(
  procedure: Procedure<Result>,
  totals: readonly number[],
): IteratorResult<Throw, Result> {
  const run = procedure();
  let state = run.next();
  for (const total of totals) if (!state.done) state = run.next(total);
  return state;
}

/** Runs the rule to its end, and takes each throw from `dice`. */
export function play<Result>(
  procedure: Procedure<Result>,
  dice: (wanted: Throw, ordinal: number) => Roll,
): { result: Result; throws: Thrown[] } {
  const throws: Thrown[] = [];
  const run = procedure();
  let state = run.next();
  while (!state.done) {
    const roll = dice(state.value, throws.length);
    throws.push({ name: state.value.name, roll });
    state = run.next(roll.total);
  }
  return { result: state.value, throws };
}

/** Runs the rule over every total of every throw. */
export function everyOutcome<Result>(
  procedure: Procedure<Result>,
  totals: readonly number[] = [],
): Distribution<Result> {
  const state = advance(procedure, totals);
  if (state.done) return certain(state.value);
  return chain(diceTotals(state.value.count), (total) => everyOutcome(procedure, [...totals, total]));
}
