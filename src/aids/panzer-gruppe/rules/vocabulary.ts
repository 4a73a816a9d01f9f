// The ids that journals store and the tables describe.
export const SIDES = ['blue', 'red'] as const;
export const ARMS = [
  'infantry',
  'armour',
  'support',
  'hq',
  'field-artillery',
  'rockets',
  'heavy-artillery',
  'logistic',
  'air',
] as const;
export const MOBILITIES = ['leg', 'cavalry', 'lorried', 'motorised'] as const;
export const ROWS = ['leg', 'motorised'] as const;
export const MODES = ['engaged', 'country', 'road'] as const;
export const MOVE_PURPOSES = ['movement', 'exploitation', 'reach'] as const;
export const AIR_STATES = [
  'complete-superiority',
  'partial-superiority',
  'parity',
  'partial-inferiority',
  'complete-inferiority',
] as const;
export const ENDURANCES = ['poor', 'average', 'good'] as const;
/** From best to worst. */
export const SUPPLIES = ['supplied', 'low', 'isolated'] as const;
/** What a unit can trace a route to: a full source, one that gives only low supply, or none. */
export const LINKS = ['full', 'low', 'none'] as const;
export const GROUNDS = ['open', 'river', 'difficult'] as const;
export const PARTIES = ['attacker', 'defender'] as const;
export const MULTIPLIERS = [
  'armour-in-open',
  'stationary',
  'fortified',
  'terrain',
  'stationary-in-terrain',
  'heavy-artillery',
  'low-supply',
  'isolated',
] as const;
export const FATES = ['holds', 'retreats', 'removed', 'trapped'] as const;

export type Side = (typeof SIDES)[number];
export type Row = (typeof ROWS)[number];
export type Mode = (typeof MODES)[number];
export type MovePurpose = (typeof MOVE_PURPOSES)[number];
export type AirState = (typeof AIR_STATES)[number];
export type Endurance = (typeof ENDURANCES)[number];
export type Supply = (typeof SUPPLIES)[number];
export type Link = (typeof LINKS)[number];
export type Ground = (typeof GROUNDS)[number];
export type Party = (typeof PARTIES)[number];
export type Multiplier = (typeof MULTIPLIERS)[number];
type Fate = (typeof FATES)[number];
export type DiePurpose = 'movement' | 'air-attack' | 'score' | 'strike' | 'hit' | 'reorganise';

export const isGone = (fate: Fate): boolean => fate === 'removed' || fate === 'trapped';
