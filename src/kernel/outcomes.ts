// The exact chances of a procedure's results.
import { certain, chain, diceTotals, mapOutcomes, type Distribution } from './distribution.ts';
import { advance, type Hand, type Procedure } from './procedure.ts';

/** The chance of each total of one throw. */
export function throwTotals({ count, die }: Hand): Distribution<number> {
  if (!die) return diceTotals(count);
  const sides = new Map(die.map((face) => [{ face }, 1 / die.length]));
  return mapOutcomes(sides, ({ face }) => face);
}

/** Runs the rule over every total of every throw. */
export function everyOutcome<Result>(
  procedure: Procedure<Result>,
  totals: readonly number[] = [],
): Distribution<Result> {
  const state = advance(procedure, totals);
  if (state.done) return certain(state.value);
  return chain(throwTotals(state.value), (total) => everyOutcome(procedure, [...totals, total]));
}
