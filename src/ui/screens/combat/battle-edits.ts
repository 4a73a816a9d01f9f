import type { Unit } from '../../../ocs/combat/units.ts';
import { combatEffects } from '../../../ocs/terrain/combat-effects.ts';
import {
  terrainsOfKind,
  type Surface,
  type Terrain,
  type TerrainTables,
} from '../../../ocs/terrain/terrain.ts';
import { EMPTY_STACK, type BattleInputs } from './battle-query.ts';
import { withChanges, type Values } from './entry.ts';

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

export const addUnits = (battle: BattleInputs, place: Place, units: readonly Unit[]): BattleInputs =>
  units.reduce((now, unit) => putUnit(now, place, unitsAt(now, place).length, unit), battle);

/** Sets one terrain of the defended hex, or removes it. */
export const putTerrain = (
  battle: BattleInputs,
  at: number,
  terrain: Terrain | null,
): Pick<BattleInputs, 'hex'> => ({
  hex: battle.hex.toSpliced(at, 1, ...(terrain ? [terrain] : [])),
});

/** What that terrain could be: itself, or any other in which a unit can defend today. */
export const hexChoices = (
  tables: TerrainTables,
  { hex }: BattleInputs,
  ground: Surface,
  at: number,
): Terrain[] =>
  terrainsOfKind(tables, 'hex').filter(
    (terrain) =>
      terrain === hex[at] || (!hex.includes(terrain) && combatEffects(tables, terrain, ground).value.line),
  );

/** The defenders strike back at the first attacking hex, across the same hexside. */
export const reversed = ({ defenders, stack1, hexside1, approach1 }: Values): Values =>
  withChanges({}, { stack1: defenders, defenders: stack1, hexside1, approach1 });
