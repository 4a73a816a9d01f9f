// A combat as the counters stand on the map, and what the rules make of it.
import type Fraction from 'fraction.js';
import type { Approach } from '../terrain/combat-effects.ts';
import type { Surface, Terrain, TerrainTables } from '../terrain/terrain.ts';
import type { Source } from './supply.ts';
import type { CombatTable } from './table.ts';
import type { Factor, Unit, UnitRules } from './units.ts';

export interface BattleTables {
  readonly combat: CombatTable;
  readonly units: UnitRules;
  readonly terrain: TerrainTables;
}

/** The attackers in one hex. */
export interface Stack {
  readonly units: readonly Unit[];
  readonly hexside: Terrain | null;
  readonly approach: Approach;
  /** The id of the feature that the defender picks against it; `null` takes the suggestion. */
  readonly pick: string | null;
}

export interface Battle {
  readonly ground: Surface;
  /** Every terrain in the defended hex. */
  readonly hex: readonly Terrain[];
  readonly hedgehog: number;
  readonly overrun: boolean;
  readonly stacks: readonly Stack[];
  /** The tokens that the attackers can reach; `null` for enough. */
  readonly tokens: number | null;
  readonly defenders: readonly Unit[];
  readonly defenceSupply: Source;
  /** The id of the terrain that the defender picks for itself; `null` takes the suggestion. */
  readonly pick: string | null;
  /** Optional rule 21.2. */
  readonly proportional: boolean;
  /** In the Exploitation Phase, or from two hexes that are not adjacent. */
  readonly noExploit: boolean;
}

/** Why a unit takes no part in the attack. */
export interface Bar {
  readonly rule: 'mode' | 'overrun-mode' | 'prohibited' | 'road-only' | 'overrun-road' | 'no-combat-supply';
  readonly subject?: string;
}

/** One unit's part in a combat. */
export interface Part {
  readonly unit: Unit;
  readonly factors: readonly Factor[];
  readonly strength: Fraction;
  readonly source: Source;
  readonly bar?: Bar;
}

/** What a stack comes to if the defender picks this feature. */
export interface FeatureOption {
  readonly terrain: Terrain;
  readonly parts: readonly Part[];
  readonly total: Fraction;
}

/** The defender's choice for one stack. */
export interface FeaturePick<Choice extends FeatureOption = FeatureOption> {
  readonly options: readonly Choice[];
  /** The best for the defender. */
  readonly suggested: Choice;
  readonly chosen: Choice;
}

/** `better` is negative when its first option serves the defender better. Of equals, the first is taken. */
export function choose<Choice extends FeatureOption>(
  options: readonly Choice[],
  pick: string | null,
  better: (a: Choice, b: Choice) => number,
): FeaturePick<Choice> {
  const suggested = options.reduce((best, option) => (better(option, best) < 0 ? option : best));
  return { options, suggested, chosen: options.find(({ terrain }) => terrain.id === pick) ?? suggested };
}

export const featuresFacing = (battle: Battle, stack: Stack): readonly Terrain[] =>
  stack.hexside ? [...battle.hex, stack.hexside] : battle.hex;
