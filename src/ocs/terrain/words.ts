import type { Step } from '../../kernel/explain.ts';
import type { Named } from '../../kernel/names.ts';
import { NOT_KNOWN, type ClassEffect, type CombatEffects } from './combat-effects.ts';
import { NO_EFFECT, type Cost, type MoveRule } from './movement.ts';
import {
  MOBILITIES,
  MOBILITY_NAMES,
  UNIT_CLASSES,
  type Line,
  type Mobility,
  type Terrain,
  type TerrainKind,
  type TerrainState,
  type TerrainTables,
  type UnitClass,
} from './terrain.ts';
import type { CostColumn } from './today.ts';

export const MOBILITY_CHOICES: readonly (Named & { id: Mobility })[] = MOBILITIES.map((id) => ({
  id,
  name: MOBILITY_NAMES[id],
}));
export const CLASS_NAMES: Readonly<Record<UnitClass, string>> = {
  armor: 'Armor',
  mech: 'Mech',
  other: 'Other',
};
export const COMBAT_HEADS = ['Combat Line', ...UNIT_CLASSES.map((of) => CLASS_NAMES[of])];

export const KIND_NAMES: Readonly<Record<TerrainKind, string>> = {
  hex: 'Hexes',
  road: 'Roads',
  hexside: 'Hexsides',
};
export const STATE_NAMES: Readonly<Record<TerrainState, string>> = {
  usual: '',
  frozen: 'frozen',
  icePak: 'Ice-Pak',
};
export const LINE_NAMES: Readonly<Record<Line, string>> = {
  open: 'Open',
  close: 'Close',
  'very-close': 'Very Close',
  'extremely-close': 'Extremely Close',
};

/** `Truck`, or `Track, Soviet`. */
export const columnText = ({ mobility, side }: CostColumn): string =>
  MOBILITY_NAMES[mobility] + (side ? `, ${side.name}` : '');

/** A cost with its meaning: `+3 MP, on top of the hex`. */
export function costText(terrain: Terrain, cost: Cost): string {
  if (cost.kind === 'all') return 'All (the whole allowance)';
  if (cost.kind === 'prohibited') return 'P (prohibited without a road or bridge)';
  if (cost.printed === NO_EFFECT) {
    return `ne (no effect: pay for the hex${terrain.kind === 'hex' ? '’s other terrain' : ' alone'})`;
  }
  return `${cost.printed} MP${{ hex: '', road: ' a hex', hexside: ', on top of the hex' }[terrain.kind]}`;
}

export function stepText({ rule, subject = '', value }: Step<MoveRule>): string {
  return {
    row: `${subject} reads the ${value} row.`,
    block: `${subject} weather uses the ${value} columns.`,
    side: `${subject} tracked units take their half of ${value}.`,
    slowed: `${subject} raises the cost to ${value}.`,
    unlisted: `The table does not list ${subject}.`,
  }[rule];
}

/** `x1/2`, or the sign that is printed in its place. */
export const multiplierText = (effect: ClassEffect, role: 'attack' | 'defence'): string =>
  effect[role] ? `x${effect[role].toFraction()}` : effect.printed;

export function lineText(terrain: Terrain, { line }: CombatEffects): string {
  if (line) return LINE_NAMES[line];
  return terrain.kind === 'hex' ? 'Prohibited' : 'Set by the hex';
}

/** The multiplier at a road or pontoon bridge, without its brackets. */
export const bridgeText = (tables: TerrainTables): string =>
  tables.combat.atBridge?.replace(/[[\]]/g, '') ?? '';

/** One cell of the combat table, spelled out. */
export function effectText(tables: TerrainTables, terrain: Terrain, effect: ClassEffect): string {
  if (effect.printed === NOT_KNOWN) return 'has no figure in our copy of the table';
  if (!effect.attack)
    return `cannot attack${bridgeText(tables) && `, except at a road or pontoon bridge, at ${bridgeText(tables)}`}`;
  const attack = `attacks at ${multiplierText(effect, 'attack')}${effect.roadOnly ? ', and only along a road' : ''}`;
  return terrain.kind === 'hex' ? `${attack}; defends at ${multiplierText(effect, 'defence')}` : attack;
}
