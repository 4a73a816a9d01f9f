// A result of the Combat Table in plain words.
import { sum } from '../../kernel/lists.ts';
import { listText, plural } from '../../kernel/text.ts';
import { settle, spreadLosses, type Aftermath } from './aftermath.ts';
import type { CombatResult } from './table.ts';
import { unitName } from './unit-words.ts';
import { stepsLeft } from './units.ts';
import type { Engagement, Force } from './weigh.ts';

export const stepsOf = (force?: Force): number | undefined => force && sum(force.units.map(stepsLeft));

/** What a result comes to if the attacker stands, and if it retreats. */
export function eitherWay(
  result: CombatResult,
  { forces }: Engagement,
): Record<'stands' | 'retreats', Aftermath> {
  const steps = { attackerSteps: stepsOf(forces?.attacker), defenderSteps: stepsOf(forces?.defender) };
  return {
    stands: settle(result, { ...steps, attackerRetreats: false }),
    retreats: settle(result, { ...steps, attackerRetreats: true }),
  };
}

export const earnsExploit = (result: CombatResult, { exploitAr }: Engagement): boolean =>
  result.exploitAr !== null && exploitAr !== null && exploitAr >= result.exploitAr;

const optionText = (count: number): string =>
  count === 1
    ? 'takes 1 option (lose a step or retreat a hex)'
    : `takes ${count} options (each a step lost or a hex of retreat)`;

function sideText(side: string, loss: number, destroyed: boolean, options: number, dg = false): string {
  if (destroyed)
    return `The ${side} loses ${loss === 1 ? 'its last step' : `all ${loss} steps`} and is destroyed.`;
  const effects = [
    ...(loss > 0 ? [`loses ${plural(loss, 'step')}`] : []),
    ...(dg ? ['becomes DG'] : []),
    ...(options > 0 ? [optionText(options)] : []),
  ];
  return `The ${side} ${listText(effects) || 'is unharmed'}.`;
}

function lossText(side: string, force: Force | undefined, losses: number): string[] {
  if (!force || force.units.length < 2 || losses === 0 || losses === stepsOf(force)) return [];
  const taken = spreadLosses(force.units.map(stepsLeft), force.lead, losses);
  const lead = force.units.filter((_, i) => i === force.lead).map(unitName);
  const rest = sum(taken) - (taken[force.lead] ?? 0);
  return [
    `The ${side}'s first loss comes from its AR unit, the ${lead.join('')}` +
      (rest > 0 ? ', and the next from another unit.' : '.'),
  ];
}

function exploitText(result: CombatResult, engagement: Engagement): string[] {
  if (result.exploitAr === null) return [];
  if (engagement.combat.overrun) return ['An overrun earns no Exploit Mode.'];
  if (engagement.forces && !earnsExploit(result, engagement)) {
    return [`No unit in this attack can gain Exploit Mode (e${result.exploitAr}).`];
  }
  const limits = engagement.forces
    ? ''
    : ' That needs an attack from one hex or two adjacent ones, outside the Exploitation Phase.';
  return [`Attackers with AR ${result.exploitAr} or more that are not DG may gain Exploit Mode.${limits}`];
}

/** In the order in which the players apply it. */
export function resultSentences(result: CombatResult, engagement: Engagement): string[] {
  const { attacker, defender } = engagement.forces ?? {};
  const { stands, retreats } = eitherWay(result, engagement);
  const { defenderLoss, defenderDestroyed, defenderOptions } = stands;
  const forfeits = [
    ...(defenderOptions > retreats.defenderOptions ? ['the defender may ignore its options'] : []),
    ...(stands.exploit && !retreats.exploit && earnsExploit(result, engagement) ? ['no unit exploits'] : []),
  ];
  const excused = !defenderDestroyed && defenderOptions < result.defenderOptions;
  return [
    sideText('attacker', retreats.attackerLoss, retreats.attackerDestroyed, result.attackerOptions),
    sideText('defender', defenderLoss, defenderDestroyed, defenderOptions, result.defenderDg),
    ...(excused ? ['The attacker cannot pay its option, so the defender may ignore its own.'] : []),
    ...exploitText(result, engagement),
    ...(forfeits.length > 0 ? [`If the attacker retreats, ${listText(forfeits)}.`] : []),
    ...lossText('attacker', attacker, retreats.attackerLoss),
    ...lossText('defender', defender, defenderLoss),
  ];
}
