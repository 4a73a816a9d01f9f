import type { Explained } from '../../../kernel/explain.ts';
import { groupBy, sum } from '../../../kernel/lists.ts';
import { findById } from '../../../kernel/names.ts';
import { fortificationLimit } from './budget.ts';
import type { Site } from './events.ts';
import { atMost, type Problem } from './problem.ts';
import { keyOf, postOf, type Roster, type Work } from './roster.ts';
import { percentOf } from './rounding.ts';
import type { Fortification } from './schema/rules.ts';
import { countersOf, isInfantry, sizeOf } from './troops.ts';

export type FortificationRule = 'fpp-spent' | 'fpp-mines' | 'fpp-bought';

interface PricedWork extends Work {
  readonly item: Fortification;
  readonly fpp: number;
}

export interface Fortifications {
  readonly works: readonly PricedWork[];
  /** In SPP. */
  readonly cost: Explained<number, FortificationRule>;
  /** FPP that are bought and not spent. */
  readonly spare: number;
  /** The SPP that each purse pays, by `purseKey`. */
  readonly paid: ReadonlyMap<string, number>;
  readonly problems: readonly Problem[];
}

export const purseKey = (module?: Site['module']): string =>
  module ? keyOf(module.column, module.turn) : 'start';

const itemOf = (roster: Roster, site: Site): Fortification =>
  findById(site.item, roster.rules.fortifications.items, 'fortification');

export function fppOf(roster: Roster, { site, count }: Work): number {
  const { fpp, later, japanese = 100 } = itemOf(roster, site);
  const each = (later && roster.terms.date >= later.from ? later.fpp : fpp) * sum(site.values ?? [1]);
  const adjusted = (price: number): number =>
    percentOf(price, roster.list.japanese ? japanese : 100)
      .ceil()
      .valueOf();
  return roster.rulings.has('japaneseRounding') ? adjusted(each * count) : adjusted(each) * count;
}

function workProblems(roster: Roster, works: readonly PricedWork[]): Problem[] {
  const { terms, rules } = roster;
  const onBoard = countersOf(roster.lines.filter(({ slot }) => postOf(slot) === 'start'));
  const squads = onBoard.filter(({ name }) => isInfantry(roster, name) && sizeOf(roster, name) === 1);
  const mostHidden = percentOf(sum(squads.map(({ count }) => count)), rules.fortifications.hiddenPercent);
  const hidden = sum(works.map(({ item, count }) => (item.hides ?? 0) * count));
  if (!terms.onBoard && works.some(({ site }) => !site.module))
    return [{ rule: 'fortifications-off-board', value: 0 }];
  return [
    ...atMost('hidden-most', hidden, mostHidden.ceil().valueOf()),
    ...works.flatMap(({ item: { name, needs, perBoard = Infinity }, count }): Problem[] =>
      needs !== undefined && !onBoard.some((unit) => unit.name === needs)
        ? [{ rule: 'needs-weapon', subject: name, value: needs }]
        : atMost('per-board', count, perBoard * terms.boards, name),
    ),
  ];
}

/** Buys the fewest FPP that pay for the works and keep mines within their share. */
export function fortificationsOf(roster: Roster): Fortifications {
  const { fppForOneSpp, minePercent } = roster.rules.fortifications;
  const works = roster.works.map((work) => ({
    ...work,
    item: itemOf(roster, work.site),
    fpp: fppOf(roster, work),
  }));
  const fppIn = (some: readonly PricedWork[]): number => sum(some.map(({ fpp }) => fpp));
  const purses = groupBy(works, ({ site }) => purseKey(site.module));
  const paid = new Map([...purses].map(([key, some]) => [key, Math.ceil(fppIn(some) / fppForOneSpp)]));
  const mines = works.filter(({ item }) => item.mine);
  const needed = sum([...paid.values()]);
  const value = Math.max(needed, Math.ceil((fppIn(mines) * 100) / (minePercent * fppForOneSpp)));
  if (value > needed) {
    const payer = purseKey(mines[0]?.site.module);
    paid.set(payer, (paid.get(payer) ?? 0) + value - needed);
  }
  return {
    works,
    paid,
    spare: value * fppForOneSpp - fppIn(works),
    cost: {
      value,
      steps: [
        { rule: 'fpp-bought', value: value * fppForOneSpp },
        { rule: 'fpp-spent', value: fppIn(works) },
        { rule: 'fpp-mines', subject: `${minePercent}%`, value: fppIn(mines) },
      ],
      readings: value > needed ? [6] : [],
    },
    problems: [
      ...atMost('fortifications-most', value, fortificationLimit(roster)),
      ...workProblems(roster, works),
    ],
  };
}
