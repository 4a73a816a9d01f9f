// The dead pile, and the stocks that rebuild it.
import { InputError } from '../../kernel/errors.ts';
import { range } from '../../kernel/lists.ts';
import type { Unit } from '../../ocs/arrivals/counters.ts';
import { unitName } from '../../ocs/arrivals/words.ts';
import { rowsOf, type Price } from '../../ocs/rebuild/rebuild.ts';
import { checkWhole } from '../fields.ts';
import type { CampaignCommand } from '../state.ts';
import { isPooled, isUnique, type Loss } from './books.ts';
import type { Ledger } from './ledger.ts';
import { isSame } from './stored-units.ts';
import { pricingOf } from './rebuilds.ts';
import type { ForcesTables } from './tables.ts';
import { damageText } from './words.ts';
import { heldIn, newPiece, pieceOf, write } from './write.ts';

export const MAX_STEPS = 6;
export const MAX_COPIES = 20;
export const MAX_STOCK = 999;

/** Whether the Rebuild Table prices it by the step. */
export const hasSteps = (tables: ForcesTables, unit: Unit): boolean =>
  rowsOf(pricingOf(tables, unit).value).some(({ cost }) => cost.kind === 'repls' && cost.buys === 'step');

/** How far gone a counter is. Only a division has `steps`, and only it or an aircraft can be `reduced`. */
export interface Damage {
  readonly steps?: number;
  readonly reduced?: boolean;
}

function damageOf(ledger: Ledger, unit: Unit, { steps, reduced = false }: Damage): Damage {
  const stepped = hasSteps(ledger.tables, unit);
  const alive = reduced && (stepped || unit.kind === 'air');
  if (!alive && isUnique(ledger, unit) && isPooled(ledger, unit))
    throw new InputError('still-pooled', `${unitName(unit)} is in the Emergency pool. Release it first.`);
  // No table of ours gives a division's steps.
  if (stepped && !alive && !steps)
    throw new InputError('bad-number', `Say how many steps ${unitName(unit)} has at full strength.`);
  return {
    ...(stepped && { steps: checkWhole(steps ?? 1, 'Steps lost', 1, MAX_STEPS) }),
    ...(alive && { reduced }),
  };
}

export const copiesOf = (unit: Unit, count: number): Unit[] =>
  range(1, checkWhole(count, 'The number of counters', 1, MAX_COPIES)).map(() => unit);

/** A further loss of a counter that is on record. Lost steps add up, and a dead division has lost all that it has. */
function onTopOf(known: Loss, damage: Damage): Damage {
  const name = unitName(known.unit);
  if (!known.reduced) throw new InputError('already-dead', `${name} is in the dead pile already.`);
  if (damage.steps === undefined) return damage;
  if (damage.reduced)
    return { ...damage, steps: checkWhole(known.steps + damage.steps, 'Steps lost in all', 1, MAX_STEPS) };
  if (damage.steps > known.steps) return damage;
  throw new InputError(
    'bad-number',
    `${name} is on the map ${damageText(known)}, so it has more than that in all.`,
  );
}

export function recordLosses(seen: Ledger, units: readonly Unit[], damage: Damage = {}): CampaignCommand {
  return write(seen, (ledger) => {
    const pieces = units.map((unit, i) => {
      const known = isUnique(ledger, unit)
        ? ledger.losses.find((loss) => isSame(loss.unit, unit))
        : undefined;
      const now = damageOf(ledger, unit, damage);
      return known
        ? { ...pieceOf(ledger, known), ...onTopOf(known, now) }
        : { ...newPiece(ledger, unit, i), ...now };
    });
    return pieces.length > 0 ? { act: 'loss', pieces } : undefined;
  });
}

export function changeLoss(seen: Ledger, id: string, damage: Damage): CampaignCommand {
  return write(seen, (ledger) => {
    const loss = heldIn(ledger.losses, id, 'the dead pile');
    const now = damageOf(ledger, loss.unit, damage);
    if ((now.steps ?? 1) === loss.steps && (now.reduced ?? false) === loss.reduced) return undefined;
    return { act: 'loss', pieces: [{ ...pieceOf(ledger, loss), ...now }] };
  });
}

/** Takes a counter out of the pool or the dead pile, for nothing. */
export function strike(seen: Ledger, id: string): CampaignCommand {
  return write(seen, (ledger) => ({
    act: 'strike',
    pieces: [pieceOf(ledger, heldIn([...ledger.pool, ...ledger.losses], id, 'the records'))],
  }));
}

export function checkPoints({ pax, eq }: Price): Price {
  return { pax: checkWhole(pax, 'Pax', 0, MAX_STOCK), eq: checkWhole(eq, 'Eq', 0, MAX_STOCK) };
}

/** Makes the stocks agree with the table. */
export function setStock(seen: Ledger, wanted: Price): CampaignCommand {
  return write(seen, ({ stock }) => {
    const { pax, eq } = checkPoints(wanted);
    const points = { pax: pax - stock.pax, eq: eq - stock.eq };
    return points.pax === 0 && points.eq === 0 ? undefined : { act: 'stock', points };
  });
}
