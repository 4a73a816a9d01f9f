// What a result comes to once the attacker has chosen and the steps run out.
import { sum } from '../../kernel/lists.ts';
import type { CombatResult } from './table.ts';

interface Choice {
  /** Whether the attacker pays its options in hexes rather than in steps. */
  readonly attackerRetreats: boolean;
  /** Left out when they are not known, and then they never run out. */
  readonly attackerSteps?: number;
  readonly defenderSteps?: number;
}

export interface Aftermath {
  /** With the options that were paid in steps. */
  readonly attackerLoss: number;
  readonly attackerDestroyed: boolean;
  /** Whether an exploit result stands. */
  readonly exploit: boolean;
  readonly defenderLoss: number;
  readonly defenderDestroyed: boolean;
  /** The options that the defender cannot ignore. */
  readonly defenderOptions: number;
}

export function settle(result: CombatResult, choice: Choice): Aftermath {
  const { attackerSteps = Infinity, defenderSteps = Infinity } = choice;
  const retreats = choice.attackerRetreats && result.attackerOptions > 0;
  const owed = result.attackerLoss + (retreats ? 0 : result.attackerOptions);
  const unpaid = result.attackerOptions > 0 && owed > attackerSteps;
  const attackerDestroyed = owed >= attackerSteps;
  const defenderDestroyed = result.defenderLoss >= defenderSteps;
  return {
    attackerLoss: Math.min(owed, attackerSteps),
    attackerDestroyed,
    exploit: result.exploitAr !== null && !retreats && !attackerDestroyed,
    defenderLoss: Math.min(result.defenderLoss, defenderSteps),
    defenderDestroyed,
    defenderOptions: retreats || unpaid || defenderDestroyed ? 0 : result.defenderOptions,
  };
}

/**
 * One legal way to take losses: the steps that each unit loses. The first comes from the unit at `lead`,
 * no unit takes a second until each has taken one, and losses beyond the last step are ignored.
 */
export function spreadLosses(steps: readonly number[], lead: number, losses: number): number[] {
  const taken = steps.map(() => 0);
  const order = [lead, ...[...steps.keys()].filter((i) => i !== lead)];
  const total = Math.min(losses, sum(steps));
  for (let round = 1; sum(taken) < total; round++) {
    for (const i of order) if (sum(taken) < total && (steps[i] ?? 0) >= round) taken[i] = round;
  }
  return taken;
}
