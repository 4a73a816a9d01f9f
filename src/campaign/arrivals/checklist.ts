// The order of arrival as one campaign meets it: this turn's orders, and those carried forward.
import { InputError } from '../../kernel/errors.ts';
import { groupBy } from '../../kernel/lists.ts';
import { weakMemo } from '../../kernel/memo.ts';
import type { Effect, Order } from '../../ocs/arrivals/order.ts';
import { ordersFor } from '../../ocs/arrivals/orders.ts';
import type { ScheduledPoints } from '../../ocs/arrivals/outlook.ts';
import { ownerOf } from '../../ocs/arrivals/owners.ts';
import type { EntryKind } from '../../ocs/arrivals/schedule.ts';
import type { Turn } from '../../ocs/calendar.ts';
import type { Side } from '../../ocs/side.ts';
import { carriedInto } from './carried.ts';
import type { EventOf } from '../events.ts';
import { poolAnswer } from '../forces/entries.ts';
import { sidesScheduled } from './scheduled-sides.ts';
import { eventsUpTo, onTurn, type Campaign, type CampaignCommand, type TurnRecord } from '../state.ts';

type Mark = EventOf<'order'>['mark'];

/** An order, with what the player has said of it. */
export interface Item {
  /** With the effect and the sets that the player's answer or overrule gave it. */
  readonly order: Order;
  /** As the schedule has it for these maps. */
  readonly scheduled: Order;
  /** `set-up`: already on the map when the campaign began. */
  readonly mark: Mark | 'set-up';
  readonly choice?: string;
}

const NOT_AN_ACTION: readonly Effect[] = ['decide', 'check-scenario', 'ignored'];

/** Whether the end of the turn counts the item as carried out. */
export function isApplied({ order, mark }: Item): boolean {
  return (mark === 'open' || mark === 'done') && !NOT_AN_ACTION.includes(order.effect);
}

/** Whether the item goes on to the next turn. */
export function isCarried({ order, mark }: Item): boolean {
  return mark === 'later' || (mark === 'open' && order.effect === 'decide');
}

function marked(scheduled: Order, said: EventOf<'order'> | undefined, onMap: boolean): Item {
  if (!said || said.mark === 'open') {
    return {
      order: scheduled,
      scheduled,
      mark: onMap && !NOT_AN_ACTION.includes(scheduled.effect) ? 'set-up' : 'open',
    };
  }
  const { effect = scheduled.effect, mark, choice } = said;
  const { entry, question } = scheduled;
  const overruledTransfer = entry.to !== undefined && effect !== scheduled.effect && !question;
  const transferEnd = effect === 'arrive' ? [entry.to ?? ''] : entry.sets;
  const sets =
    question?.choices.find(({ id }) => id === choice)?.sets ??
    (overruledTransfer ? transferEnd : scheduled.sets);
  return { order: { ...scheduled, effect, sets }, scheduled, mark, choice };
}

/** A closed turn shows what was done then, whatever the tables say now. */
function asClosed(item: Item, { applied }: EventOf<'close'>): Item {
  const done = applied.find(({ order }) => order === item.order.id);
  if (!done) return isApplied(item) ? { ...item, mark: 'skipped' } : item;
  const counters = item.order.counters.filter(({ id }) => done.counters.includes(id));
  return { ...item, order: { ...item.order, effect: done.effect, sets: done.sets, counters } };
}

const itemsOn = weakMemo((record: TurnRecord, campaign: Campaign): readonly Item[] => {
  const { setup } = campaign;
  // An order that was left for later keeps that mark from turn to turn.
  const said = eventsUpTo(campaign, record, 'order');
  const onMap = setup.arrivalsOnMap && record.turn === setup.turn;
  return [
    ...carriedInto(campaign, record).flatMap(({ order }) => (order.counters.length > 0 ? [order] : [])),
    ...sidesScheduled(record).flatMap(({ schedule }) =>
      ordersFor(record.game, schedule, record.turn, record.settings.maps),
    ),
  ]
    .map((order) =>
      marked(
        order,
        said.findLast((event) => event.order === order.id) ?? poolAnswer(campaign, record, order),
        onMap,
      ),
    )
    .map((item) => (record.closed ? asClosed(item, record.closed) : item));
});

