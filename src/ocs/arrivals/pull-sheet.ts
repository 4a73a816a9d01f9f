// The counters that some turns call for, sorted as they are stored.
import { groupBy, unique } from '../../kernel/lists.ts';
import type { Turn } from '../calendar.ts';
import type { Geography } from '../maps.ts';
import type { Counter } from './counters.ts';
import { armOf, listArms, nationOf } from './filters.ts';
import type { Order } from './order.ts';
import type { Schedule } from './schedule.ts';
import { orderNotes } from './unit-words.ts';
import { narrowed } from './units.ts';
import { counterName, countersText, reasonText, setsText } from './words.ts';

/** Out of the trays; from the Emergency pool or the dead pile; back to the trays. */
export type Errand = 'pull' | 'shift' | 'stow';

/** Like counters of one order. */
export interface PullRow {
  /** The same on every sheet that has these counters on this errand. */
  readonly id: string;
  readonly turn: Turn;
  /** Without the formation, which heads its group. */
  readonly name: string;
  /** `CB`, `GBII pool`. */
  readonly where: string;
  /** It hangs on a decision, on the scenario, or on what is still in the pool. */
  readonly conditional: boolean;
  /** Numbers of the sheet's notes, from 1. */
  readonly notes: readonly number[];
}

export interface Titled<T> {
  readonly title: string;
  readonly items: readonly T[];
}

interface PullSheet {
  /** Each by nation, and then by formation or type. An errand with no counters is left out. */
  readonly errands: readonly { errand: Errand; nations: readonly Titled<Titled<PullRow>>[] }[];
  readonly notes: readonly string[];
}

interface Item {
  readonly order: Order;
  readonly counter: Counter;
}

const isRelease = ({ effect, entry }: Order): boolean =>
  effect === 'pool-release' || entry.kind === 'pool-release';

function errandOf({ order, counter }: Item): Errand {
  const { effect, entry, question } = order;
  if (counter.role) return counter.role === 'in' ? 'pull' : 'stow';
  if (effect === 'remove' || question?.choices.some((choice) => choice.effect === 'remove')) return 'stow';
  const onTable = isRelease(order) || entry.kind === 'rebuild' || question?.kind === 'if-dead';
  return onTable ? 'shift' : 'pull';
}

/** The notes of an order that bear on one of its counters. */
function notesOf(game: Geography, { order, counter }: Item): string[] {
  const [own = order] = narrowed([order], (other) => other === counter);
  // Entry over a map edge is for ground units alone.
  const place = order.place && 'from' in order.place && counter.kind === 'air' ? undefined : order.place;
  return [
    ...(order.effect === 'check-scenario' || order.pool?.action === 'strike'
      ? [reasonText(game, order)]
      : []),
    ...(isRelease(order) ? ['Only if not already released from the Emergency pool.'] : []),
    ...(counter.role ? [`Exchange: ${countersText(order.counters)}.`] : []),
    ...(order.entry.corrected ? ['Corrected in this campaign.'] : []),
    ...orderNotes(game, { ...order, place, warnings: own.warnings }),
  ];
}

/** `2 Pz Div` before `10 Pz Div`. */
const byNumber = new Intl.Collator('en', { numeric: true }).compare;

/** By nation; within one, the formations in numerical order and then the other counters by type. */
function inTrayOrder(schedule: Schedule, items: readonly Item[]): Item[] {
  const nations = [...schedule.nations.map(({ id }) => id), undefined];
  const arms = listArms(schedule).map(({ id }) => id);
  const rank = (counter: Counter): number => (counter.formation ? -1 : arms.indexOf(armOf(counter).id));
  return items.toSorted(
    ({ counter: a }, { counter: b }) =>
      nations.indexOf(nationOf(a)) - nations.indexOf(nationOf(b)) ||
      rank(a) - rank(b) ||
      byNumber(a.formation ?? a.type, b.formation ?? b.type) ||
      (a.formation ? 0 : byNumber(a.designation ?? '', b.designation ?? '')),
  );
}

function titled<T>(
  items: readonly Item[],
  titleOf: (counter: Counter) => string,
  within: (items: readonly Item[]) => T[],
): Titled<T>[] {
  return [...groupBy(items, ({ counter }) => titleOf(counter))].map(([title, own]) => ({
    title,
    items: within(own),
  }));
}

/** Every counter of the orders that apply, once each. */
export function pullSheet(game: Geography, schedule: Schedule, orders: readonly Order[]): PullSheet {
  const items = orders
    .filter(({ effect }) => effect !== 'ignored')
    .flatMap((order) => order.counters.map((counter) => ({ order, counter })));
  const byErrand = groupBy(inTrayOrder(schedule, items), errandOf);
  const errands = (['pull', 'shift', 'stow'] as const).filter((errand) => byErrand.has(errand));
  const notes = unique(
    errands.flatMap((errand) => byErrand.get(errand) ?? []).flatMap((item) => notesOf(game, item)),
  );
  const rowsOf = (own: readonly Item[]): PullRow[] =>
    [...groupBy(own, ({ order, counter }) => order.id + counterName(counter)).values()].flatMap((like) => {
      const [first] = like;
      if (!first) return [];
      const { order } = first;
      const text = countersText(like.map(({ counter }) => counter));
      const { formation, id } = first.counter;
      const sets = setsText(game, order.sets, order.question?.kind === 'either-set' ? 'or' : 'and');
      return {
        id: `${errandOf(first)} ${id}`,
        turn: order.turn,
        name: formation ? text.slice(formation.length + ' ('.length, -')'.length) : text,
        where:
          order.entry.kind === 'pool-add'
            ? `${sets} pool`
            : [sets, order.entry.at].filter(Boolean).join(', '),
        conditional: order.effect === 'decide' || order.effect === 'check-scenario' || isRelease(order),
        notes: unique(like.flatMap((item) => notesOf(game, item)))
          .map((note) => notes.indexOf(note) + 1)
          .sort((a, b) => a - b),
      };
    });
  const nationTitle = (counter: Counter): string =>
    schedule.nations.find(({ id }) => id === nationOf(counter))?.name ?? 'Points';
  return {
    errands: errands.map((errand) => ({
      errand,
      nations: titled(byErrand.get(errand) ?? [], nationTitle, (own) =>
        titled(own, (counter) => counter.formation ?? armOf(counter).name, rowsOf),
      ),
    })),
    notes,
  };
}
