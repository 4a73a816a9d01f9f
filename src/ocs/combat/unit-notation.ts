// Units as short text, for an address: `14.ar4.steps3.lost1.dg_6.ar5.armor`. What is usual is left out.
import { InputError } from '../../kernel/errors.ts';
import { plainDigits } from '../../kernel/text.ts';
import { UNIT_CLASSES, type UnitClass } from '../terrain/terrain.ts';
import { ANTI_TANK, STOCKS, type AntiTank, type Unit, type UnitRules } from './units.ts';

export const UNIT_LIMITS = { strength: 99, ar: 5, steps: 9, units: 40 } as const;
export const UNIT_SIZES = [0.25, 0.5, 1] as const;

const SIZE_WORDS = ['quarter', 'half', ''];

export const usualAntiTank = (rules: UnitRules, of: UnitClass): AntiTank =>
  rules.antiTank.levels[of][0] ?? 'none';

function unitText(rules: UnitRules, unit: Unit): string {
  return [
    String(unit.strength),
    `ar${unit.ar}`,
    unit.class !== 'other' && unit.class,
    unit.antiTank !== usualAntiTank(rules, unit.class) && unit.antiTank,
    unit.steps > 1 ? `steps${unit.steps}` : SIZE_WORDS[UNIT_SIZES.findIndex((size) => size === unit.re)],
    unit.lost > 0 && `lost${unit.lost}`,
    unit.mode !== rules.modes[0]?.id && unit.mode,
    unit.outOfSupply && 'oos',
    unit.stocks !== 'full' && unit.stocks,
    unit.lead && 'lead',
  ]
    .filter(Boolean)
    .join('.');
}

function parseUnit(rules: UnitRules, text: string): Unit {
  const refuse = (cause: string): never => {
    throw new InputError('bad-unit', `The unit "${text}" cannot be read: ${cause}.`);
  };
  const words = new Set(text.split('.'));
  const oneOf = <T extends string>(choices: readonly T[]): T | undefined =>
    choices.find((choice) => choice !== '' && words.delete(choice));
  const number = (prefix: string, what: string, min: number, max: number, usual?: number): number => {
    const word = [...words].find((candidate) => new RegExp(`^${prefix}\\d+$`).test(candidate));
    const value =
      word !== undefined && words.delete(word) ? Number(word.slice(prefix.length)) : (usual ?? NaN);
    return value >= min && value <= max ? value : refuse(`it needs ${what} from ${min} to ${max}`);
  };
  const unitClass = oneOf(UNIT_CLASSES) ?? 'other';
  const steps = number('steps', 'steps', 1, UNIT_LIMITS.steps, 1);
  const unit = {
    strength: number('', 'a strength', 0, UNIT_LIMITS.strength),
    ar: number('ar', 'an action rating', 0, UNIT_LIMITS.ar),
    class: unitClass,
    antiTank: oneOf(ANTI_TANK) ?? usualAntiTank(rules, unitClass),
    steps,
    lost: number('lost', 'losses', 0, steps - 1, 0),
    re: UNIT_SIZES[SIZE_WORDS.indexOf(oneOf(SIZE_WORDS) ?? '')] ?? 1,
    mode: oneOf(rules.modes.map(({ id }) => id)) ?? rules.modes[0]?.id ?? '',
    outOfSupply: words.delete('oos'),
    stocks: oneOf(STOCKS) ?? 'full',
    lead: words.delete('lead'),
  };
  for (const word of words) refuse(`"${word}" means nothing here`);
  if (!rules.antiTank.levels[unitClass].includes(unit.antiTank)) {
    refuse(`${unitClass} units cannot have anti-tank level ${unit.antiTank}`);
  }
  return unit;
}

export const unitsText = (rules: UnitRules, units: readonly Unit[]): string =>
  units.map((unit) => unitText(rules, unit)).join('_');

export function parseUnits(rules: UnitRules, text: string): Unit[] {
  const units = text === '' ? [] : text.split('_');
  if (units.length > UNIT_LIMITS.units) {
    throw new InputError('bad-unit', `A hex cannot hold more than ${UNIT_LIMITS.units} units.`);
  }
  return units.map((unit) => parseUnit(rules, unit));
}

/** A counter as a player types it: strength and action rating, then any words of the notation, as in `6-5 armor`. */
export function parseCounter(rules: UnitRules, text: string): Unit {
  const words = plainDigits(text).toLowerCase().trim();
  return parseUnit(rules, words.replace(/^(\d+)[-\s]+(\d+)/, '$1 ar$2').replace(/\s+/g, '.'));
}
