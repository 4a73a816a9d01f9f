import type { Step } from '../../../kernel/explain.ts';

export type ProblemRule =
  | 'overspent'
  | 'module-overspent'
  | 'module-turn'
  | 'reinforcements-most'
  | 'reinforcements-least'
  | 'barred'
  | 'extra-barred'
  | 'group-most'
  | 'note-most'
  | 'note-excludes'
  | 'artillery-most'
  | 'column-least'
  | 'rating-most'
  | 'elr-groups'
  | 'fortifications-most'
  | 'fortifications-off-board'
  | 'per-board'
  | 'hidden-most'
  | 'needs-weapon'
  | 'leaders-most';

/** A rule that the force breaks. Nothing is refused for it: the player sees it, and decides. */
export interface Problem extends Step<ProblemRule> {
  readonly limit?: number;
}

export function atMost(rule: ProblemRule, value: number, limit: number, subject?: string): Problem[] {
  return value > limit ? [{ rule, value, limit, subject }] : [];
}

export function atLeast(rule: ProblemRule, value: number, limit: number, subject?: string): Problem[] {
  return value < limit ? [{ rule, value, limit, subject }] : [];
}