/** The items of the sides that are kept, or of one of them. */
export const checklistOf = (campaign: Campaign, record: TurnRecord, side?: Side): Item[] =>
  itemsOn(record, campaign).filter(({ order }) => !side || ownerOf(record.game, order.id)?.id === side.id);

/** The SPs, repls and transport that arrive this turn, including those put off earlier or applied by hand. */
export function pointsArriving(campaign: Campaign, record: TurnRecord, side?: Side): ScheduledPoints[] {
  return checklistOf(campaign, record, side)
    .filter((item) => {
      const { effect, question, turn } = item.order;
      const toShare = item.mark === 'open' && question?.kind === 'either-set' && turn === record.turn;
      return toShare || (isApplied(item) && effect === 'arrive');
    })
    .flatMap(({ order }) => {
      const points = order.counters.filter(({ kind }) => kind === 'point');
      return [...groupBy(points, ({ symbol }) => symbol)].map(([point, { length }]) => ({
        point,
        count: length,
        sets: order.sets,
        order: order.id,
      }));
    });
}

/** The ids of the counters that are ticked. Ticks follow an order that is carried forward. */
export function ticksOf(campaign: Campaign, record: TurnRecord): Set<string> {
  const ticked = new Set<string>();
  for (const { counters, on } of eventsUpTo(campaign, record, 'tick')) {
    for (const id of counters) {
      if (on) ticked.add(id);
      else ticked.delete(id);
    }
  }
  return ticked;
}

export function tickCounters(turn: Turn, ids: readonly string[], on: boolean): CampaignCommand {
  return onTurn(turn, (campaign) => {
    const ticked = ticksOf(campaign, campaign.current);
    const counters = ids.filter((id) => ticked.has(id) !== on);
    return counters.length === 0 ? [] : [{ type: 'tick', turn, counters, on }];
  });
}

const EFFECTS_OF_KIND: Readonly<Record<EntryKind, readonly Effect[]>> = {
  arrive: ['arrive'],
  remove: ['remove'],
  transfer: ['arrive', 'remove'],
  exchange: ['exchange'],
  'pool-add': ['pool-add'],
  'pool-release': ['pool-release'],
  convert: ['remove'],
  rebuild: ['arrive'],
  reorganise: ['remove'],
};

/** What the player can make of an entry that the maps leave aside. */
export const overrulesFor = ({ entry }: Order): readonly Effect[] => EFFECTS_OF_KIND[entry.kind];

/** The player's word on an order: a mark, the answer to its question, or the effect that it should have. */
export type Ruling =
  { readonly mark: Exclude<Mark, 'done'> } | { readonly choice: string } | { readonly effect: Effect };

function eventFor(turn: Turn, order: Order, ruling: Ruling): EventOf<'order'> {
  const event = { type: 'order', turn, order: order.id } as const;
  if ('mark' in ruling) return { ...event, mark: ruling.mark };
  if ('effect' in ruling) return { ...event, mark: 'done', effect: ruling.effect };
  const choice = order.question?.choices.find(({ id }) => id === ruling.choice);
  if (!choice) throw new InputError('unknown-choice', `"${ruling.choice}" is not an answer to this entry.`);
  return { ...event, mark: 'done', choice: choice.id, effect: choice.effect };
}

export function ruleOnOrder(turn: Turn, orderId: string, ruling: Ruling): CampaignCommand {
  return onTurn(turn, (campaign) => {
    const item = checklistOf(campaign, campaign.current).find(({ order }) => order.id === orderId);
    if (!item) throw new InputError('unknown-order', `Entry ${orderId} is not on this turn's list.`);
    const event = eventFor(turn, item.scheduled, ruling);
    const same =
      event.mark === item.mark &&
      event.choice === item.choice &&
      (event.effect ?? item.order.effect) === item.order.effect;
    return same ? [] : [event];
  });
}
