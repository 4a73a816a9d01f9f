import type { Sheet } from '../charts/sheet.ts';
import type { BattleTables } from './battle.ts';
import { partText, paymentText, strengthText, unitName } from './unit-words.ts';
import type { Weighed } from './weigh.ts';
import { combatSheet } from './words.ts';

const PROHIBITED_DEFENCE =
  'The table has no figure for a defender in terrain that is prohibited to it. It counts in full here.';

/** The sheet of a combat that was given as counters, once there is an attack to roll. */
export function battleSheet({ combat, terrain }: BattleTables, weighed: Weighed): Sheet | undefined {
  if (!weighed.engagement) return undefined;
  const sheet = combatSheet(combat, weighed.engagement);
  const [attacker, defender] = [weighed.attackers.payment, weighed.defenders.payment].map(paymentText);
  const illegal = weighed.engagement.combat.overrun && weighed.hexes > 1;
  const parts = [...weighed.attackers.stacks, weighed.defenders].flatMap(({ chosen }) => chosen.parts);
  return {
    ...sheet,
    costs: { attacker: weighed.attackers.payment.spent, defender: weighed.defenders.payment.spent },
    working: [
      ...parts.map((part) => ({
        label: `${unitName(part.unit)}: ${partText(part)}`,
        value: strengthText(part.strength),
      })),
      ...sheet.working,
    ],
    ...(illegal && {
      warning: `An overrun is made by one stack (8.1), but these odds add up ${weighed.hexes} hexes.`,
    }),
    situation: `${sheet.situation}; the attacker pays ${attacker ?? ''}, the defender ${defender ?? ''}`,
    doubts: weighed.doubts.flatMap((doubt) =>
      doubt === 'prohibited-crossing' ? (terrain.combat.notes.atBridge ?? []) : PROHIBITED_DEFENCE,
    ),
  };
}
