import { checkAmount } from '../../../kernel/amounts.ts';
import { inBand } from '../../../kernel/bands.ts';
import { InputError } from '../../../kernel/errors.ts';
import type { Explained } from '../../../kernel/explain.ts';
import type { Rolling } from '../../../kernel/procedure.ts';
import type { Tables } from './schema.ts';

export const RANGE_BANDS = ['short', 'long'] as const;
type RangeBand = (typeof RANGE_BANDS)[number];

export const HEXES = { min: 1, max: 999 };
export const CALIBRE = { min: 1, max: 999, decimals: true };
export const DEFENCE = { min: 1, max: 99 };

interface GpShot {
  /** Of the hit, judged by the AP number. */
  readonly modifier: number;
  /** Whether the NM GP Factor is used even if the firer moves. */
  readonly nmFactor: boolean;
}

/** How a vehicle's GP fire is judged; `null` at ranges that the base game still governs. */
export function gpShot({ gpFire }: Tables, hexes: number, moving: boolean): Explained<GpShot | null> {
  checkAmount('The range', hexes, HEXES);
  if (hexes <= gpFire.beyond) return { value: null, steps: [], readings: [] };
  return {
    value: { modifier: moving ? gpFire.movingModifier : 0, nmFactor: inBand(gpFire.nmFactorAt, hexes) },
    steps: [],
    readings: moving ? [3] : [],
  };
}

interface Scatter {
  readonly hexes: number;
  readonly direction: number;
}

/** Where a miss lands. */
export function* scatter(
  tables: Tables,
  miss: { readonly hexes: number; readonly band: RangeBand },
): Rolling<Scatter, 'direction'> {
  if (!gpShot(tables, miss.hexes, false).value) {
    const limit = tables.gpFire.beyond;
    throw new InputError('too-close', `At ${limit} hexes or less, use the base game's GP fire.`);
  }
  return { hexes: tables.gpFire.scatter[miss.band], direction: yield { name: 'direction', count: 1 } };
}

/** Whether GP fire of a calibre can knock out a vehicle, and the highest defence that it can (0 for none). */
export function knockOut(
  tables: Tables,
  calibre: number,
  defence: number,
): Explained<{ readonly possible: boolean; readonly highest: number }> {
  checkAmount('The calibre', calibre, CALIBRE);
  checkAmount('The NM GP Defense', defence, DEFENCE);
  const row = tables.knockOut.rows.find(([calibres]) => inBand(calibres, Math.floor(calibre)));
  return {
    value: { possible: row !== undefined && inBand(row[1], defence), highest: row?.[1].max ?? 0 },
    steps: [],
    cell: row && { table: 'knock-out', row: row[0].label },
    readings: [4],
  };
}

export function clearsMines({ gpFire }: Tables, calibre: number, offBoard: boolean): boolean {
  checkAmount('The calibre', calibre, CALIBRE);
  return offBoard || calibre >= gpFire.clearsMines;
}
