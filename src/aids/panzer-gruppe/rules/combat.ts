import { tidy } from '../../../kernel/amounts.ts';
import { found } from '../../../kernel/errors.ts';
import { sum } from '../../../kernel/lists.ts';
import type { Rolling } from '../../../kernel/procedure.ts';
import type { Change, CombatOutcome, Score } from './events.ts';
import { lose } from './roster.ts';
import type { Tables } from './schema.ts';
import { strength, strikeValue, type Battle, type Fighter } from './strength.ts';
import type { Party } from './vocabulary.ts';

type CombatDie = 'score' | 'strike' | 'hit';

/** Who won, and by how much. A draw is `null`. */
export type Verdict = {
  readonly winner: Party;
  readonly victory: Tables['combat']['victories'][number];
} | null;

export function compare(tables: Tables, attack: number, defence: number): Verdict {
  if (attack === defence) return null;
  const [high, low] = [Math.max(attack, defence), Math.min(attack, defence)];
  const victory = found(
    tables.combat.victories.findLast(({ times }) => high >= tidy(times * low)),
    'victory',
  );
  return { winner: attack > defence ? 'attacker' : 'defender', victory };
}

const inHex = ({ party, front }: Fighter): boolean => party === 'defender' && front;
const overrun = (fighter: Fighter): boolean => inHex(fighter) && fighter.unit.sp <= 0;

/** Whether anything in the hex can fight. If not, no dice are rolled. */
export const contested = ({ fighters }: Battle): boolean =>
  fighters.some((fighter) => inHex(fighter) && !overrun(fighter) && fighter.unit.arm !== 'logistic');

/** What a verdict does to one unit. Only a winner's unit needs a die. */
export function* aftermath(
  tables: Tables,
  battle: Battle,
  fighter: Fighter,
  verdict: Verdict,
): Rolling<Change, CombatDie> {
  const { unit, party, front } = fighter;
  const { drawLoss, hitLoss, truckLoss } = tables.combat;
  const retreat = (change: Change): Change =>
    change.fate === 'removed'
      ? change
      : { ...change, fate: battle.trapped.includes(party) ? 'trapped' : 'retreats' };
  if (overrun(fighter)) return { ...lose(unit, 0), fate: 'removed' };
  if (unit.arm === 'logistic') return retreat(lose(unit, truckLoss));
  if (!contested(battle)) return lose(unit, 0);
  if (!verdict) return lose(unit, drawLoss);
  if (verdict.winner === party) {
    const die = yield { name: 'hit', subject: unit.name, count: 1 };
    return lose(unit, die >= verdict.victory.hitOn ? hitLoss : 0);
  }
  const change = lose(unit, verdict.victory.loss);
  const immune = strength(tables, battle, fighter).multipliers.some(({ rule }) => rule === 'fortified');
  return front && !immune ? retreat(change) : change;
}

function* score(tables: Tables, battle: Battle, party: Party): Rolling<Score, CombatDie> {
  const die = yield { name: 'score', subject: party, count: 1 };
  const units: Score['units'] = [];
  for (const fighter of battle.fighters.filter((each) => each.party === party)) {
    const { unit } = fighter;
    const line = strength(tables, battle, fighter);
    if (unit.arm === 'air') {
      const strike = yield { name: 'strike', subject: unit.name, count: 1, die: tables.air.averageDie };
      units.push({ ...line, adds: strikeValue(unit, strike) });
    } else units.push(line);
  }
  return { total: tidy(die + sum(units.map(({ adds }) => adds))), units };
}

function readingsOf(tables: Tables, battle: Battle): number[] {
  const { fighters } = battle;
  const rules = fighters.flatMap((fighter) =>
    strength(tables, battle, fighter).multipliers.map(({ rule }) => rule),
  );
  const leans: [number, boolean][] = [
    [6, rules.length > 0],
    [7, rules.includes('heavy-artillery')],
    [8, contested(battle)],
    [9, fighters.some(({ unit }) => unit.arm === 'air')],
    [10, fighters.some(overrun) || !contested(battle)],
    [11, fighters.some(({ unit }) => tables.units.arms[unit.arm].reach !== null)],
    [14, fighters.some(({ unit }) => unit.arm === 'armour')],
  ];
  return leans.filter(([, leaned]) => leaned).map(([number]) => number);
}

/** One combat, from the scores to each unit's loss and retreat. */
export function* fight(tables: Tables, battle: Battle): Rolling<CombatOutcome, CombatDie> {
  const scores = contested(battle)
    ? {
        attacker: yield* score(tables, battle, 'attacker'),
        defender: yield* score(tables, battle, 'defender'),
      }
    : null;
  const verdict = scores && compare(tables, scores.attacker.total, scores.defender.total);
  const results: (Fighter & { change: Change })[] = [];
  for (const fighter of battle.fighters) {
    results.push({ ...fighter, change: yield* aftermath(tables, battle, fighter, verdict) });
  }
  const winner = scores ? (verdict?.winner ?? null) : 'attacker';
  const assault = results.filter(({ party, front }) => party === 'attacker' && front);
  const vacated = results.filter(inHex).every(({ change }) => change.fate !== 'holds');
  return {
    scores,
    winner,
    victory: verdict?.victory.name ?? null,
    changes: results.map(({ change }) => change),
    mayAdvance: winner === 'attacker' && vacated && assault.some(({ change }) => change.fate === 'holds'),
    mayExploit:
      winner === 'attacker' && assault.some(({ unit }) => tables.units.mobilities[unit.mobility].mech),
    readings: readingsOf(tables, battle),
  };
}
