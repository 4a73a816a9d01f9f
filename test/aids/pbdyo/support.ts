import { kind } from '../../../src/aids/pbdyo/kind.ts';
import { tables } from '../../../src/aids/pbdyo/pbdyo.table.ts';
import type { Extras, RosterEvent, Slot, Terms } from '../../../src/aids/pbdyo/rules/events.ts';
import { assess } from '../../../src/aids/pbdyo/rules/force.ts';
import { problemText } from '../../../src/aids/pbdyo/words/working.ts';
import { beginJournal } from '../../../src/kernel/journal.ts';
import { replay } from '../../../src/kernel/replay.ts';

export { tables };

export const open = (...events: RosterEvent[]) =>
  replay(kind, beginJournal(kind, 'Test', { lineage: 'lineage', seed: 'seed' }, events).entries);

/** Roomy terms of the players' own, on one column or several. */
export function own(list: string, columns: string | string[], change: Partial<Terms> = {}): RosterEvent {
  const terms: Terms = {
    list,
    columns: [columns].flat(),
    budget: 500,
    date: tables.lists.find(({ id }) => id === list)?.dates[0] ?? '1945',
    turns: 8,
    movesFirst: true,
    onBoard: true,
    boards: 2,
    reinforcements: [0, 50],
    elr: [2, 3],
    san: [2, 4],
    ...change,
  };
  return { type: 'terms', terms };
}

export const side = (scenario: string, side: string): RosterEvent => ({ type: 'scenario', scenario, side });

type Order = RosterEvent | { group: string; count: number; where: Partial<Slot>; extras?: Extras };

/** Buys on the side's first column, for the start, unless told otherwise. Extras go to the first copy. */
export const buy = (count: number, group: string, where: Partial<Slot> = {}, extras?: Extras): Order => ({
  group,
  count,
  where,
  extras,
});

export const options = (options: object): RosterEvent => ({ type: 'options', options });
export const ruling = (ruling: string) => ({ type: 'ruling', ruling, other: true }) as RosterEvent;
export const module = (column: string, turn: number, points: number, random = false): RosterEvent => ({
  type: 'module',
  column,
  turn,
  points,
  random,
});

export function build(terms: RosterEvent, ...orders: Order[]) {
  const column = open(terms).state!.terms.columns[0]!;
  const events = orders.flatMap((order): RosterEvent[] => {
    if ('type' in order) return [order];
    const slot: Slot = { column, place: 'start', group: order.group, variant: 0, ...order.where };
    const bought: RosterEvent = { type: 'buy', slot, count: order.count };
    return order.extras ? [bought, { type: 'equip', slot, copy: 0, extras: order.extras }] : [bought];
  });
  const force = assess(open(terms, ...events).state!);
  return {
    ...force,
    complaints: force.problems.map(problemText),
    prices: (group: string) =>
      force.purchases.filter(({ line }) => line.group.id === group).map(({ price }) => price.value),
  };
}
