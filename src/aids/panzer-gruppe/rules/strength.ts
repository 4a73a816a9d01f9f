import { tidy } from '../../../kernel/amounts.ts';
import { InputError } from '../../../kernel/errors.ts';
import type { Engagement, Score, Unit } from './events.ts';
import { unitOf, type Game } from './game.ts';
import type { Tables } from './schema.ts';
import type { Multiplier, Party } from './vocabulary.ts';

/** A unit's part in one combat. */
export interface Fighter {
  readonly unit: Unit;
  readonly party: Party;
  /** In the assault or in the attacked hex, rather than helping from a distance. */
  readonly front: boolean;
  readonly stationary: boolean;
}

export interface Battle extends Omit<Engagement, 'units' | 'attacker'> {
  readonly fighters: readonly Fighter[];
}

export function fighterOf(
  tables: Tables,
  game: Game,
  { attacker }: Engagement,
  pick: Engagement['units'][number],
): Fighter {
  const unit = unitOf(game, pick.unit);
  const { assaults, reach } = tables.units.arms[unit.arm];
  const party = unit.side === attacker ? 'attacker' : 'defender';
  const inHex = unit.arm !== 'air' && !(pick.supporting && reach !== null);
  return { unit, party, front: party === 'attacker' ? assaults : inHex, stationary: pick.stationary };
}

/** Why a unit cannot take this part, if it cannot. */
export function fighterBar(tables: Tables, { unit, party, front }: Fighter): string | undefined {
  if (unit.removed) return 'It has been removed.';
  if (party === 'attacker' && unit.arm === 'logistic') return 'Trucks and carts cannot attack.';
  if (party === 'attacker' && unit.supply === 'isolated') return 'An isolated unit cannot attack.';
  const silent = !front && tables.units.arms[unit.arm].fires && unit.supply !== 'supplied';
  return silent ? 'Artillery needs full supply to fire.' : undefined;
}

/** Puts the roster's units to an engagement, and refuses one that the rules do not allow. */
export function muster(tables: Tables, game: Game, engagement: Engagement): Battle {
  const refuse = (message: string): never => {
    throw new InputError('bad-combat', message);
  };
  const fighters = engagement.units.map((pick) => fighterOf(tables, game, engagement, pick));
  if (new Set(fighters.map(({ unit }) => unit.id)).size < fighters.length)
    refuse('A unit is in this combat twice.');
  for (const fighter of fighters) {
    const bar = fighterBar(tables, fighter);
    if (bar) refuse(`${fighter.unit.name}: ${bar}`);
  }
  const has = (party: Party): boolean => fighters.some((fighter) => fighter.front && fighter.party === party);
  if (!has('attacker'))
    refuse('Pick an infantry or armour unit to attack: no other kind can start an assault.');
  if (!has('defender')) refuse('Pick every unit in the attacked hex.');
  return { ...engagement, fighters };
}

function advantages(tables: Tables, battle: Omit<Battle, 'fighters'>, fighter: Fighter): Multiplier[] {
  const { unit, party, front } = fighter;
  const dugIn = front && fighter.stationary && tables.units.arms[unit.arm].digsIn;
  const defends = front && party === 'defender';
  const covered = defends && battle.ground !== 'open';
  const allOpen = battle.attackerInOpen && battle.ground !== 'difficult' && !battle.fortified;
  const tests: [Multiplier, boolean][] = [
    ['fortified', dugIn && defends && battle.fortified],
    ['stationary-in-terrain', dugIn && covered],
    ['terrain', covered],
    ['stationary', dugIn],
    ['armour-in-open', unit.arm === 'armour' && allOpen],
    ['heavy-artillery', unit.arm === 'heavy-artillery' && party === 'attacker' && battle.fortified],
  ];
  return tests.filter(([, applies]) => applies).map(([rule]) => rule);
}

/** What a unit adds to its side before any die: nothing for trucks, or for an air strike, which rolls. */
export function strength(
  tables: Tables,
  battle: Omit<Battle, 'fighters'>,
  fighter: Fighter,
): Score['units'][number] {
  const { unit, party } = fighter;
  if (unit.arm === 'air' || unit.arm === 'logistic')
    return { name: unit.name, sp: unit.sp, multipliers: [], adds: 0 };
  const table = tables.combat.multipliers;
  const rules = advantages(tables, battle, fighter)
    .sort((a, b) => table[b] - table[a])
    .slice(0, 1);
  if (party === 'attacker' && unit.supply === 'low') rules.push('low-supply');
  if (party === 'defender' && unit.supply === 'isolated') rules.push('isolated');
  const multipliers = rules.map((rule) => ({ rule, value: table[rule] }));
  return {
    name: unit.name,
    sp: unit.sp,
    multipliers,
    adds: tidy(multipliers.reduce((sp, { value }) => sp * value, unit.sp)),
  };
}

/** What an air strike adds: its average die, less the SP that it has lost. */
export const strikeValue = (unit: Unit, die: number): number =>
  Math.max(0, tidy(die - (unit.start - unit.sp)));
