// Where the order of arrival has a unit on a turn.
import { groupBy } from '../../kernel/lists.ts';
import { checkTurn, type Turn } from '../calendar.ts';
import { isInPlay, type Maps } from '../maps.ts';
import type { Unit } from './counters.ts';
import type { ScheduledOrder } from './order.ts';
import { findOrder, type Theatre } from './orders.ts';
import type { Schedule } from './schedule.ts';
import { after, before, ordersAround, plain, unitHistory, type Position, type Subject } from './units.ts';

/** Where the schedule has some counters once a turn's entries are done. */
export interface Whereabouts extends Position {
  /** The turn of the entry that put them there; for `due` and the two set-up states, of the first to name them. */
  readonly turn: Turn;
  readonly units: readonly Unit[];
  readonly caveat?: Caveat;
}

/**
 * `dead-pile`: they came in dead. `own-move`: the transfer does not apply, as both its map sets are in play.
 * `off-maps`: the place is not in play.
 */
type Caveat = 'dead-pile' | 'own-move' | 'off-maps';

function caveatOf(game: Theatre, schedule: Schedule, order: ScheduledOrder, maps?: Maps): Caveat | undefined {
  const reason = maps ? findOrder(game, schedule, order.id, maps)?.reason : 'transfer-in';
  if (reason === 'transfer-both' || reason === 'release-only') return 'own-move';
  return (reason === 'transfer-in' || order.entry.kind === 'arrive') &&
    order.counters.some(({ deadPile }) => deadPile)
    ? 'dead-pile'
    : undefined;
}

function locate(
  game: Theatre,
  schedule: Schedule,
  history: readonly ScheduledOrder[],
  turn: Turn,
  maps?: Maps,
): Omit<Whereabouts, 'units'> | undefined {
  const orders = history.filter(({ effect }) => effect !== 'ignored');
  const last = orders.findLast((order) => order.turn <= turn);
  const order = last ?? orders[0];
  if (!order) return undefined;
  const { status, sets } = last ? after(order) : before(order);
  const offMaps = maps && sets.length > 0 && !sets.some((set) => isInPlay(maps, set));
  return {
    status,
    sets,
    turn: order.turn,
    caveat: offMaps ? 'off-maps' : last && caveatOf(game, schedule, last, maps),
  };
}

/**
 * Where the schedule for all maps has a subject on a turn: one answer for a unit, one for each place that a
 * formation is split between, and none for a type, whose counters cannot be told apart. With `maps`, each
 * says how it differs for those maps.
 */
export function whereabouts(
  game: Theatre,
  schedule: Schedule,
  subject: Subject,
  turn: Turn,
  maps?: Maps,
): Whereabouts[] {
  checkTurn(game, turn);
  if (subject.kind === 'type') return [];
  const orders = ordersAround(game, schedule, subject);
  const place = (unit: Unit): (Omit<Whereabouts, 'units'> & { unit: Unit })[] => {
    const position = locate(game, schedule, unitHistory(schedule, orders, unit), turn, maps);
    return position ? [{ ...position, unit }] : [];
  };
  const named = subject.units.flatMap(place);
  // A formation that is first listed as "all" has counters that the schedule never names. Once it has left
  // and come back, the named ones speak for it.
  const first = orders
    .flatMap(({ counters }) => counters)
    .find(({ formation }) => formation === subject.name);
  const returned = named.some(({ status }) => status === 'map');
  const whole = (first?.all ? place(plain(schedule, first)) : []).filter(
    ({ status }) => !returned || status !== 'removed',
  );
  const groups = groupBy([...whole, ...named], ({ status, sets, turn: since, caveat }) =>
    [status, since, sets, caveat].join(),
  );
  return [...groups.values()].flatMap((group) => {
    const [one] = group;
    return one
      ? [
          {
            status: one.status,
            sets: one.sets,
            turn: one.turn,
            caveat: one.caveat,
            units: group.map(({ unit }) => unit),
          },
        ]
      : [];
  });
}
