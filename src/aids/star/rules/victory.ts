import { tidy } from '../../../kernel/amounts.ts';
import { InputError } from '../../../kernel/errors.ts';
import type { Explained, Step } from '../../../kernel/explain.ts';
import { findNamed } from '../../../kernel/names.ts';
import { total } from './amounts.ts';
import { enemyOf, SIDES, type Objective, type Score, type Side } from './events.ts';
import type { Match } from './match.ts';
import { READING } from './readings.ts';
import { attackerOf, type Situation } from './setup.ts';
import type { VictoryTable } from './tables.ts';

export type VictoryRule = 'units' | 'objective' | 'destroyed' | 'reroll-chit';

/** Who gains from one entry in the tally, and how much. */
export function scoreOf(table: VictoryTable, score: Score): { side: Side; points: number } {
  const fate = findNamed(score.fate, table.fates, 'fate');
  const { worth } = score;
  if (fate.vehiclesOnly && typeof worth !== 'number') {
    throw new InputError('bad-fate', `"${fate.name}" cannot befall a leader. Choose another fate.`);
  }
  const each =
    fate.times * (typeof worth === 'number' ? worth : (worth.morale - worth.modifier) * table.leader);
  return {
    side: fate.to === 'owner' ? score.owner : enemyOf(score.owner),
    points: tidy((fate.roundDown ? Math.floor(each) : each) * score.quantity),
  };
}

/** Who holds the reroll chit. Nobody does if it is not in use, or if the rules do not say who starts with it. */
export function rerollHolder(situation: Situation, match: Match): Side | undefined {
  if (!situation.terms.rerollChit) return undefined;
  // Only the lower rated player has a bonus.
  return match.rerollChit ?? attackerOf(situation) ?? SIDES.find((side) => situation.sides[side].bonus > 0);
}

/** The objectives that both players know of. */
export function announcedObjectives(match: Match): (Objective & { buyer: Side })[] {
  if (!match.revealed.has('objectives')) return [];
  return SIDES.flatMap((buyer) =>
    match.sheets[buyer].objectives.map((objective) => ({ ...objective, buyer })),
  );
}

/** A side's victory points. Secret objectives count for nothing, so the total gives none away. */
export function tallyOf(
  table: VictoryTable,
  situation: Situation,
  match: Match,
  side: Side,
): Explained<number, VictoryRule> {
  const { own, enemy } = situation.scenario.objectives;
  const units = match.scores.map((score) => scoreOf(table, score)).filter((gain) => gain.side === side);
  const steps: (Step<VictoryRule> & { value: number })[] = [
    { rule: 'units', value: total(units.map(({ points }) => points)) },
  ];
  for (const { id, name, points, buyer } of announcedObjectives(match)) {
    const holder = match.control.get(id);
    if (holder === side) {
      steps.push({ rule: 'objective', subject: name, value: tidy(points * (buyer === side ? own : enemy)) });
    } else if (holder === `destroyed-by-${side}`)
      steps.push({ rule: 'destroyed', subject: name, value: -points });
  }
  if (rerollHolder(situation, match) === side) steps.push({ rule: 'reroll-chit', value: table.rerollChit });
  return {
    value: total(steps.map(({ value }) => value)),
    steps,
    readings: units.length > 0 ? [READING.listedCost] : [],
  };
}
