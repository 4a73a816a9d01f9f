import { InputError } from '../../../kernel/errors.ts';
import type { Rolling } from '../../../kernel/procedure.ts';
import type { Allowance, MoveOutcome, Unit } from './events.ts';
import type { Tables } from './schema.ts';
import type { AirState, Mode, MovePurpose, Row } from './vocabulary.ts';

export interface March {
  readonly units: readonly Unit[];
  readonly purpose: MovePurpose;
  readonly air: AirState | null;
}

/** Those of a formation for whom this roll counts. */
export function movers(tables: Tables, units: readonly Unit[], purpose: MovePurpose): Unit[] {
  return units.filter(
    (unit) =>
      purpose !== 'exploitation' ||
      (tables.units.mobilities[unit.mobility].exploits && unit.supply !== 'isolated'),
  );
}

function limitOf(unit: Unit, purpose: MovePurpose): Allowance['limit'] {
  if (purpose === 'reach') return unit.arm === 'logistic' && unit.sp <= 0 ? 'stopped' : null;
  return unit.supply === 'supplied' ? null : unit.supply;
}

function allowance(tables: Tables, { purpose, air }: March, unit: Unit, row: Row, die: number): Allowance {
  const limit = limitOf(unit, purpose);
  const mp = (mode: Mode): number | null => {
    const usable = mode === 'engaged' ? purpose !== 'reach' : purpose !== 'exploitation' && limit === null;
    return usable
      ? Math.max(0, die + tables.movement.rows[row][mode] + (air ? tables.air.states[air][row] : 0))
      : null;
  };
  return {
    unit: unit.id,
    name: unit.name,
    row,
    mp: { engaged: mp('engaged'), country: mp('country'), road: mp('road') },
    limit,
  };
}

/** One die gives a formation's MP in every mode. A low one can bring an air attack, with a die of its own. */
export function* move(tables: Tables, march: March): Rolling<MoveOutcome, 'movement' | 'air-attack'> {
  const units = movers(tables, march.units, march.purpose);
  if (units.length === 0) {
    const why =
      march.purpose === 'exploitation' ? ': only mech and cavalry that are not isolated exploit' : '';
    throw new InputError('cannot-move', `No unit of this formation can make this move${why}.`);
  }
  const die = yield { name: 'movement', count: 1 };
  const allowances = units.flatMap((unit) =>
    tables.units.mobilities[unit.mobility].rows.map((row) => allowance(tables, march, unit, row, die)),
  );
  if (march.purpose === 'reach') return { allowances, airLoss: 0, readings: [1, 2, 5] };
  if (!march.air || die !== tables.air.attackedOn) return { allowances, airLoss: 0, readings: [1, 2] };
  const hit = (yield { name: 'air-attack', count: 1 }) >= tables.air.states[march.air].lossOn;
  return { allowances, airLoss: hit ? tables.air.loss : 0, readings: [1, 2, 3, 4] };
}

/** Hexes of clear terrain that these MP pay for. */
export const hexesFor = (tables: Tables, mp: number): number => Math.floor(mp / tables.movement.hexCost);
