// Derives the pool, the dead pile and the stocks from the journal. Nothing here is stored.
import type { Price } from '../../ocs/rebuild/rebuild.ts';
import type { Side } from '../../ocs/side.ts';
import { checklistOf, isApplied } from '../arrivals/checklist.ts';
import type { Campaign, TurnRecord } from '../state.ts';
import { entryId, type Books, type ForcesEvent } from './books.ts';
import { entriesOf } from './entries.ts';
import { catalogueOf, unitFrom } from './stored-units.ts';
import { stockOf, totalsOf, unspentOf, type Totals, type Unspent } from './points.ts';
import { applyOrder, type Applied } from './scheduled.ts';
import { forcesTables, type ForcesTables } from './tables.ts';

export interface Ledger extends Readonly<Books> {
  readonly totals: Totals;
  readonly stock: Price;
  readonly unspent: Unspent;
  /** Which records the player has written in. The turn sheet trusts only those. */
  readonly keeps: { readonly pool: boolean; readonly losses: boolean };
}

function applyEntry(books: Books, { act, pieces, turn, set = '' }: ForcesEvent): void {
  for (const piece of pieces) {
    const { id, steps = 1, reduced = false } = piece;
    const unit = unitFrom(books.tables.side.schedule, piece);
    if (act === 'release' || act === 'strike') books.pool = books.pool.filter((one) => one.id !== id);
    if (act === 'loss' || act === 'strike') books.losses = books.losses.filter((one) => one.id !== id);
    if (act === 'pool') books.pool.push({ id, unit, set });
    else if (act === 'release') books.released.push({ unit, set, turn });
    else if (act === 'released') books.released.push({ unit, set });
    else if (act === 'loss') books.losses.push({ id, unit, steps, reduced });
    else if (act === 'rebuild') {
      books.losses = books.losses
        .map((loss) => (loss.id === id ? { ...loss, steps: loss.steps - steps, reduced: true } : loss))
        .filter((loss) => loss.steps > 0);
    }
  }
}

/** What a closed turn carried out, or what the open one would if it ended now. */
function appliedOn({ campaign, tables }: Books, record: TurnRecord): Applied[] {
  const { entries, counters: listed } = catalogueOf(tables.side.schedule);
  const applied =
    record.closed?.applied ??
    checklistOf(campaign, record)
      .filter(isApplied)
      .map(({ order }) => ({ ...order, order: order.id, counters: order.counters.map(({ id }) => id) }));
  return applied.flatMap(({ order, effect, sets, counters: ids }) => {
    const entry = entries.get(entryId(order));
    const counters = ids.flatMap((id) => listed.get(id) ?? []);
    return entry ? [{ turn: record.turn, order, entry, effect, sets, counters }] : [];
  });
}

/**
 * What the player says was in the pool comes first, as it was so before the turn began. Then come the
 * ordinary orders, then the other entries and the orders that the player answered, as they happened.
 */
function applyTurn(books: Books, record: TurnRecord): void {
  const { events } = record;
  const own = entriesOf(record, books.tables.side);
  const steps = [
    ...events.flatMap((event, i) => {
      if (event.type !== 'forces' || !own.includes(event)) return [];
      const at = event.act === 'pool' || event.act === 'released' ? -2 : i;
      return [{ at, apply: () => applyEntry(books, event) }];
    }),
    ...appliedOn(books, record).map((applied) => ({
      at: events.findLastIndex(
        (event) => event.type === 'order' && event.order === applied.order && event.mark === 'done',
      ),
      apply: () => applyOrder(books, applied),
    })),
  ];
  for (const { apply } of steps.sort((a, b) => a.at - b.at)) apply();
}

const POOL_ACTS: readonly ForcesEvent['act'][] = ['pool', 'released', 'release', 'decline'];
const LOSS_ACTS: readonly ForcesEvent['act'][] = ['loss', 'rebuild'];

function booksOf(tables: ForcesTables, campaign: Campaign): Books {
  const entries = campaign.records.flatMap((record) => entriesOf(record, tables.side));
  const books: Books = {
    campaign,
    tables,
    entries,
    pool: [],
    losses: [],
    released: [],
    moves: [],
    findings: [],
  };
  for (const record of campaign.records) applyTurn(books, record);
  return books;
}

/** The stock alone, for those who have no rebuild table at hand: no point depends on one. */
export function stockIn(campaign: Campaign, side: ForcesTables['side']): Price {
  const books = booksOf(forcesTables(side, { sides: {} }), campaign);
  return stockOf(books, totalsOf(books));
}

// Every card of the turn sheet asks for the ledger of the same state.
const derived = new WeakMap<Campaign, ReadonlyMap<Side, Ledger>>();

export function ledgerOf(tables: ForcesTables, campaign: Campaign): Ledger {
  const known = derived.get(campaign)?.get(tables.side);
  if (known) return known;
  const books = booksOf(tables, campaign);
  const totals = totalsOf(books);
  const wrote = (acts: typeof POOL_ACTS): boolean => books.entries.some(({ act }) => acts.includes(act));
  const ledger = {
    ...books,
    totals,
    stock: stockOf(books, totals),
    unspent: unspentOf(books),
    keeps: { pool: wrote(POOL_ACTS), losses: wrote(LOSS_ACTS) },
  };
  derived.set(campaign, new Map(derived.get(campaign)).set(tables.side, ledger));
  return ledger;
}
