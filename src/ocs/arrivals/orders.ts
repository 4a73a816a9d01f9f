import { unique } from '../../kernel/lists.ts';
import { checkTurn, type Calendar, type Turn } from '../calendar.ts';
import { coverageOf, fullMaps, isInPlay, type Geography, type Maps } from '../maps.ts';
import { countersOf, findEntry, type Counter } from './counters.ts';
import type { Effect, Order, Ruling, ScheduledOrder, Warning } from './order.ts';
import { fixedQuestion } from './questions.ts';
import { decide, ruleEntry, setsCrossed } from './rulings.ts';
import type { Schedule, ScheduleEntry } from './schedule.ts';
import { readingsOn } from './topics.ts';

/** The part of a game that the order of arrival needs. */
export type Theatre = Calendar & Geography;

/** Some counters of an entry that have another effect than the rest. */
interface Exception {
  readonly suffix: string;
  readonly numbers: readonly number[];
  readonly ruling: Ruling;
}

function exceptionsTo(entry: ScheduleEntry, ruling: Ruling, maps: Maps): Exception[] {
  const { ifDead, notIfPartial, alreadyRemoved, to = '' } = entry;
  const { effect, sets } = ruling;
  const exceptions: Exception[] = [];
  if (ifDead && effect === 'arrive') {
    exceptions.push({
      suffix: 'if-dead',
      numbers: ifDead,
      ruling: decide(ruling, fixedQuestion('if-dead', entry)),
    });
  }
  if (notIfPartial && effect === 'arrive' && coverageOf(maps, to) === 'partial') {
    const ignored: Ruling = {
      effect: 'ignored',
      sets,
      reason: 'transfer-partial',
      topics: ['transfer-partial'],
    };
    exceptions.push({ suffix: 'partial', numbers: notIfPartial, ruling: ignored });
  }
  if (alreadyRemoved && effect !== 'ignored') {
    const ignored: Ruling = {
      effect: 'ignored',
      sets,
      reason: 'already-removed',
      topics: ['already-removed'],
    };
    exceptions.push({ suffix: 'removed', numbers: alreadyRemoved, ruling: ignored });
  }
  return exceptions;
}

function warningsOf(entry: ScheduleEntry, effect: string, counters: readonly Counter[]): Warning[] {
  return (entry.warnings ?? []).flatMap(({ counters: numbers, ...warning }) => {
    if (effect === 'ignored' && warning.code !== 'no-set-printed') return [];
    if (effect === 'arrive' && warning.code === 'shortfall') return [];
    if (effect === 'remove' && warning.code === 'still-reduced') return [];
    const ids = counters.filter(({ n }) => numbers?.includes(n)).map(({ id }) => id);
    return numbers && ids.length === 0 ? [] : [{ ...warning, counters: ids }];
  });
}

/** A transfer is ignored because the units can march, which they cannot across a set that is out. */
function gapWarnings(
  game: Geography,
  schedule: Schedule,
  entry: ScheduleEntry,
  ruling: Ruling,
  maps: Maps,
): Warning[] {
  return (ruling.reason === 'transfer-both' ? setsCrossed(game, entry) : [])
    .filter(({ id }) => !isInPlay(maps, id))
    .map(({ name }) => ({ code: 'gap', reading: schedule.readings.gap, counters: [], detail: name }));
}

const isWeakened = (counter: Counter): boolean =>
  Boolean(counter.deadPile ?? counter.reduced ?? counter.lessOneStep ?? counter.lessSteps);

function intact(counter: Counter): Counter {
  if (!isWeakened(counter)) return counter;
  const copy = { ...counter };
  delete copy.deadPile;
  delete copy.reduced;
  delete copy.lessOneStep;
  delete copy.lessSteps;
  return copy;
}

