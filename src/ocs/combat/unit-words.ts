import type Fraction from 'fraction.js';
import { plural } from '../../kernel/text.ts';
import { CLASS_NAMES } from '../terrain/words.ts';
import type { Bar, Part } from './battle.ts';
import type { Payment } from './supply.ts';
import { stepsLeft, type AntiTank, type Factor, type Stocks, type Unit, type UnitRules } from './units.ts';

export const STOCKS_NAMES: Readonly<Record<Stocks, string>> = {
  full: 'Full',
  low: 'Low',
  exhausted: 'Exhausted',
};
export const ANTI_TANK_NAMES: Readonly<Record<AntiTank, string>> = {
  none: 'None',
  light: 'Light',
  heavy: 'Heavy',
};

/** Exact: `9.75`, or `3 1/3` where no decimal is. */
export const strengthText = (strength: Fraction): string =>
  10n ** 12n % strength.d === 0n ? strength.toString() : strength.toFraction(true);

/** `3T`, `2 SP` or `2 SP 1T`. */
export function supplyText(tokens: number, tokensPerSp: number): string {
  const [sp, rest] = [Math.floor(tokens / tokensPerSp), tokens % tokensPerSp];
  return [sp > 0 && `${sp} SP`, (rest > 0 || sp === 0) && `${rest}T`].filter(Boolean).join(' ');
}

/** `6-5 Armor`: strength and action rating, as on the counter. */
export const unitName = (unit: Unit): string => `${unit.strength}-${unit.ar} ${CLASS_NAMES[unit.class]}`;

/** What the counter's markers add to its name. */
export const unitStateText = (unit: Unit): string =>
  [
    unit.steps > 1 && `${stepsLeft(unit)} of ${unit.steps} steps`,
    unit.antiTank !== 'none' && `${ANTI_TANK_NAMES[unit.antiTank]} AT`,
    unit.stocks !== 'full' && STOCKS_NAMES[unit.stocks],
  ]
    .filter(Boolean)
    .join(', ');

function factorText({ rule, subject = '', value }: Factor): string {
  const times = `×${value.gt(1) ? value.toString() : value.toFraction()}`;
  return {
    mode: `${times} ${subject}`,
    'step-loss': `${times} step losses`,
    'proportional-loss': `${subject} after losses`,
    'out-of-supply': `${times} Out of Supply`,
    'no-combat-supply': `${times} no combat supply`,
    terrain: `${times} ${subject}`,
    'anti-tank': `${times} ${subject}, against anti-tank`,
  }[rule];
}

const barText = ({ rule, subject = '' }: Bar): string =>
  ({
    mode: `Cannot attack in ${subject} Mode`,
    'overrun-mode': `Cannot overrun while ${subject}`,
    prohibited: `Cannot attack: ${subject} is prohibited without a road or pontoon bridge`,
    'road-only': `Cannot attack: ${subject} needs a road`,
    'overrun-road': `Cannot overrun: only a road or bridge opens ${subject}`,
    'no-combat-supply': 'Cannot attack without combat supply',
  })[rule];

/** Each multiplier of a unit and where its supply comes from, or why it stays out. */
export function partText({ unit, factors, source, bar }: Part): string {
  if (bar) return barText(bar);
  const marked = STOCKS_NAMES[unit.stocks === 'full' ? 'low' : 'exhausted'];
  return [
    ...factors.map(factorText),
    ...(source === 'stocks' ? [`uses stocks: mark it ${marked}`] : []),
  ].join(' · ');
}

export function paymentText({ spent, wasted, sources }: Payment): string {
  const stocks = sources.filter((source) => source === 'stocks').length;
  const parts = [
    spent > 0 && `${spent}T${wasted > 0 ? ` (${wasted}T wasted)` : ''}`,
    stocks > 0 && `stocks of ${plural(stocks, 'unit')}`,
  ];
  return parts.filter(Boolean).join(' and ') || 'nothing';
}

export const supplyRuleText = ({ supply }: UnitRules): string =>
  `Combat supply: ${supply.attackPerStep}T for each attacking step, or there is no attack. The defender pays ` +
  `${supply.defence}T (${supply.smallDefence}T for ${supply.smallDefenceRe} RE or less), or fights at half.`;
