// The records of one side's forces, as the journal leaves them.
import type { Counter, Unit } from '../../ocs/arrivals/counters.ts';
import type { Effect } from '../../ocs/arrivals/order.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { isReorganised } from '../../ocs/rebuild/uses.ts';
import type { EventOf } from '../events.ts';
import type { Campaign } from '../state.ts';
import { catalogueOf, copiesThereAre, isNamed, isSame } from './stored-units.ts';
import type { ForcesTables } from './tables.ts';

export type ForcesEvent = EventOf<'forces'>;

export interface Pooled {
  readonly id: string;
  readonly unit: Unit;
  readonly set: string;
}

export interface Loss {
  readonly id: string;
  readonly unit: Unit;
  /** The steps that it lacks: 1, unless it is a division. */
  readonly steps: number;
  /** Still on the map, rather than in the dead pile. */
  readonly reduced: boolean;
}

/** One counter that the schedule brought, took or released. */
export interface Move {
  readonly turn: Turn;
  readonly order: string;
  readonly effect: Extract<Effect, 'arrive' | 'remove' | 'pool-add' | 'pool-release'>;
  readonly sets: readonly string[];
  /** As the schedule names it. */
  readonly counter: Counter;
  /** The identical unit that moved in its place. */
  readonly standIn?: Unit;
  /** It was not there to take. */
  readonly short?: true;
}

/** What an order met in the records, for one counter. */
export interface Finding {
  readonly order: string;
  readonly unit: Unit;
  readonly was: 'pooled' | 'released' | 'withdrawn' | 'unknown' | 'dead' | 'restored';
  /** When it was released or withdrawn, if that is known. */
  readonly since?: Turn;
}

/** The books while they are being written up. */
export interface Books {
  readonly campaign: Campaign;
  readonly tables: ForcesTables;
  /** The player's own entries, oldest first. */
  readonly entries: readonly ForcesEvent[];
  pool: Pooled[];
  losses: Loss[];
  readonly released: { readonly unit: Unit; readonly set: string; readonly turn?: Turn }[];
  readonly moves: Move[];
  readonly findings: Finding[];
}

/** The latest entry of this kind about an order, or about one of its counters. */
export function entryOn(
  { entries }: Pick<Books, 'entries'>,
  order: string,
  act: ForcesEvent['act'],
  counter?: string,
): ForcesEvent | undefined {
  return entries.findLast(
    (entry) => entry.act === act && entry.order === order && (!counter || entry.counters?.includes(counter)),
  );
}

/** Whether a scheduled counter stands for this unit: by name, or as "all" of its formation or type. */
export function reaches(books: Pick<Books, 'tables'>, counter: Counter, unit: Unit): boolean {
  if (!counter.all) return isNamed(counter) && isSame(counter, unit);
  if (counter.formation) return counter.formation === unit.formation;
  const spares = catalogueOf(books.tables.side.schedule).entries.get(entryId(counter.id))?.spares;
  return spares ? isReorganised(books.tables.uses, spares, unit) : counter.type === unit.type;
}

export const isUnique = ({ tables }: Pick<Books, 'tables'>, unit: Unit): boolean =>
  copiesThereAre(tables.side.schedule, unit) === 1;

export const isDead = ({ losses }: Pick<Books, 'losses'>, unit: Unit): boolean =>
  losses.some((loss) => !loss.reduced && isSame(loss.unit, unit));

export const isPooled = ({ pool }: Pick<Books, 'pool'>, unit: Unit): boolean =>
  pool.some((one) => isSame(one.unit, unit));

/** The entry that an order or counter id belongs to. */
export const entryId = (id: string): string => id.split(/[.:]/)[0] ?? id;

/** The turn on which the schedule took this unit away, unless it has come back since. */
export function awaySince(books: Pick<Books, 'tables' | 'moves'>, unit: Unit): Turn | undefined {
  const last = books.moves.findLast(
    ({ counter, standIn, short }) =>
      !short && (standIn ? isSame(standIn, unit) : reaches(books, counter, unit)),
  );
  return last?.effect === 'remove' ? last.turn : undefined;
}
