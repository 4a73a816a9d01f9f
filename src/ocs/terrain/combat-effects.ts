import Fraction from 'fraction.js';
import { found } from '../../kernel/errors.ts';
import type { Explained } from '../../kernel/explain.ts';
import { unique } from '../../kernel/lists.ts';
import { foldName } from '../../kernel/names.ts';
import type { Ground } from '../weather/weather.ts';
import {
  LINES,
  terrainToday,
  UNIT_CLASSES,
  type Line,
  type Terrain,
  type TerrainTables,
  type UnitClass,
} from './terrain.ts';

/** What a feature does to one class of unit. */
export interface ClassEffect {
  /** Such as `[x1/2*]`. */
  readonly printed: string;
  /** `null` where it is prohibited. */
  readonly attack: Fraction | null;
  readonly defence: Fraction | null;
  /** The multiplier is in brackets, so the defender is x1. */
  readonly attackerOnly: boolean;
  /** This class attacks here only along a road. */
  readonly roadOnly: boolean;
}

export interface CombatEffects extends Readonly<Record<UnitClass, ClassEffect>> {
  /** `null` for a hexside or road, where the hex gives the line, and for a hex that no unit can be in. */
  readonly line: Line | null;
}

/** How an attack comes in. A pontoon bridge opens prohibited terrain, but is no road. */
export type Approach = 'cross-country' | 'road' | 'pontoon';

/** A cell that our copy of the table lacks. */
export const NOT_KNOWN = '?';
/** Road only, but just for the units whose movement cost there is P. */
export const ROAD_IF_PROHIBITED = '**';

const UNLISTED = ['ot', ...UNIT_CLASSES.map(() => 'x1')];

export function parseEffect(printed: string): ClassEffect {
  if (['P', '-', NOT_KNOWN].includes(printed))
    return { printed, attack: null, defence: null, attackerOnly: false, roadOnly: false };
  const [, bracketed, plain] =
    /^(?:\[x(\d+(?:\/[1-9]\d*)?)\]|x(\d+(?:\/[1-9]\d*)?))$/.exec(printed.replace(/\*\*?/, '')) ?? [];
  const figure = bracketed ?? plain;
  if (figure === undefined)
    throw new Error(`"${printed}" is not a multiplier such as x1, [x1/2], x1/3* or P`);
  return {
    printed,
    attack: new Fraction(figure),
    defence: new Fraction(plain ?? 1),
    attackerOnly: bracketed !== undefined,
    roadOnly: printed.includes('*') && !printed.includes(ROAD_IF_PROHIBITED),
  };
}

export function parseLine(printed: string): Line | null {
  if (printed === 'ot' || printed === 'P') return null;
  const line = LINES.find((id) => foldName(id) === foldName(printed));
  if (line) return line;
  throw new Error(`"${printed}" is not a combat line such as Open or Very Close, nor ot or P`);
}

/** The line and the multipliers of one feature under a ground. A road has no effect. */
export function combatEffects(
  tables: TerrainTables,
  terrain: Terrain,
  ground: Ground,
): Explained<CombatEffects, 'row' | 'unlisted'> {
  const { combat: row, readings } = terrainToday(terrain, ground);
  const [line = '', ...cells] = row === null ? UNLISTED : found(tables.combat.rows[row], `combat row ${row}`);
  const effect = (of: UnitClass): ClassEffect => parseEffect(cells[UNIT_CLASSES.indexOf(of)] ?? '');
  const value = {
    line: parseLine(line),
    armor: effect('armor'),
    mech: effect('mech'),
    other: effect('other'),
  };
  if (row === null)
    return { value, steps: [{ rule: 'unlisted', subject: terrain.name, value: 'x1' }], readings };
  const cited = tables.combat.readings;
  const leanedOn = UNIT_CLASSES.flatMap((of) => [
    ...(value[of].roadOnly ? cited.roadOnly : []),
    ...(value[of].attack?.equals(1) === false ? cited.brackets : []),
    ...(value[of].attack === null ? cited.prohibited : []),
  ]);
  return {
    value,
    steps: [{ rule: 'row', subject: terrain.name, value: row }],
    cell: { table: 'terrain-combat', row },
    readings: unique([...readings, ...leanedOn]).sort((a, b) => a - b),
  };
}

/** The attacker's multiplier, or `null` when this class cannot attack that way. */
export function attackMultiplier(
  tables: TerrainTables,
  effect: ClassEffect,
  approach: Approach,
): Fraction | null {
  if (effect.attack === null) {
    const { atBridge } = tables.combat;
    return approach === 'cross-country' || atBridge === undefined ? null : parseEffect(atBridge).attack;
  }
  return effect.roadOnly && approach !== 'road' ? null : effect.attack;
}
