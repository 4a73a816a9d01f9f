// The order of arrival seen by unit rather than by turn.
import { groupBy, unique } from '../../kernel/lists.ts';
import type { Maps } from '../maps.ts';
import { countersOf, findEntry, nameKey, unitOf, type Counter, type Unit } from './counters.ts';
import type { Order, ScheduledOrder } from './order.ts';
import { ordersFor, scheduledOrders, type Theatre } from './orders.ts';
import type { Piece, Schedule } from './schedule.ts';
import { unitName } from './words.ts';

/** Something that has a history: a formation, a named counter, or all the like counters of one type. */
export interface Subject {
  /** A unit's `unit` key, or the `nameKey` of a formation. */
  readonly key: string;
  readonly name: string;
  readonly kind: 'formation' | 'unit' | 'type';
  /** The one unit; or those of a formation that the schedule names, which may be none. */
  readonly units: readonly Unit[];
  readonly nation: string;
}

/** A counter without the marks that one entry puts on it. */
export function plain(schedule: Schedule, counter: Counter): Unit {
  const { type, nation, branch, formation, designation, leading, values, all } = counter;
  return unitOf(schedule, { type, nation, branch, formation, designation, leading, values, all });
}

/** Every formation, unit and type, in order of first appearance, with the formations first. */
export function listSubjects(schedule: Schedule): Subject[] {
  const counters = Object.values(schedule.turns).flatMap((entries) =>
    entries.flatMap((entry) => countersOf(schedule, entry)),
  );
  const units = [...groupBy(counters, ({ unit }) => unit).values()].flatMap(([first]) =>
    first ? [plain(schedule, first)] : [],
  );
  const formations = [...groupBy(units, ({ formation }) => formation)].flatMap(
    ([name, members]): Subject[] => {
      const [first] = members;
      if (!name || !first) return [];
      return [
        {
          key: nameKey(name),
          name,
          kind: 'formation',
          units: members.filter(({ all }) => !all),
          nation: first.nation,
        },
      ];
    },
  );
  const singles = units
    .filter(({ all, formation }) => !(all && formation))
    .map((unit): Subject => {
      const named = unit.formation ?? unit.designation ?? unit.symbol === 'hq';
      return {
        key: unit.unit,
        name: unitName(unit),
        kind: named ? 'unit' : 'type',
        units: [unit],
        nation: unit.nation,
      };
    });
  return [...formations, ...singles];
}

type Status = 'due' | 'set-up' | 'set-up-pool' | 'map' | 'pool' | 'undecided' | 'removed';

export interface Position {
  readonly status: Status;
  readonly sets: readonly string[];
}

/** Where a counter must have been for this order to name it first. */
export function before({ entry, pool, counters, warnings }: ScheduledOrder): Position {
  const enters = entry.kind === 'arrive' || entry.kind === 'pool-add' || counters[0]?.role === 'in';
  if (enters) return { status: 'due', sets: entry.sets };
  if (warnings.some(({ code }) => code === 'may-be-misplaced')) return { status: 'set-up', sets: [] };
  return { status: pool ? 'set-up-pool' : 'set-up', sets: entry.sets };
}

export function after({ entry, question, counters }: ScheduledOrder): Position {
  const { kind, sets, to } = entry;
  if (kind === 'convert' || kind === 'reorganise') return { status: 'removed', sets: [] };
  if (question && question.kind !== 'either-set') return { status: 'undecided', sets };
  if (kind === 'remove' || counters[0]?.role === 'out') return { status: 'removed', sets: [] };
  return { status: kind === 'pool-add' ? 'pool' : 'map', sets: to ? [to] : sets };
}

