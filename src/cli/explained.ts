import type { Explanation } from '../library/results.ts';
import { readingsText } from '../ocs/readings/words.ts';
import { answer, type Io, type JsonFlag } from './io.ts';

/** Prints a look-up: the result first, then its working and what to beware of. */
export function answerExplained(io: Io, flags: JsonFlag, result: Explanation): void {
  const { summary, working, cautions, readings } = result;
  const reasons = [...working, ...cautions.map((caution) => `Note: ${caution}`), ...readingsText(readings)];
  answer(io, flags, result, () => [summary, ...reasons.map((line) => `  ${line}`)]);
}
