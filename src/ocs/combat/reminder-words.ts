// The rules that a result of the Combat Table sets off, and that its code does not show.
import { eitherWay } from './result-words.ts';
import type { CombatResult } from './table.ts';
import type { Engagement } from './weigh.ts';

export function resultReminders(result: CombatResult, engagement: Engagement): string[] {
  const { combat, forces } = engagement;
  const defender = forces?.defender;
  const { stands, retreats } = eitherWay(result, engagement);
  const attackerMayRetreat = result.attackerOptions > 0 && !retreats.attackerDestroyed;
  const defenderMayRetreat = result.defenderOptions > 0 && !stands.defenderDestroyed;
  const defenderHit =
    (result.defenderLoss > 0 || result.defenderOptions > 0 || result.defenderDg) && !stands.defenderDestroyed;
  const mayBeReserve = defender?.units.some(({ mode }) => mode === 'reserve') ?? true;
  // Without the counters, any loss may be the last.
  const mayEmpty = stands.defenderDestroyed || defenderMayRetreat || (!defender && result.defenderLoss > 0);
  return [
    defenderHit && mayBeReserve && 'A defender in Reserve Mode loses its marker (5.7d).',
    (attackerMayRetreat || defenderMayRetreat) &&
      'A retreating unit becomes DG in its second hex, or on entering an enemy ZOC. A stack that was already DG loses a step on entering one (9.12e).',
    combat.overrun && attackerMayRetreat && 'A retreat ends the attacker’s move (8.1).',
    mayEmpty &&
      !stands.attackerDestroyed &&
      `If the hex is emptied, an attacker that has not retreated ${combat.overrun ? 'must' : 'may'} advance into it (9.12g).`,
    defenderHit && (engagement.defenderHit ?? false),
  ].filter((text) => text !== false);
}
