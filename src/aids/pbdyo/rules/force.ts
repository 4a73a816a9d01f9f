import type { Explained, Step } from '../../../kernel/explain.ts';
import { sum } from '../../../kernel/lists.ts';
import { balancePoints, elrStepCost, reinforcementLimits, upgradeCost } from './budget.ts';
import { CORPS } from './events.ts';
import { fortificationsOf, purseKey, type Fortifications } from './fortifications.ts';
import { leadersOf, type Leaders } from './leaders.ts';
import { purchaseProblems } from './limits.ts';
import { pricePurchases, totalPrice, type Purchase } from './price.ts';
import { atLeast, atMost, type Problem } from './problem.ts';
import { questionsOf, type Question } from './questions.ts';
import { factorOf, modulePoints } from './reinforcements.ts';
import { columnOf, upgradeOf, type Module, type Roster } from './roster.ts';

export type BudgetRule =
  'base' | 'balance' | 'upgrade' | 'groups' | 'modules' | 'san' | 'elr' | 'fortifications';

export interface ModulePurse extends Module {
  readonly budget: ReturnType<typeof modulePoints>;
  readonly left: number;
}

/** A roster, priced and checked. */
export interface Force {
  readonly roster: Roster;
  readonly purchases: readonly Purchase[];
  readonly fortifications: Fortifications;
  readonly modules: readonly ModulePurse[];
  /** The base budget and its balance. */
  readonly budget: number;
  /** What remains of it. */
  readonly left: Explained<number, BudgetRule>;
  /** What is spent on each column's groups. A module counts for no more than was set aside for it. */
  readonly shares: ReadonlyMap<string, number>;
  /** Those that can be worked out from the answers so far. */
  readonly leaders: readonly Leaders[];
  readonly questions: readonly Question[];
  readonly problems: readonly Problem[];
}

const setAside = (modules: readonly Module[]): number => sum(modules.map(({ points }) => points));

function budgetLeft(roster: Roster, start: readonly Purchase[], fortifications: number): Force['left'] {
  const { terms, options, rules } = roster;
  const steps: (Step<BudgetRule> & { value: number })[] = [
    { rule: 'base', value: terms.budget },
    { rule: 'balance', value: balancePoints(roster) },
    { rule: 'upgrade', value: options.upgraded && upgradeOf(roster) ? -upgradeCost(roster) : 0 },
    { rule: 'groups', value: -totalPrice(start) },
    { rule: 'modules', value: -setAside(roster.modules) },
    { rule: 'san', value: -options.san * rules.sanCost },
    { rule: 'elr', value: -options.elr * elrStepCost(roster) },
    { rule: 'fortifications', value: -fortifications },
  ];
  return {
    value: sum(steps.map(({ value }) => value)),
    steps: steps.filter(({ value }) => value !== 0),
    readings: terms.columns.length > 1 ? [2] : [],
  };
}

function budgetProblems({ roster, left, modules, shares }: Omit<Force, 'problems'>): Problem[] {
  const { least, most } = reinforcementLimits(roster);
  const floor = roster.card?.side.spendAtLeast;
  return [
    ...atMost('overspent', -left.value, 0),
    ...modules.flatMap((module): Problem[] =>
      factorOf(roster, module.turn)
        ? atMost('module-overspent', -module.left, 0, String(module.turn))
        : [{ rule: 'module-turn', value: module.turn }],
    ),
    ...atMost('reinforcements-most', setAside(modules), most),
    ...atLeast('reinforcements-least', setAside(modules), least),
    ...(floor
      ? atLeast(
          'column-least',
          shares.get(floor.column) ?? 0,
          floor.points,
          columnOf(roster, floor.column).name,
        )
      : []),
  ];
}

function leaderProblems({ corps, leaders, room }: Leaders): Problem[] {
  return [...room].flatMap(([post, most]) => {
    const posted = leaders.filter((leader) => leader.post === post).length;
    const where = post === 'start' ? 'at the start' : `on turn ${post}`;
    return atMost('leaders-most', posted, most, `${corps} leaders ${where}`);
  });
}

export function assess(roster: Roster): Force {
  const { columns } = roster.terms;
  const purchases = pricePurchases(roster);
  const fortifications = fortificationsOf(roster);
  const spent = (column: string, place: 'start' | number): Purchase[] =>
    purchases.filter(({ line: { slot } }) => slot.column === column && slot.place === place);
  const modules = roster.modules.map((module) => {
    const budget = modulePoints(roster, module.turn, module.points);
    const cost =
      totalPrice(spent(module.column, module.turn)) + (fortifications.paid.get(purseKey(module)) ?? 0);
    return { ...module, budget, left: budget.value - cost };
  });
  const start = columns.flatMap((column) => spent(column, 'start'));
  const share = (column: string): number =>
    totalPrice(spent(column, 'start')) +
    sum(
      modules
        .filter((module) => module.column === column)
        .map(({ turn, points }) => Math.min(points, totalPrice(spent(column, turn)))),
    );
  const force = {
    roster,
    purchases,
    fortifications,
    modules,
    budget: roster.terms.budget + balancePoints(roster),
    left: budgetLeft(roster, start, fortifications.paid.get(purseKey()) ?? 0),
    shares: new Map(columns.map((column) => [column, share(column)])),
    leaders: columns.flatMap((column) => CORPS.flatMap((corps) => leadersOf(roster, column, corps) ?? [])),
    questions: questionsOf(roster),
  };
  const problems = [
    ...budgetProblems(force),
    ...purchaseProblems(roster),
    ...fortifications.problems,
    ...force.leaders.flatMap(leaderProblems),
  ];
  return { ...force, problems };
}
