// What carrying out an order does to the pool and the dead pile.
import { byId } from '../../kernel/lists.ts';
import type { Counter, Unit } from '../../ocs/arrivals/counters.ts';
import type { Effect } from '../../ocs/arrivals/order.ts';
import type { ScheduleEntry } from '../../ocs/arrivals/schedule.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { awaySince, entryOn, reaches, type Books, type Loss, type Move } from './books.ts';
import { isAlike, isNamed, isSame, plainUnit, unitFrom } from './stored-units.ts';

export interface Applied {
  readonly turn: Turn;
  readonly order: string;
  readonly entry: ScheduleEntry;
  readonly effect: Effect;
  readonly sets: readonly string[];
  readonly counters: readonly Counter[];
}

const plain = (books: Books, counter: Counter): Unit => plainUnit(books.tables.side.schedule, counter);

const inPlaceOf = (counter: Counter, standIn?: Unit): Counter =>
  standIn ? { ...counter, ...standIn } : counter;

function move(
  books: Books,
  { turn, order, sets }: Applied,
  rest: Omit<Move, 'turn' | 'order' | 'sets'>,
): void {
  books.moves.push({ turn, order, sets, ...rest });
}

/** The loss that a free return or rebuild of this counter would make good: a dead one before a reduced one. */
export function lossToRestore(losses: readonly Loss[], counter: Unit, deadOnly: boolean): Loss | undefined {
  const alike = losses.filter(({ unit }) => isAlike(unit, counter));
  return alike.find(({ reduced }) => !reduced) ?? (deadOnly ? undefined : alike[0]);
}

function restore(books: Books, order: string, loss: Loss | undefined): void {
  if (!loss) return;
  books.losses = books.losses.filter((other) => other !== loss);
  books.findings.push({ order, unit: loss.unit, was: 'restored' });
}

/** A named counter that never left cannot come back, so the unit that left in its place does. */
function returningStandIn(books: Books, counter: Counter): Unit | undefined {
  if (!books.entries.some(({ act }) => act === 'substitute')) return undefined;
  const last = books.moves.findLast((earlier) => earlier.counter.unit === counter.unit);
  return last?.effect === 'remove' ? last.standIn : undefined;
}

function arrive(books: Books, applied: Applied, counter: Counter): void {
  const { entry, order } = applied;
  if (entry.kind === 'rebuild' || entry.ifDead?.includes(counter.n)) {
    restore(books, order, lossToRestore(books.losses, counter, entry.kind !== 'rebuild'));
    if (entry.kind === 'rebuild') return;
  }
  if (entry.kind === 'pool-add')
    books.released.push({ unit: counter, set: applied.sets[0] ?? '', turn: applied.turn });
  const standIn = returningStandIn(books, counter);
  // A printed return is at full strength.
  const stale = reachedBy(books, inPlaceOf(counter, standIn)).losses.filter(({ unit }) =>
    awaySince(books, unit),
  );
  if (stale.length > 0) books.losses = books.losses.filter((loss) => !stale.includes(loss));
  move(books, applied, { effect: 'arrive', counter, ...(standIn && { standIn }) });
  if (counter.deadPile ?? counter.reduced ?? counter.lessOneStep ?? counter.lessSteps) {
    books.losses.push({
      id: counter.id,
      unit: plain(books, counter),
      steps: counter.lessSteps ?? 1,
      reduced: !counter.deadPile,
    });
  }
}

/** The pooled counters and losses that a scheduled counter stands for. Unless it says "all", that is one. */
export function reachedBy(
  books: Pick<Books, 'tables' | 'pool' | 'losses'>,
  counter: Counter,
): Pick<Books, 'pool' | 'losses'> {
  const { all, unit: key } = counter;
  // Comparing keys first spares most of the work, which is done for every counter of the campaign.
  const reached = ({ unit }: { unit: Unit }): boolean =>
    (all ?? unit.unit === key) && reaches(books, counter, unit);
  const pool = books.pool.filter(reached);
  const losses = books.losses.filter(reached);
  return all ? { pool, losses } : { pool: pool.slice(0, 1), losses: losses.slice(0, 1) };
}

