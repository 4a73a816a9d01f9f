import type { Unit } from '../../../ocs/combat/units.ts';
import { EMPTY_STACK, type BattleInputs } from './battle-query.ts';

/** The index of an attacking stack, which may be that of a new one, or the defenders. */
export type Place = number | 'defenders';

export const unitsAt = (battle: BattleInputs, place: Place): readonly Unit[] =>
  place === 'defenders' ? battle.defenders : (battle.stacks[place]?.units ?? []);

/** Puts a unit at an index, or removes the one there. A side has one named AR unit, and no empty stack. */
export function putUnit(battle: BattleInputs, place: Place, index: number, unit?: Unit): BattleInputs {
  const edit = (units: readonly Unit[], here: boolean): readonly Unit[] => {
    const others = unit?.lead ? units.map((other) => ({ ...other, lead: false })) : units;
    return here ? others.toSpliced(index, 1, ...(unit ? [unit] : [])) : others;
  };
  if (place === 'defenders') return { ...battle, defenders: edit(battle.defenders, true) };
  const stacks = [...battle.stacks, EMPTY_STACK]
    .map((stack, at) => ({ ...stack, units: edit(stack.units, at === place) }))
    .filter(({ units }) => units.length > 0);
  return { ...battle, stacks };
}
