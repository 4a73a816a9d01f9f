import { InputError } from '../../kernel/errors.ts';
import { unique } from '../../kernel/lists.ts';
import { combatEffects } from '../terrain/combat-effects.ts';
import { weighAttackers, type Attackers } from './attackers.ts';
import { featuresFacing, type Battle, type BattleTables, type Part } from './battle.ts';
import type { Combat } from './combat.ts';
import { weighDefenders, type Defenders } from './defenders.ts';
import { totalOf } from './odds.ts';
import { actionRating, hexAntiTank, modeOf, type AntiTank, type Unit, type UnitRules } from './units.ts';

/** The units of one side that fight. */
export interface Force {
  readonly units: readonly Unit[];
  /** The index of the unit that gives the action rating. */
  readonly lead: number;
  readonly ar: number;
}

/** A combat that can be rolled, with what its result will fall on. */
export interface Engagement {
  readonly combat: Combat;
  /** The best action rating among the attackers that could gain Exploit Mode; `null` if none can. */
  readonly exploitAr: number | null;
  /** The game's own reminder for a defender that is hit. */
  readonly defenderHit?: string;
  /** Known only when the counters were given. */
  readonly forces?: { readonly attacker: Force; readonly defender: Force };
}

type BattleDoubt = 'prohibited-crossing' | 'prohibited-defence';

export interface Weighed {
  readonly attackers: Attackers;
  readonly defenders: Defenders;
  readonly antiTank: AntiTank;
  /** How many hexes have a unit that attacks. */
  readonly hexes: number;
  /** `null` until each side has a unit that can fight. */
  readonly engagement: Engagement | null;
  readonly doubts: readonly BattleDoubt[];
  readonly readings: readonly number[];
}

/** The unit that the side named, or else its best. */
function forceOf(rules: UnitRules, parts: readonly Part[]): Force | null {
  const units = parts.filter(({ bar }) => !bar).map(({ unit }) => unit);
  const ratings = units.map((unit) => actionRating(rules, unit));
  const named = units.findIndex((unit) => unit.lead);
  const lead = named < 0 ? ratings.indexOf(Math.max(...ratings)) : named;
  const ar = ratings[lead];
  return ar === undefined ? null : { units, lead, ar };
}

function exploitAr(rules: UnitRules, battle: Battle, hexes: number, force: Force): number | null {
  const able = force.units.filter((unit) => modeOf(rules, unit).exploits);
  if (battle.overrun || battle.noExploit || hexes > rules.maxExploitHexes || able.length === 0) return null;
  return Math.max(...able.map((unit) => actionRating(rules, unit)));
}

/** A combat given as two totals. The attacker's action rating stands for the units that might exploit. */
export const quickEngagement = (combat: Combat, terrain?: BattleTables['terrain']): Engagement => ({
  combat,
  defenderHit: terrain?.combat.notes.defenderHit,
  exploitAr: combat.overrun ? null : combat.attackerAr,
});

/** From the counters to two totals, a line and two action ratings. */
export function weighBattle(tables: BattleTables, battle: Battle): Weighed {
  if (battle.hex.length === 0) throw new InputError('no-terrain', 'Choose the terrain of the defended hex.');
  const attackers = weighAttackers(tables, battle);
  const attack = totalOf(attackers.stacks.map(({ chosen }) => chosen.total));
  const defenders = weighDefenders(tables, battle, attack);
  const attacker = forceOf(
    tables.units,
    attackers.stacks.flatMap(({ chosen }) => chosen.parts),
  );
  const defender = forceOf(tables.units, defenders.chosen.parts);
  const hexes = attackers.stacks.filter(({ chosen }) => chosen.parts.some(({ bar }) => !bar)).length;
  const engagement = attacker &&
    defender && {
      combat: {
        attack,
        defence: defenders.chosen.total,
        line: defenders.chosen.line.id,
        attackerAr: attacker.ar,
        defenderAr: defender.ar,
        hedgehog: battle.hedgehog,
        overrun: battle.overrun,
      },
      exploitAr: exploitAr(tables.units, battle, hexes, attacker),
      defenderHit: tables.terrain.combat.notes.defenderHit,
      forces: { attacker, defender },
    };
  const doubts: BattleDoubt[] = [];
  if (attackers.crossesProhibited) doubts.push('prohibited-crossing');
  if (defenders.chosen.prohibited) doubts.push('prohibited-defence');
  const readings = battle.stacks
    .flatMap((stack) => featuresFacing(battle, stack))
    .flatMap((terrain) => combatEffects(tables.terrain, terrain, battle.ground).readings);
  return {
    attackers,
    defenders,
    antiTank: hexAntiTank(tables.units, battle.defenders, battle.hedgehog),
    hexes,
    engagement,
    doubts,
    readings: unique(readings).sort((a, b) => a - b),
  };
}
