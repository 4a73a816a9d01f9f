import Fraction from 'fraction.js';
import { found } from '../../kernel/errors.ts';
import { attackMultiplier, combatEffects, type Approach } from '../terrain/combat-effects.ts';
import type { Terrain } from '../terrain/terrain.ts';
import {
  choose,
  featuresFacing,
  type Bar,
  type Battle,
  type BattleTables,
  type Part,
  type FeaturePick,
  type Stack,
} from './battle.ts';
import { totalOf } from './odds.ts';
import { payForAttack, type Payment } from './supply.ts';
import { againstAntiTank, hexAntiTank, modeOf, ownFactors, strengthWith, type Unit } from './units.ts';

export interface Attackers {
  readonly stacks: readonly FeaturePick[];
  readonly payment: Payment;
  /** Whether a unit attacks across prohibited terrain, at a road or bridge. */
  readonly crossesProhibited: boolean;
}

/** Each stack under each feature that the defender could pick. A pick is one feature: none are multiplied. */
export function weighAttackers(tables: BattleTables, battle: Battle): Attackers {
  const effect = (terrain: Terrain, unit: Unit): ReturnType<typeof combatEffects>['value']['armor'] =>
    combatEffects(tables.terrain, terrain, battle.ground).value[unit.class];
  const multiplier = (terrain: Terrain, unit: Unit, approach: Approach): Fraction | null =>
    attackMultiplier(tables.terrain, effect(terrain, unit), approach);

  // Terrain that a unit cannot enter stops it, whichever feature the defender picks.
  function barOf(stack: Stack, unit: Unit): Bar | undefined {
    const mode = modeOf(tables.units, unit);
    if (mode.attack === null) return { rule: 'mode', subject: mode.name };
    if (battle.overrun && !mode.overruns) return { rule: 'overrun-mode', subject: mode.name };
    for (const terrain of featuresFacing(battle, stack)) {
      const subject = terrain.name;
      if (!multiplier(terrain, unit, stack.approach)) {
        return { rule: effect(terrain, unit).roadOnly ? 'road-only' : 'prohibited', subject };
      }
      if (battle.overrun && !multiplier(terrain, unit, 'cross-country'))
        return { rule: 'overrun-road', subject };
    }
    return undefined;
  }

  const placed = battle.stacks.flatMap((stack, at) =>
    stack.units.map((unit) => ({ at, stack, unit, bar: barOf(stack, unit) })),
  );
  const able = placed.filter(({ bar }) => !bar);
  const payment = payForAttack(
    tables.units,
    able.map(({ unit }) => unit),
    battle.tokens,
  );
  const antiTank = hexAntiTank(tables.units, battle.defenders, battle.hedgehog);

  function partOf(entry: (typeof placed)[number], terrain: Terrain): Part {
    const { stack, unit, bar = { rule: 'no-combat-supply' } } = entry;
    const source = payment.sources[able.indexOf(entry)] ?? 'none';
    if (source === 'none') return { unit, source, bar, factors: [], strength: new Fraction(0) };
    const value = found(multiplier(terrain, unit, stack.approach), 'terrain multiplier');
    const factors = [
      ...ownFactors(tables.units, unit, 'attacker', battle.proportional),
      againstAntiTank(
        tables.units,
        { rule: 'terrain', subject: terrain.short, value },
        unit.antiTank,
        antiTank,
      ),
    ];
    return { unit, source, factors, strength: strengthWith(unit, factors) };
  }

  const stacks = battle.stacks.map((stack, at) => {
    const options = featuresFacing(battle, stack).map((terrain) => {
      const parts = placed.filter((entry) => entry.at === at).map((entry) => partOf(entry, terrain));
      return { terrain, parts, total: totalOf(parts.map(({ strength }) => strength)) };
    });
    return choose(options, stack.pick, (a, b) => a.total.compare(b.total));
  });
  const crossesProhibited = able.some(({ stack, unit }) =>
    featuresFacing(battle, stack).some((terrain) => effect(terrain, unit).attack === null),
  );
  return { stacks, payment, crossesProhibited };
}
