// How an order was carried out: a substitute, a shortfall, a conversion's yield, a reorganisation's returns.
import { InputError } from '../../kernel/errors.ts';
import { sameJson } from '../../kernel/hash.ts';
import { unique } from '../../kernel/lists.ts';
import { plural } from '../../kernel/text.ts';
import type { Unit } from '../../ocs/arrivals/counters.ts';
import type { Order } from '../../ocs/arrivals/order.ts';
import { unitName } from '../../ocs/arrivals/words.ts';
import { priceOf, rowsOf, type Price, type RebuildRow } from '../../ocs/rebuild/rebuild.ts';
import { checklistOf, ruleOnOrder } from '../arrivals/checklist.ts';
import type { CampaignCommand } from '../state.ts';
import { awaySince, entryOn, isDead, isPooled, type Loss } from './books.ts';
import type { Ledger } from './ledger.ts';
import { checkPoints } from './losses.ts';
import { catalogueOf, isAlike, isNamed, isSame, plainUnit } from './stored-units.ts';
import { pricingOf } from './rebuilds.ts';
import { heldIn, newPiece, pieceOf, write } from './write.ts';

function orderOf({ campaign }: Ledger, id: string, fits: (order: Order) => boolean, what: string): Order {
  const order = checklistOf(campaign, campaign.current).find((item) => item.order.id === id)?.order;
  if (order && fits(order)) return order;
  throw new InputError('unknown-order', `Entry ${id} is not ${what} on this turn's list.`);
}

const removalOf = (ledger: Ledger, id: string): Order =>
  orderOf(ledger, id, ({ effect }) => effect === 'remove', 'a removal');

function objectionTo(ledger: Ledger, named: Unit, standIn: Unit): string | undefined {
  if (!isNamed(standIn)) return 'has no designation';
  if (!isAlike(named, standIn)) return `is not identical to ${unitName(named)}`;
  if (awaySince(ledger, standIn)) return 'is withdrawn itself';
  if (isDead(ledger, standIn)) return 'is dead, and only the named unit may leave from the dead pile';
  return isPooled(ledger, standIn) ? 'is in the pool, and not on the map' : undefined;
}

/** Records the identical unit that left in place of a named one; without one, that the named one left. */
export function substitute(seen: Ledger, order: string, counter: string, standIn?: Unit): CampaignCommand {
  return write(seen, (ledger) => {
    const named = heldIn(removalOf(ledger, order).counters, counter, 'this entry');
    const before = ledger.moves.find((move) => move.counter.id === counter)?.standIn ?? named;
    if (isSame(before, standIn ?? named)) return undefined;
    const change = { act: 'substitute', order, counters: [counter] } as const;
    if (!standIn || isSame(standIn, named)) return change;
    const objection = objectionTo(ledger, named, standIn);
    if (objection) throw new InputError('bad-substitute', `${unitName(standIn)} ${objection}.`);
    return { ...change, pieces: [newPiece(ledger, standIn, 0)] };
  });
}

/** Records all the counters of a removal that were not there to take. */
export function recordShortfall(seen: Ledger, order: string, missing: readonly string[]): CampaignCommand {
  return write(seen, (ledger) => {
    const listed = removalOf(ledger, order).counters;
    const counters = unique(missing).map((id) => heldIn(listed, id, 'this entry').id);
    if (sameJson(counters, entryOn(ledger, order, 'shortfall')?.counters ?? [])) return undefined;
    return { act: 'shortfall', order, counters };
  });
}

export interface Part {
  readonly unit: Unit;
  /** Neither dead nor withdrawn, as far as the records know. */
  readonly living: boolean;
  /** The rows that could price it, the likeliest first. There may be none. */
  readonly rows: readonly RebuildRow[];
}

/** The counters that the order of arrival lists for the formation that an order converts. */
export function partsToConvert(ledger: Ledger, { counters: [whole] }: Order): Part[] {
  const { schedule } = ledger.tables.side;
  const listed = [...catalogueOf(schedule).counters.values()].filter(
    ({ formation, all }) => formation === whole?.formation && !all,
  );
  return [...new Map(listed.map((counter) => [counter.unit, plainUnit(schedule, counter)])).values()].map(
    (unit) => ({
      unit,
      living: !isDead(ledger, unit) && !awaySince(ledger, unit),
      rows: rowsOf(pricingOf(ledger.tables, unit).value).filter(({ cost }) => cost.kind === 'repls'),
    }),
  );
}

/** The booklet gives no rate, so this is only a suggestion: what one counter of each row costs to rebuild. */
export function suggestedYield(rows: readonly RebuildRow[]): Price {
  return rows
    .flatMap((row) => priceOf(row, 1) ?? [])
    .reduce((a, b) => ({ pax: a.pax + b.pax, eq: a.eq + b.eq }), { pax: 0, eq: 0 });
}

/** Answers an order's question by carrying it out, and makes an entry, as one tap. */
function carryOut({ campaign }: Ledger, order: Order, entry: CampaignCommand): CampaignCommand {
  const choice = order.question?.choices.find(({ effect }) => effect === 'remove')?.id ?? '';
  const answer = ruleOnOrder(campaign.current.turn, order.id, { choice });
  return (now, replay) => [...answer(now, replay), ...entry(now, replay)];
}

export function convertToRepls(seen: Ledger, id: string, points: Price): CampaignCommand {
  const order = orderOf(seen, id, ({ entry }) => entry.kind === 'convert', 'a conversion');
  return carryOut(
    seen,
    order,
    write(seen, () => ({ act: 'yield', order: id, points: { ...checkPoints(points) } })),
  );
}

/** The dead counters that a reorganisation may bring back: those of its type, under any of that type's names. */
export function returnable(ledger: Ledger, { question }: Order): Loss[] {
  const type = ledger.tables.side.schedule.types[question?.returns ?? ''];
  return ledger.losses.filter(
    ({ unit, reduced }) =>
      !reduced && unit.symbol === type?.symbol && unit.size === type.size && !awaySince(ledger, unit),
  );
}

/** `alive` counters were taken from the map, and each lets one of `returning` leave the dead pile. */
export function reorganise(
  seen: Ledger,
  id: string,
  alive: number,
  returning: readonly string[],
): CampaignCommand {
  const order = orderOf(seen, id, ({ entry }) => entry.kind === 'reorganise', 'a reorganisation');
  const entry = write(seen, (ledger) => {
    const losses = unique(returning).map((loss) => heldIn(returnable(ledger, order), loss, 'the dead pile'));
    if (losses.length <= alive)
      return { act: 'return', order: id, pieces: losses.map((loss) => pieceOf(ledger, loss)) };
    throw new InputError(
      'too-many',
      `${plural(alive, 'counter')} taken alive from the map cannot bring back ${losses.length}.`,
    );
  });
  return carryOut(seen, order, entry);
}