/** Each order that has counters which pass the test, cut down to those counters. */
export function narrowed<O extends ScheduledOrder>(
  orders: readonly O[],
  test: (counter: Counter) => boolean,
): O[] {
  return orders.flatMap((order) => {
    const counters = order.counters.filter(test);
    if (counters.length === 0) return [];
    const warnings = order.warnings.flatMap((warning) => {
      // A counter that is left behind concerns its own formation alone.
      const kin = counters.some(({ formation }) => formation && warning.detail?.startsWith(formation));
      if (warning.code === 'left-behind' && !kin) return [];
      const ids = warning.counters.filter((id) => counters.some((counter) => counter.id === id));
      return warning.counters.length > 0 && ids.length === 0 ? [] : [{ ...warning, counters: ids }];
    });
    const isIdle = (number: number): boolean =>
      order.warnings.some(({ reading }) => reading === number) &&
      !warnings.some(({ reading }) => reading === number);
    return [{ ...order, counters, warnings, readings: order.readings.filter((number) => !isIdle(number)) }];
  });
}

/** The orders of the entries that may concern a subject. To work out every entry takes many times as long. */
export function ordersAround(game: Theatre, schedule: Schedule, { name, units }: Subject): ScheduledOrder[] {
  const isKin = ({ formation, type, all }: Piece): boolean =>
    formation
      ? formation === name || units.some((unit) => unit.formation === formation)
      : all === true || units.some((unit) => !unit.formation && unit.type === type);
  return game.turns.flatMap((turn) => {
    const entries = schedule.turns[turn]?.filter(({ counters }) => counters.some(isKin)) ?? [];
    return entries.length > 0 ? scheduledOrders(game, { ...schedule, turns: { [turn]: entries } }, turn) : [];
  });
}

/** The orders that name a unit, and those for "all" of its formation or type while it is in the game. */
export function unitHistory(
  schedule: Schedule,
  orders: readonly ScheduledOrder[],
  unit: Unit,
): ScheduledOrder[] {
  const sweeps = Object.values(schedule.turns)
    .flat()
    .filter(({ includes }) => includes?.some((piece) => unitOf(schedule, piece).unit === unit.unit))
    .flatMap((entry) => countersOf(schedule, entry));
  const own = (counter: Counter): boolean => counter.unit === unit.unit;
  const wide = (counter: Counter): boolean =>
    counter.all === true &&
    (counter.formation ? counter.formation === unit.formation : sweeps.includes(counter));
  const candidates = narrowed(orders, (counter) => own(counter) || wide(counter));
  const first = candidates.find(({ counters }) => counters.some(own));
  let inGame = !first || before(first).status !== 'due';
  return candidates.filter((order) => {
    if (!inGame && !order.counters.some(own)) return false;
    if (order.effect !== 'ignored') inGame = after(order).status !== 'removed';
    return true;
  });
}

/**
 * Every order that concerns a subject, oldest first, cut down to its counters. With `maps`, each has its
 * effect for those maps, ignored transfers included; without, it is as scheduled for all maps.
 */
export function historyOf(game: Theatre, schedule: Schedule, subject: Subject, maps: Maps): Order[];
export function historyOf(game: Theatre, schedule: Schedule, subject: Subject, maps?: Maps): ScheduledOrder[];
export function historyOf(
  game: Theatre,
  schedule: Schedule,
  subject: Subject,
  maps?: Maps,
): ScheduledOrder[] {
  const orders = ordersAround(game, schedule, subject);
  const ofFormation =
    subject.kind === 'formation' ? narrowed(orders, ({ formation }) => formation === subject.name) : [];
  const scheduled = [...ofFormation, ...subject.units.flatMap((unit) => unitHistory(schedule, orders, unit))];
  const ids = new Set(scheduled.flatMap(({ counters }) => counters.map(({ id }) => id)));
  const turns = unique(scheduled.map(({ turn }) => turn)).sort();
  return narrowed(maps ? turns.flatMap((turn) => ordersFor(game, schedule, turn, maps)) : orders, ({ id }) =>
    ids.has(id),
  );
}

/** Gives an exchange that was cut down its other side back, so that it says what becomes what. */
export function withBothSides<O extends ScheduledOrder>(schedule: Schedule, order: O): O {
  const entry = order.entry.kind === 'exchange' && findEntry(schedule, order.id)?.entry;
  return entry ? { ...order, counters: countersOf(schedule, entry) } : order;
}
