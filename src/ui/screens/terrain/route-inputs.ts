import Fraction from 'fraction.js';
import { InputError } from '../../../kernel/errors.ts';
import { byId } from '../../../kernel/lists.ts';
import { findNamed } from '../../../kernel/names.ts';
import type { Mover } from '../../../ocs/terrain/movement.ts';
import type { TerrainTables } from '../../../ocs/terrain/terrain.ts';
import { firstSide } from '../../../ocs/terrain/today.ts';
import { MOBILITY_CHOICES } from '../../../ocs/terrain/words.ts';
import { usualSide } from '../../game/my-side.ts';
import { numberWithin } from '../../parts/bounds.ts';
import type { Query } from '../../parts/query.ts';

export const PURPOSES = [
  { id: 'move', name: 'Move', allowance: 'Allowance' },
  { id: 'draw', name: 'Draw', allowance: 'Draw range' },
  { id: 'throw', name: 'Throw', allowance: 'Throw range' },
] as const;

export const MAX_ALLOWANCE = 200;
/** Where the stepper starts, until the player gives the counter's own figure. */
const FIRST_ALLOWANCE = 10;

export interface RouteInputs {
  readonly purpose: (typeof PURPOSES)[number];
  readonly mover: Mover;
  readonly allowance: Fraction;
}

/** Who is going, and how far, as the URL has it. */
export function routeInputs(tables: TerrainTables, query: Pick<Query, 'get'>): RouteInputs {
  const purpose = findNamed(query.get('for') ?? 'move', PURPOSES, 'purpose');
  const mobility = findNamed(query.get('mobility') ?? tables.draw.mobility, MOBILITY_CHOICES, 'mobility').id;
  const usual = byId(tables.movement.sides, usualSide())?.id ?? firstSide(tables);
  const side = findNamed(query.get('side') ?? usual, tables.movement.sides, 'side').id;
  const text = query.get('ma');
  const first = purpose.id === 'draw' ? tables.draw.range : FIRST_ALLOWANCE;
  const allowance = text ? numberWithin(text, { min: 0, max: MAX_ALLOWANCE, decimals: true }) : first;
  if (allowance === undefined) {
    throw new InputError(
      'bad-number',
      `The allowance "${text ?? ''}" is not a number from 0 to ${MAX_ALLOWANCE}.`,
    );
  }
  return {
    purpose,
    mover: { mobility, side, supply: purpose.id !== 'move' },
    allowance: new Fraction(allowance),
  };
}

/** The parameters that switch to another purpose. Each keeps its own mover and allowance, for the way back. */
export function switchPurpose(
  tables: TerrainTables,
  query: Pick<Query, 'get'>,
  to: string,
): Record<string, string | undefined> {
  const { purpose, mover } = routeInputs(tables, query);
  return {
    [`${purpose.id}-mobility`]: mover.mobility,
    [`${purpose.id}-ma`]: query.get('ma'),
    for: to,
    mobility: query.get(`${to}-mobility`) ?? (to === 'draw' ? undefined : mover.mobility),
    ma: query.get(`${to}-ma`),
  };
}
