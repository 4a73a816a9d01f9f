import { keptPoints, type Points } from '../../../ocs/steps/allocation.ts';
import type { Outcome } from '../../../ocs/steps/outcome.ts';
import type { Step } from '../../../ocs/steps/step.ts';

/** A result as the player would enter it by hand. Without one, an empty entry. */
export function entryOf({ kind, awards: [only, other] }: Step, outcome?: Outcome): Points | string {
  if (kind === 'extra') return outcome?.text ?? '';
  if (kind === 'supply' && only && !other) return { [only.id]: outcome?.sp ?? 0 };
  return outcome ? keptPoints(outcome.points, outcome.allocation) : {};
}
