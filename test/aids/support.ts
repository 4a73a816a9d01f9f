import { advance, type Rolling } from '../../src/kernel/procedure.ts';

/** The result of a rule on these dice. It fails if the rule wants more; spare ones are left unused. */
export function withDice<Result>(rolling: Rolling<Result>, ...dice: number[]): Result {
  const state = advance(() => rolling, dice);
  if (!state.done) throw new Error('The rule asked for a die too many.');
  return state.value;
}