function take(books: Books, order: string, { pool, losses }: Pick<Books, 'pool' | 'losses'>): void {
  if (pool.length + losses.length === 0) return;
  for (const { unit } of pool) books.findings.push({ order, unit, was: 'pooled' });
  for (const { unit, reduced } of losses) if (!reduced) books.findings.push({ order, unit, was: 'dead' });
  books.pool = books.pool.filter((one) => !pool.includes(one));
  books.losses = books.losses.filter((one) => !losses.includes(one));
}

function remove(books: Books, applied: Applied, counter: Counter): void {
  const { order } = applied;
  if (entryOn(books, order, 'shortfall')?.counters?.includes(counter.id)) {
    move(books, applied, { effect: 'remove', counter, short: true });
    return;
  }
  const piece = entryOn(books, order, 'substitute', counter.id)?.pieces[0];
  const standIn = piece && unitFrom(books.tables.side.schedule, piece);
  take(books, order, reachedBy(books, inPlaceOf(counter, standIn)));
  move(books, applied, { effect: 'remove', counter, ...(standIn && { standIn }) });
}

/** Each new counter takes the place and state of the old one that is listed in the same position. */
function exchange(books: Books, applied: Applied): void {
  const entering = applied.counters.filter(({ role }) => role === 'in');
  for (const [i, old] of applied.counters.filter(({ role }) => role === 'out').entries()) {
    const { pool, losses } = reachedBy(books, old);
    take(books, applied.order, { pool, losses });
    move(books, applied, { effect: 'remove', counter: old });
    const fresh = entering[i];
    // Which counter of a whole formation becomes which is not printed.
    if (!fresh || old.all) continue;
    books.pool.push(...pool.map((one) => ({ ...one, unit: plain(books, fresh) })));
    books.losses.push(...losses.map((one) => ({ ...one, unit: plain(books, fresh) })));
  }
  for (const counter of entering) move(books, applied, { effect: 'arrive', counter });
}

function addToPool(books: Books, applied: Applied, counter: Counter): void {
  move(books, applied, { effect: 'pool-add', counter });
  if (reachedBy(books, counter).pool.length > 0) return;
  books.pool.push({ id: counter.id, unit: plain(books, counter), set: applied.sets[0] ?? '' });
}

function release(books: Books, applied: Applied, counter: Counter): void {
  const { order, entry } = applied;
  const [set = ''] = entry.sets;
  const fits = (one: { unit: Unit; set: string }): boolean =>
    isSame(one.unit, counter) && (isNamed(counter) || one.set === set);
  const unit = plain(books, counter);
  const pooled = books.pool.find(fits);
  const earlier = pooled ? undefined : books.released.findLast(fits);
  const away = pooled ? undefined : awaySince(books, unit);
  if (away) books.findings.push({ order, unit, was: 'withdrawn', since: away });
  else if (earlier) books.findings.push({ order, unit, was: 'released', since: earlier.turn });
  else {
    books.findings.push({ order, unit, was: pooled ? 'pooled' : 'unknown' });
    books.pool = books.pool.filter((one) => one !== pooled);
    move(books, applied, { effect: 'pool-release', counter });
  }
}

const BY_COUNTER: Partial<Record<Effect, typeof arrive>> = {
  arrive,
  remove,
  'pool-add': addToPool,
  'pool-release': release,
};

export function applyOrder(books: Books, applied: Applied): void {
  const { effect, order, counters } = applied;
  if (effect === 'exchange') exchange(books, applied);
  for (const counter of counters) BY_COUNTER[effect]?.(books, applied, counter);
  for (const { id } of entryOn(books, order, 'return')?.pieces ?? []) {
    restore(books, order, byId(books.losses, id));
  }
}
