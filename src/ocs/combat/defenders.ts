import Fraction from 'fraction.js';
import { InputError } from '../../kernel/errors.ts';
import { findNamed } from '../../kernel/names.ts';
import { combatEffects } from '../terrain/combat-effects.ts';
import {
  choose,
  type Battle,
  type BattleTables,
  type FeatureOption,
  type Part,
  type FeaturePick,
} from './battle.ts';
import { columnFor, oddsOf, totalOf } from './odds.ts';
import { payForDefence, type Payment } from './supply.ts';
import type { Line } from './table.ts';
import { ownFactors, strengthWith } from './units.ts';

/** The defender's pick for itself also sets the line, and so the column. */
export interface DefenceOption extends FeatureOption {
  readonly line: Line;
  readonly column: number;
  /** Whether a defender stands in terrain that is prohibited to it, for which the table has no figure. */
  readonly prohibited: boolean;
}

export interface Defenders extends FeaturePick<DefenceOption> {
  readonly payment: Payment;
}

/** The defence under each terrain of its hex. The suggestion is the one that leaves `attack` furthest left. */
export function weighDefenders(tables: BattleTables, battle: Battle, attack: Fraction): Defenders {
  const payment = payForDefence(tables.units, battle.defenders, battle.defenceSupply);
  const options = battle.hex.map((terrain): DefenceOption => {
    const effects = combatEffects(tables.terrain, terrain, battle.ground).value;
    if (effects.line === null) {
      throw new InputError(
        'no-line',
        `${terrain.name} is not frozen in ${battle.ground.name} weather, so no unit can defend there.`,
      );
    }
    const parts = battle.defenders.map((unit, i): Part => {
      const source = payment.sources[i] ?? 'none';
      const factors = ownFactors(tables.units, unit, 'defender', battle.proportional);
      if (source === 'none') {
        factors.push({ rule: 'no-combat-supply', value: new Fraction(tables.units.noCombatSupply) });
      }
      const value = effects[unit.class].defence ?? new Fraction(1);
      factors.push({ rule: 'terrain', subject: terrain.short, value });
      return { unit, source, factors, strength: strengthWith(unit, factors) };
    });
    const total = totalOf(parts.map(({ strength }) => strength));
    const line = findNamed(effects.line, tables.combat.lines, 'line');
    const prohibited = battle.defenders.some((unit) => effects[unit.class].defence === null);
    return { terrain, parts, total, line, column: columnFor(line, oddsOf(attack, total)), prohibited };
  });
  return {
    ...choose(options, battle.pick, (a, b) => a.column - b.column || b.total.compare(a.total)),
    payment,
  };
}
