import type { Step } from '../../../kernel/explain.ts';
import { plural, signed } from '../../../kernel/text.ts';
import {
  SIDES,
  type Chit,
  type ContestId,
  type Holder,
  type Kind,
  type Nation,
  type Score,
  type Side,
  type Squads,
  type StarEvent,
} from './events.ts';
import type { Breach, CapId, CostRule } from './purchase.ts';
import type { Scenario } from './tables.ts';
import type { ElrRule } from './troops.ts';
import type { VictoryRule } from './victory.ts';

export const SIDE_NAMES: Record<Side, string> = { axis: 'Axis', allied: 'Allied' };
export const SIDE_OPTIONS = SIDES.map((value) => ({ value, label: SIDE_NAMES[value] }));
export const CHIT_NAMES: Record<Chit, string> = { attack: 'ATTACK', idle: 'IDLE' };
export const NATION_NAMES: Record<Nation, string> = {
  other: 'Any other',
  japanese: 'Japanese',
  finnish: 'Finnish',
};

export const SQUAD_NAMES: Record<Squads, string> = {
  elite: 'Elite',
  'first-line': '1st Line',
  'second-line': '2nd Line',
  green: 'Green or Conscript',
};

export const KIND_NAMES: Record<Kind, string> = {
  infantry: 'Infantry',
  engineers: 'Assault Engineers or Commandos',
  crew: 'Infantry crew',
  afv: 'AFV',
  vehicle: 'Other vehicle',
  gun: 'Gun',
  fortification: 'Fortification',
  other: 'Other equipment',
};

export const CAP_NAMES: Record<CapId, string> = {
  purchase: 'Purchase points',
  fortification: 'Fortification points',
  vehicles: 'Vehicles and Guns',
  reinforcements: 'Reinforcements',
  objectives: 'Objectives',
};

export const HOLDER_NAMES: Record<Holder, string> = {
  axis: 'Axis control',
  allied: 'Allied control',
  nobody: 'Contested, or nobody',
  'destroyed-by-axis': 'Destroyed by the Axis',
  'destroyed-by-allied': 'Destroyed by the Allies',
};

/** What a competitive roll is for, and what its winner does. */
export const CONTEST_WORDS: Record<ContestId, { name: string; prize: string }> = {
  sides: { name: 'sides', prize: 'plays the Axis' },
  edge: { name: 'board edge', prize: 'chooses a board edge' },
  first: { name: 'first move', prize: 'moves first' },
};

type Rule = CostRule | ElrRule | VictoryRule;

const STEP_WORDS: Record<Rule, (subject: string) => string> = {
  infantry: () => 'Infantry at the start',
  reinforcements: () => 'Reinforcements, after discount',
  vehicles: (listed) => `Vehicles listed at ${listed}`,
  guns: () => 'Guns',
  other: () => 'Other equipment',
  fortification: () => 'Fortifications beyond your fortification points',
  san: (san) => `SAN raised to ${san}`,
  leader: (grade) => `Extra leader, ${grade}`,
  objectives: () => 'Objectives',
  'base-elr': () => 'Base ELR',
  squads: () => 'With your squad type',
  'facing-afvs': () => 'While facing AFVs with none',
  units: () => 'Units and awards',
  objective: (name) => `Holds ${name}`,
  destroyed: (name) => `Destroyed ${name}`,
  'reroll-chit': () => 'Reroll chit',
};

export function stepLine({ rule, subject, value }: Step<Rule>): { label: string; value: string | number } {
  return { label: STEP_WORDS[rule](subject ?? ''), value };
}

export function breachText({ rule, subject, value }: Breach): string {
  switch (rule) {
    case 'engineers':
      return 'Assault Engineers and Commandos need an ATTACK chit.';
    case 'spare-crews':
      return `${plural(Number(value), 'crew')} more than your Guns need. Spare crews are for an IDLE chit or the Japanese.`;
    case 'objective-count':
      return `${plural(Number(value), 'objective')} too many.`;
    case 'objective-least':
      return `The objective ${subject ?? ''} needs at least ${value} points.`;
    default:
      return `${CAP_NAMES[rule]}: ${plural(Number(value), 'point')} over the limit.`;
  }
}

export function objectiveTerms({ objectives: { most, least, own, enemy } }: Scenario): string {
  const price = least > 0 ? `, at ${least} points or more each` : '';
  const worth =
    own === enemy
      ? `${own} VP to whoever holds it`
      : `${own} VP if you hold it, and ${enemy} to the enemy if they do`;
  return `Up to ${plural(most, 'location')}${price}. Each point spent is worth ${worth} at the end.`;
}

/** `cost 12`, or `leader 9-2`. */
export function worthText(worth: Score['worth']): string {
  if (typeof worth === 'number') return `cost ${worth}`;
  return `leader ${worth.morale}${worth.modifier === 0 ? '-0' : signed(worth.modifier)}`;
}

/** Both players read these, so they tell neither a chit nor what kind of thing was bought. */
export function eventLabel(event: StarEvent): string {
  switch (event.type) {
    case 'terms':
      return 'players and options';
    case 'contest':
      return `roll for ${CONTEST_WORDS[event.contest].name}`;
    case 'agree-sides':
      return 'choice of sides';
    case 'chit':
      return `${SIDE_NAMES[event.side]} chit`;
    case 'reveal':
      return `showing the ${event.secret}`;
    case 'board':
      return 'board roll';
    case 'line':
    case 'objective':
    case 'strike':
    case 'choices':
      return `${SIDE_NAMES[event.side]} sheet change`;
    case 'score':
    case 'strike-score':
      return 'tally change';
    case 'control':
      return 'objective control';
    case 'reroll-chit':
      return 'reroll chit';
  }
}
