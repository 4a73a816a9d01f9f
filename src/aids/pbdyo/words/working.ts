import type { Step } from '../../../kernel/explain.ts';
import { plural } from '../../../kernel/text.ts';
import type { Extras } from '../rules/events.ts';
import type { BudgetRule } from '../rules/force.ts';
import type { FortificationRule } from '../rules/fortifications.ts';
import type { LeaderRule } from '../rules/leaders.ts';
import type { Bar } from '../rules/limits.ts';
import type { PriceRule } from '../rules/price.ts';
import type { Problem, ProblemRule } from '../rules/problem.ts';
import { BAR_TEXTS, CLASS_NAMES, EXTRA_NAMES } from './force.ts';

type StepRule = PriceRule | BudgetRule | LeaderRule | FortificationRule | 'set-aside' | 'factor';

const STEP_NAMES: Record<StepRule, string> = {
  ...EXTRA_NAMES,
  ...CLASS_NAMES,
  list: 'List price',
  surcharge: 'Condition not met',
  base: 'Base budget',
  balance: 'Balance',
  upgrade: 'Better column',
  groups: 'Groups at the start',
  modules: 'Set aside for reinforcements',
  san: 'Higher SAN',
  elr: 'Higher ELR',
  fortifications: 'Fortifications',
  fse: 'Squad equivalents (FSE)',
  lg: 'Divided by LG',
  vehicles: 'AFVs without passengers ÷ ALG',
  'us-vehicles': 'US AFVs without passengers ÷ ALG',
  'fpp-bought': 'FPP bought',
  'fpp-spent': 'FPP spent',
  'fpp-mines': 'FPP on mines, with their limit',
  'set-aside': 'SPP set aside',
  factor: 'Multiplied by',
};

export function stepLine({ rule, subject, value }: Step<StepRule>): {
  label: string;
  value: string | number;
} {
  return { label: STEP_NAMES[rule] + (subject === undefined ? '' : ` (${subject})`), value };
}

const PROBLEM_TEXTS: Record<ProblemRule, (value: string, limit: number, subject: string) => string> = {
  overspent: (value) => `The force is ${value} SPP over its budget.`,
  'module-overspent': (value, _, turn) => `The module for turn ${turn} is ${value} SPP over its budget.`,
  'module-turn': (turn) => `No module can enter on turn ${turn} of a game of this length.`,
  'reinforcements-most': (value, limit) =>
    `${value} SPP are set aside for reinforcements; the most is ${limit}.`,
  'reinforcements-least': (value, limit) =>
    `${value} SPP are set aside for reinforcements; the least is ${limit}.`,
  barred: (bar, _, group) => `${group}: ${BAR_TEXTS[bar as Bar].toLowerCase()}.`,
  'extra-barred': (extra, _, group) =>
    `${group} cannot have this extra: ${EXTRA_NAMES[extra as keyof Extras]}.`,
  'group-most': (value, limit, group) => `${value} of ${group} are bought; the most is ${limit}.`,
  'note-most': (value, limit, note) => `${value} groups with note ${note} are bought; the most is ${limit}.`,
  'note-excludes': (other, _, note) =>
    `Groups with note ${note} cannot be bought with those of note ${other}.`,
  'artillery-most': (value, limit) => `${value} OBA modules are bought; this budget allows ${limit}.`,
  'column-least': (value, limit, column) =>
    `${value} SPP are spent on the ${column} column; the least is ${limit}.`,
  'rating-most': (value, limit, rating) => `${rating} is ${value}; the most is ${limit}.`,
  'elr-groups': (held, _, groups) =>
    `A higher ELR needs a force ${held === 'held' ? 'without' : 'with'} ${groups} (note E).`,
  'fortifications-most': (value, limit) => `Fortifications cost ${value} SPP; the most is ${limit}.`,
  'fortifications-off-board': () => 'Only a side that sets up on board can start with fortifications.',
  'per-board': (value, limit, item) => `${item}: ${value} are bought; these boards allow ${limit}.`,
  'hidden-most': (value, limit) =>
    `HIP is bought for ${plural(Number(value), 'squad')}; those on board allow ${limit}.`,
  'needs-weapon': (weapon, _, item) => `${item} needs a group with a ${weapon} on board at the start.`,
  'leaders-most': (value, limit, where) => `Too many ${where}: ${value}, with room for ${limit}.`,
};

export function problemText({ rule, value, limit = 0, subject = '' }: Problem): string {
  return PROBLEM_TEXTS[rule](String(value), limit, subject);
}