function assemble<E extends string>(
  schedule: Schedule,
  turn: Turn,
  entry: ScheduleEntry,
  { topics, ...ruling }: Ruling<E>,
  counters: readonly Counter[],
  more: readonly Warning[] = [],
): Order<E> {
  const { id, kind, sets, to, at, note, corrected } = entry;
  const warnings = [...warningsOf(entry, ruling.effect, counters), ...more];
  const readings = [
    ...readingsOn(schedule, ...topics),
    ...(entry.readings ?? []),
    ...warnings.flatMap(({ reading }) => reading ?? []),
  ];
  const printedWeak = !entry.warnings?.some(({ code }) => code === 'still-reduced');
  if (to && printedWeak && counters.some(isWeakened)) readings.push(...readingsOn(schedule, 'weakened'));
  // A transfer weakens its counters only when it brings them into the game.
  const spared = to !== undefined && ruling.effect !== 'arrive' && ruling.effect !== 'transfer';
  return {
    id,
    turn,
    entry: {
      id,
      kind,
      sets,
      ...(to && { to }),
      ...(at && { at }),
      ...(note && { note }),
      ...(corrected && { corrected }),
    },
    ...ruling,
    counters: spared ? counters.map(intact) : counters,
    warnings,
    readings: unique(readings).sort((a, b) => a - b),
  };
}

function ordersOf(
  game: Geography,
  schedule: Schedule,
  turn: Turn,
  entry: ScheduleEntry,
  maps: Maps,
): Order[] {
  const counters = countersOf(schedule, entry);
  const ruling = ruleEntry(game, entry, counters, maps);
  const exceptions = exceptionsTo(entry, ruling, maps);
  const rest = counters.filter(({ n }) => !exceptions.some(({ numbers }) => numbers.includes(n)));
  const parts = exceptions.map((part) => {
    const own = counters.filter(({ n }) => part.numbers.includes(n));
    const order = assemble(schedule, turn, entry, part.ruling, own);
    return own.length === counters.length ? order : { ...order, id: `${entry.id}:${part.suffix}` };
  });
  return rest.length === 0
    ? parts
    : [
        assemble(schedule, turn, entry, ruling, rest, gapWarnings(game, schedule, entry, ruling, maps)),
        ...parts,
      ];
}

function entriesOn(game: Calendar, schedule: Schedule, turn: Turn): readonly ScheduleEntry[] {
  return schedule.turns[checkTurn(game, turn)] ?? [];
}

/** What each entry of a turn means for these maps, in printed order. Every counter is in exactly one order. */
export function ordersFor(game: Theatre, schedule: Schedule, turn: Turn, maps: Maps): Order[] {
  return entriesOn(game, schedule, turn).flatMap((entry) => ordersOf(game, schedule, turn, entry, maps));
}

/** A turn's entries as scheduled for all maps. A transfer's `sets` are its origin and its destination. */
export function scheduledOrders(game: Theatre, schedule: Schedule, turn: Turn): ScheduledOrder[] {
  return entriesOn(game, schedule, turn).flatMap((entry): ScheduledOrder[] => {
    if (!entry.to) {
      return ordersOf(game, schedule, turn, entry, fullMaps(game)).map((order) =>
        order.reason === 'set-counted' ? { ...order, reason: 'scheduled' } : order,
      );
    }
    const [from = ''] = entry.sets;
    const ruling: Ruling<Effect | 'transfer'> = {
      effect: 'transfer',
      sets: [from, entry.to],
      reason: 'scheduled',
      ...(entry.fromPool && { pool: { set: from, action: 'release' } }),
      topics: [],
    };
    return [assemble(schedule, turn, entry, ruling, countersOf(schedule, entry))];
  });
}

/** The order with this id, if these maps give one. */
export function findOrder(game: Geography, schedule: Schedule, id: string, maps: Maps): Order | undefined {
  const at = findEntry(schedule, id);
  return at && ordersOf(game, schedule, at.turn, at.entry, maps).find((order) => order.id === id);
}
