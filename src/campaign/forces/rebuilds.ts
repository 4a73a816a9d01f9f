// What the stocks can buy back, and buying it.
import { InputError } from '../../kernel/errors.ts';
import type { Explained } from '../../kernel/explain.ts';
import type { Unit } from '../../ocs/arrivals/counters.ts';
import { unitName } from '../../ocs/arrivals/words.ts';
import { turnText } from '../../ocs/calendar.ts';
import {
  priceOf,
  rebuildFor,
  rebuildRow,
  rowsOf,
  type Price,
  type RebuildAnswer,
  type RebuildRow,
} from '../../ocs/rebuild/rebuild.ts';
import { replFor } from '../../ocs/rebuild/uses.ts';
import { priceText, rebuildWords } from '../../ocs/rebuild/words.ts';
import { checkWhole } from '../fields.ts';
import type { CampaignCommand } from '../state.ts';
import { awaySince, type Loss } from './books.ts';
import type { Ledger } from './ledger.ts';
import { replName, type ForcesTables } from './tables.ts';
import { heldIn, pieceOf, write } from './write.ts';

export const pricingOf = ({ rebuild }: ForcesTables, unit: Unit): Explained<RebuildAnswer> =>
  rebuildFor(rebuild, unit);

/** The rows that a counter may be priced by. For a type with no row, that is any that the players agree on. */
export function pricedRows(tables: ForcesTables, unit: Unit): RebuildRow[] {
  const answer = pricingOf(tables, unit).value;
  const named = rowsOf(answer);
  const others = answer.kind === 'no-row' ? tables.rebuild.rows.filter((row) => !named.includes(row)) : [];
  return [...named, ...others].filter(({ cost }) => cost.kind === 'repls');
}

/** How many steps or counters of a row the stock pays for. */
export function affordable(stock: Price, { cost }: RebuildRow): number {
  if (cost.kind !== 'repls') return 0;
  const lots = (['pax', 'eq'] as const).map((id) =>
    cost[id] > 0 ? Math.floor(stock[id] / cost[id]) : Infinity,
  );
  return Math.max(0, Math.min(...lots)) * (cost.buys === 'two' ? 2 : 1);
}

/** Whether it can come back, but by a rule that the records do not work out. */
export function hasOwnRule(ledger: Ledger, { unit }: Loss): boolean {
  if (awaySince(ledger, unit)) return false;
  if (unit.kind === 'air') return Object.keys(ledger.tables.uses.air).length === 0;
  return rowsOf(pricingOf(ledger.tables, unit).value).some(({ cost }) => cost.kind === 'special');
}

/** Why no repl can ever be spent on a loss as things stand, if that is so. */
export function barOf(ledger: Ledger, loss: Loss): string | undefined {
  const { unit } = loss;
  const away = awaySince(ledger, unit);
  if (away) return `Withdrawn on ${turnText(away)}`;
  if (unit.kind === 'air' && hasOwnRule(ledger, loss))
    return 'Air repls only. Once it is restored, take it off the records';
  if (unit.kind === 'air') return replFor(ledger.tables.uses, unit) ? undefined : 'No repl restores it';
  if (pricedRows(ledger.tables, unit).length > 0) return undefined;
  return rebuildWords(pricingOf(ledger.tables, unit).value).result;
}

/** Whether this turn has a repl left of the kind that restores it. */
export const canRestore = (ledger: Ledger, loss: Loss): boolean =>
  !barOf(ledger, loss) && (ledger.unspent.repls[replFor(ledger.tables.uses, loss.unit) ?? ''] ?? 0) > 0;

/** Whether this turn's repls or the stock can pay for a step of it, at any price that the table suggests. */
export function canAfford(ledger: Ledger, loss: Loss): boolean {
  if (barOf(ledger, loss)) return false;
  if (canRestore(ledger, loss)) return true;
  if (loss.unit.kind === 'air') return false;
  return rowsOf(pricingOf(ledger.tables, loss.unit).value).some((row) => affordable(ledger.stock, row) > 0);
}

/** The other losses that could share a repl with this one, on a row that rebuilds two. */
export function partnersOf(ledger: Ledger, loss: Loss, row: RebuildRow): Loss[] {
  if (row.cost.kind !== 'repls' || row.cost.buys !== 'two') return [];
  return ledger.losses.filter(
    (other) =>
      other.id !== loss.id &&
      rowsOf(pricingOf(ledger.tables, other.unit).value).includes(row) &&
      !barOf(ledger, other),
  );
}

const refusal = (loss: Loss, why: string): InputError =>
  new InputError('no-rebuild', `${unitName(loss.unit)} cannot be rebuilt. ${why}.`);

function rebuildable(ledger: Ledger, id: string): Loss {
  const loss = heldIn(ledger.losses, id, 'the dead pile');
  const bar = barOf(ledger, loss);
  if (bar) throw refusal(loss, bar);
  return loss;
}

export interface Purchase {
  readonly row: string;
  /** For a division. */
  readonly steps?: number;
  /** The id of the second counter, on a row that rebuilds two. */
  readonly partner?: string;
}

/** Spends Pax and Eq on a loss. */
export function rebuildLoss(
  seen: Ledger,
  id: string,
  { row: rowId, steps = 1, partner }: Purchase,
): CampaignCommand {
  return write(seen, (ledger) => {
    const loss = rebuildable(ledger, id);
    const row = rebuildRow(ledger.tables.rebuild, rowId);
    checkWhole(steps, 'Steps to rebuild', 1, loss.steps);
    const second = partner === undefined ? [] : [rebuildable(ledger, partner)];
    const price = pricedRows(ledger.tables, loss.unit).includes(row) && priceOf(row, steps + second.length);
    if (!price) throw refusal(loss, `It is not priced as ${row.name}`);
    const stranger = second.find((other) => !partnersOf(ledger, loss, row).includes(other));
    if (stranger) throw refusal(stranger, `It cannot share a repl with ${unitName(loss.unit)}`);
    if (affordable(ledger.stock, row) < steps + second.length) {
      throw new InputError(
        'no-stock',
        `That costs ${priceText(price)}, and the stock holds ${priceText(ledger.stock)}.`,
      );
    }
    const first = {
      ...pieceOf(ledger, loss),
      ...(row.cost.kind === 'repls' && row.cost.buys === 'step' && { steps }),
    };
    return {
      act: 'rebuild',
      row: row.id,
      pieces: [first, ...second.map((other) => pieceOf(ledger, other))],
      points: { pax: 0 - price.pax, eq: 0 - price.eq },
    };
  });
}

/** Spends one of this turn's repls on a loss of a type that it restores. */
export function restoreLoss(seen: Ledger, id: string): CampaignCommand {
  return write(seen, (ledger) => {
    const loss = rebuildable(ledger, id);
    const column = replFor(ledger.tables.uses, loss.unit);
    if (!column) throw refusal(loss, 'Air repls restore only aircraft');
    if (!canRestore(ledger, loss)) {
      throw refusal(loss, `No ${replName(ledger.tables.side, column)} repl is left this turn`);
    }
    return { act: 'rebuild', pieces: [pieceOf(ledger, loss)], points: { [column]: -1 } };
  });
}
