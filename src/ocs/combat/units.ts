import Fraction from 'fraction.js';
import { found } from '../../kernel/errors.ts';
import type { Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';
import type { UnitClass } from '../terrain/terrain.ts';
import type { Role } from './combat.ts';
import { roundHalfUp } from './odds.ts';

/** From the weakest. */
export const ANTI_TANK = ['none', 'light', 'heavy'] as const;
export type AntiTank = (typeof ANTI_TANK)[number];

export const STOCKS = ['full', 'low', 'exhausted'] as const;
export type Stocks = (typeof STOCKS)[number];

/** Multipliers here and in `UnitRules` are fractions as text, such as `1/2`. */
export interface Mode extends Named {
  readonly attack: string | null;
  readonly defence: string;
  readonly ar: number;
  readonly fixedAr: number | null;
  readonly overruns: boolean;
  readonly exploits: boolean;
}

export interface UnitRules extends Provenance {
  readonly modes: readonly Mode[];
  readonly stepLoss: { readonly multiplier: string; readonly defenderFrom: string };
  readonly outOfSupply: string;
  readonly noCombatSupply: string;
  readonly antiTank: {
    readonly from: string;
    readonly to: string;
    readonly hedgehog: AntiTank;
    readonly levels: Readonly<Record<UnitClass, readonly AntiTank[]>>;
  };
  readonly supply: Readonly<
    Record<'tokensPerSp' | 'attackPerStep' | 'defence' | 'smallDefence' | 'smallDefenceRe', number>
  >;
  readonly maxExploitHexes: number;
  readonly hints: Readonly<Record<Role, string>>;
}

/** A counter as it lies on the map: `strength` and `ar` are those of the side that is face up. */
export interface Unit {
  readonly strength: number;
  readonly ar: number;
  readonly class: UnitClass;
  readonly antiTank: AntiTank;
  /** Printed steps. */
  readonly steps: number;
  readonly lost: number;
  /** The size of a one-step unit, in regimental equivalents. */
  readonly re: number;
  readonly mode: string;
  readonly outOfSupply: boolean;
  readonly stocks: Stocks;
  /** Whether its side names it for the action rating. */
  readonly lead: boolean;
}

export type FactorRule =
  'mode' | 'step-loss' | 'proportional-loss' | 'out-of-supply' | 'no-combat-supply' | 'terrain' | 'anti-tank';

/** One multiplier of a unit's strength. */
export interface Factor {
  readonly rule: FactorRule;
  readonly subject?: string;
  readonly value: Fraction;
}

export const modeOf = (rules: UnitRules, unit: Unit): Mode =>
  found(
    rules.modes.find(({ id }) => id === unit.mode),
    `mode ${unit.mode}`,
  );

export const stepsLeft = (unit: Unit): number => unit.steps - unit.lost;

export const sizeOf = (unit: Unit): number => (unit.steps > 1 ? stepsLeft(unit) : unit.re);

export function actionRating(rules: UnitRules, unit: Unit): number {
  const mode = modeOf(rules, unit);
  return mode.fixedAr ?? unit.ar + mode.ar;
}

function lossFactor(rules: UnitRules, unit: Unit, side: Role, proportional: boolean): Factor[] {
  if (unit.lost === 0 || unit.strength === 0) return [];
  if (proportional) {
    const left = roundHalfUp(new Fraction(unit.strength * stepsLeft(unit), unit.steps));
    return [{ rule: 'proportional-loss', subject: left.toString(), value: left.div(unit.strength) }];
  }
  const halved = side === 'attacker' || new Fraction(unit.lost, unit.steps).gte(rules.stepLoss.defenderFrom);
  return halved ? [{ rule: 'step-loss', value: new Fraction(rules.stepLoss.multiplier) }] : [];
}

/** The multipliers that a unit brings with it: losses, mode and trace supply. */
export function ownFactors(rules: UnitRules, unit: Unit, side: Role, proportional: boolean): Factor[] {
  const mode = modeOf(rules, unit);
  const factors = lossFactor(rules, unit, side, proportional);
  const byMode = new Fraction((side === 'attacker' ? mode.attack : mode.defence) ?? 0);
  if (!byMode.equals(1)) factors.push({ rule: 'mode', subject: mode.name, value: byMode });
  if (unit.outOfSupply) factors.push({ rule: 'out-of-supply', value: new Fraction(rules.outOfSupply) });
  return factors;
}

export const strengthWith = (unit: Unit, factors: readonly Factor[]): Fraction =>
  factors.reduce((strength, { value }) => strength.mul(value), new Fraction(unit.strength));

/** The best level in the defended hex. */
export function hexAntiTank(rules: UnitRules, defenders: readonly Unit[], hedgehog: number): AntiTank {
  const levels = [
    ...defenders.map((unit) => unit.antiTank),
    ...(hedgehog > 0 ? [rules.antiTank.hedgehog] : []),
  ];
  return ANTI_TANK.findLast((level) => levels.includes(level)) ?? 'none';
}

/** An attacker's terrain multiplier, after the hex's anti-tank level has had its say. */
export function againstAntiTank(rules: UnitRules, terrain: Factor, own: AntiTank, hex: AntiTank): Factor {
  const checked =
    terrain.value.equals(rules.antiTank.from) && ANTI_TANK.indexOf(hex) >= ANTI_TANK.indexOf(own);
  return checked ? { ...terrain, rule: 'anti-tank', value: new Fraction(rules.antiTank.to) } : terrain;
}
