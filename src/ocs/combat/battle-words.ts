import type { Sheet } from '../charts/sheet.ts';
import type { CombatTable } from './table.ts';
import { paymentText } from './unit-words.ts';
import type { BattleDoubt, Weighed } from './weigh.ts';
import { combatSheet } from './words.ts';

const DOUBTS: Readonly<Record<BattleDoubt, string>> = {
  'prohibited-crossing':
    'The booklet allows an attack across prohibited terrain at a road or pontoon bridge. A translation of GBII 1.1f forbids it at a bridge over an impassable hex.',
  'prohibited-defence':
    'The table has no figure for a defender in terrain that is prohibited to it. It counts in full here.',
};

/** The sheet of a combat that was given as counters, once there is an attack to roll. */
export function battleSheet(table: CombatTable, weighed: Weighed): Sheet | undefined {
  if (!weighed.engagement) return undefined;
  const sheet = combatSheet(table, weighed.engagement);
  const [attacker, defender] = [weighed.attackers.payment, weighed.defenders.payment].map(paymentText);
  const illegal = weighed.engagement.combat.overrun && weighed.hexes > 1;
  return {
    ...sheet,
    ...(illegal && {
      warning: `An overrun is made by one stack (8.1), but these odds add up ${weighed.hexes} hexes.`,
    }),
    situation: `${sheet.situation}; the attacker pays ${attacker ?? ''}, the defender ${defender ?? ''}`,
    doubts: weighed.doubts.map((doubt) => DOUBTS[doubt]),
  };
}
