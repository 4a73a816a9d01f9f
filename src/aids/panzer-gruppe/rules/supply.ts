import { tidy } from '../../../kernel/amounts.ts';
import { chanceOf, diceTotals } from '../../../kernel/distribution.ts';
import { InputError } from '../../../kernel/errors.ts';
import type { Rolling } from '../../../kernel/procedure.ts';
import type { Change, Force, Unit } from './events.ts';
import type { Tables } from './schema.ts';

/** A unit's supply once the day ends. */
export function supplyTonight(tables: Tables, force: Force, unit: Unit): Pick<Unit, 'supply' | 'daysCut'> {
  if (unit.link !== 'none') {
    return { supply: unit.link === 'low' || unit.supply === 'isolated' ? 'low' : 'supplied', daysCut: 0 };
  }
  if (!force.endurance) {
    throw new InputError(
      'no-endurance',
      `${unit.name} is cut off: give the endurance of ${force.name} first.`,
    );
  }
  const days = tables.supply.endurance[force.endurance];
  const spent = unit.supply === 'supplied' ? unit.daysCut : days.length;
  return { supply: days[spent] ?? 'isolated', daysCut: unit.daysCut + 1 };
}

const recovers = (unit: Unit, die: number): boolean => die > unit.sp;

export const recoveryChance = (unit: Unit): number => chanceOf(diceTotals(1), (die) => recovers(unit, die));

/** Why a unit cannot reorganise, as far as the roster can tell. The player judges movement and ZOC. */
export function reorganisationBar(unit: Unit): string | undefined {
  if (unit.removed) return 'it has been removed';
  if (unit.sp >= unit.start) return 'it is at full strength';
  if (unit.supply !== 'supplied') return 'it is not in full supply';
  return recoveryChance(unit) === 0 ? `no die rolls over its ${unit.sp} SP` : undefined;
}

export function* reorganise(tables: Tables, unit: Unit): Rolling<Change, 'reorganise'> {
  const bar = reorganisationBar(unit);
  if (bar) throw new InputError('cannot-reorganise', `${unit.name} cannot reorganise: ${bar}.`);
  const gain = recovers(unit, yield { name: 'reorganise', count: 1 }) ? tables.supply.recovery : 0;
  return {
    unit: unit.id,
    name: unit.name,
    from: unit.sp,
    to: Math.min(unit.start, tidy(unit.sp + gain)),
    fate: 'holds',
  };
}
