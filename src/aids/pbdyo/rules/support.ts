import { found } from '../../../kernel/errors.ts';
import { columnOf, copyCount, type Roster } from './roster.ts';
import type { Variant } from './schema/list.ts';
import type { Condition, Need } from './schema/notation.ts';

export function conditionOf(roster: Roster, column: string, variant: Variant): Condition {
  return found(variant.conditions[columnOf(roster, column).id], `condition on ${column}`);
}

export function needsOf(roster: Roster, column: string, variant: Variant): readonly Need[] {
  const condition = conditionOf(roster, column, variant);
  return typeof condition === 'string' ? [] : condition;
}

/** How many groups on a column count towards a need: free ones and reinforcements too. */
export function supportFor(roster: Roster, column: string, { pool }: Need): number {
  return copyCount(
    roster.lines.filter(
      ({ slot }) =>
        slot.column === column &&
        pool.some(({ group, variant = slot.variant }) => group === slot.group && variant === slot.variant),
    ),
  );
}

/** One copy of a group: any one of `needs` spares it a surcharge of `saving`. */
interface Claim {
  readonly needs: readonly Need[];
  readonly saving: number;
}

interface Plan {
  /** What is taken from each pool, by its label. */
  readonly used: Readonly<Record<string, number>>;
  readonly saved: number;
  readonly met: readonly number[];
}

/**
 * Which copies of one group have their condition met. Their needs add up, and variants differ in need and
 * price, so this is a small knapsack: it saves the most that it can, and favours earlier copies in a tie.
 */
export function shareSupport(claims: readonly Claim[], held: (need: Need) => number): boolean[] {
  const nothing: Plan = { used: {}, saved: 0, met: [] };
  const plans = new Map([['{}', nothing]]);
  let best = nothing;
  claims.forEach(({ needs, saving }, copy) => {
    const before = [...plans.values()];
    for (const need of needs) {
      const room = held(need) - need.count;
      for (const { used, saved, met } of before) {
        const taken = used[need.label] ?? 0;
        if (taken > room) continue;
        const plan = {
          used: { ...used, [need.label]: taken + need.count },
          saved: saved + saving,
          met: [...met, copy],
        };
        const key = JSON.stringify(plan.used);
        if (plan.saved > (plans.get(key)?.saved ?? -1)) plans.set(key, plan);
        if (plan.saved > best.saved) best = plan;
      }
    }
  });
  return claims.map(({ needs }, copy) => needs.length === 0 || best.met.includes(copy));
}
