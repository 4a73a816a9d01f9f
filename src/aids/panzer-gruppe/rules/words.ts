import { unique } from '../../../kernel/lists.ts';
import type { Purpose } from '../../../kernel/procedure.ts';
import { signed } from '../../../kernel/text.ts';
import type { Verdict } from './combat.ts';
import type { Allowance, Change, CombatOutcome, Score, Unit } from './events.ts';
import type { Played } from './game.ts';
import type { RatingRule } from './roster.ts';
import type { Tables } from './schema.ts';
import {
  MODES,
  type DiePurpose,
  type Endurance,
  type Ground,
  type Link,
  type Mode,
  type MovePurpose,
  type Multiplier,
  type Party,
  type Supply,
} from './vocabulary.ts';

export const SUPPLY_NAMES: Record<Supply, string> = {
  supplied: 'Supplied',
  low: 'Low supply',
  isolated: 'Isolated',
};
export const LINK_NAMES: Record<Link, string> = { full: 'In reach', low: 'Low source', none: 'Cut off' };
export const ENDURANCE_NAMES: Record<Endurance, string> = { poor: 'Poor', average: 'Average', good: 'Good' };
export const MODE_NAMES: Record<Mode, string> = {
  engaged: 'Engaged',
  country: 'Cross-country',
  road: 'Road',
};
export const PURPOSE_NAMES: Record<MovePurpose, string> = {
  movement: 'Movement',
  exploitation: 'Exploitation',
  reach: 'Supply reach',
};
export const PARTY_NAMES: Record<Party, string> = { attacker: 'Attacker', defender: 'Defender' };

export const GROUND_NAMES: Record<Ground, string> = {
  open: 'Open',
  river: 'Behind a river',
  difficult: 'Difficult or town',
};

export const RATING_NAMES: Record<RatingRule, string> = {
  battalions: 'Western battalions',
  tanks: 'Tanks',
  guns: 'Guns',
  quality: 'Troop quality',
  edge: 'Qualitative edge',
};

export const MULTIPLIER_NAMES: Record<Multiplier, string> = {
  'armour-in-open': 'armour in the open',
  stationary: 'stationary',
  fortified: 'stationary in fortifications',
  terrain: 'defending terrain',
  'stationary-in-terrain': 'stationary in terrain',
  'heavy-artillery': 'heavy guns against fortifications',
  'low-supply': 'attacking on low supply',
  isolated: 'defending while isolated',
};

export const LIMIT_NAMES: Record<NonNullable<Allowance['limit']>, string> = {
  low: 'Low supply: engaged only',
  isolated: 'Isolated: retreat only',
  stopped: 'At 0 SP: carries nothing',
};

export function dieName({ name, subject = '' }: Purpose<DiePurpose>): string {
  return {
    movement: 'Movement die',
    'air-attack': 'Air attack die',
    score: subject === 'attacker' ? "Attacker's die" : "Defender's die",
    strike: `Average die for ${subject}`,
    hit: `Hit die for ${subject}`,
    reorganise: 'Reorganisation die',
  }[name];
}

export const timesText = (times: number): string => `×${times === 0.5 ? '½' : times}`;

/** `4 SP ×2 stationary`. */
export function strengthText({ sp, multipliers }: Score['units'][number]): string {
  return [
    `${sp} SP`,
    ...multipliers.map(({ rule, value }) => `${timesText(value)} ${MULTIPLIER_NAMES[rule]}`),
  ].join(' ');
}

/** The sum behind one side's score. */
export function scoreWorking(
  { dice }: Played<'combat'>,
  party: Party,
  score: Score,
): { label: string; value: number }[] {
  // A side throws its own die, and then one for each of its air strikes.
  const split = dice.findIndex(({ name, subject }) => name === 'score' && subject === 'defender');
  const own = party === 'attacker' ? dice.slice(0, split) : dice.slice(split);
  const source = (line: Score['units'][number]): string => {
    const strike = own.find(({ name, subject }) => name === 'strike' && subject === line.name);
    return strike ? `average die of ${strike.roll.total}, less any SP lost` : strengthText(line);
  };
  return [
    ...score.units.map((line) => ({ label: `${line.name}: ${source(line)}`, value: line.adds })),
    ...own
      .filter(({ name }) => name === 'score')
      .map((die) => ({ label: dieName(die), value: die.roll.total })),
    { label: `${PARTY_NAMES[party]}'s score`, value: score.total },
  ];
}

export function verdictText(verdict: Verdict): string {
  return verdict ? `${PARTY_NAMES[verdict.winner]}: ${verdict.victory.name.toLowerCase()}` : 'Draw';
}

export function outcomeText(
  { scores, winner, victory }: CombatOutcome,
  names: Record<Party, string>,
): string {
  if (!scores) return 'Nothing in the hex can fight';
  return winner && victory ? `${victory} for ${names[winner]}` : 'Draw';
}

export function changeText({ from, to, fate }: Change): string {
  if (fate === 'trapped') return 'Eliminated: no retreat';
  if (fate === 'removed') return to === from ? 'Removed: attacked at 0 SP' : `Removed: ${from} → ${to} SP`;
  return `${to === from ? `Stays at ${to}` : `${from} → ${to}`} SP${fate === 'retreats' ? ', retreats' : ''}`;
}

/** `Armour · Mot or mech · 7 Pz`. */
export function unitText({ units }: Tables, unit: Unit): string {
  const ground = [
    units.mobilities[unit.mobility].name,
    unit.formation,
    unit.higherLevel ? 'higher-level' : '',
  ];
  return [units.arms[unit.arm].name, ...(unit.arm === 'air' ? [] : ground)].filter(Boolean).join(' · ');
}

/** The sum behind each row that a formation used. */
export function moveWorking(tables: Tables, made: Played<'move'>): { label: string; value: string }[] {
  const air = made.air && tables.air.states[made.air];
  const sums = unique(made.outcome.allowances.map(({ row }) => row)).flatMap((row) =>
    MODES.filter((mode) =>
      made.outcome.allowances.some((line) => line.row === row && line.mp[mode] !== null),
    ).map((mode) => ({
      label: `${tables.movement.rows[row].name}, ${MODE_NAMES[mode].toLowerCase()}`,
      value: `die ${signed(tables.movement.rows[row][mode])}${air?.[row] ? `, air ${air[row]}` : ''}`,
    })),
  );
  return air && made.dice.length > 1 ? [...sums, { label: air.name, value: `loss on ${air.lossOn}+` }] : sums;
}
