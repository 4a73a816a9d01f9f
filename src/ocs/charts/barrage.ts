import { findBand, type Band } from '../../kernel/bands.ts';
import { found, InputError } from '../../kernel/errors.ts';
import type { Cell, Explained, Step } from '../../kernel/explain.ts';
import { clamp, sum } from '../../kernel/lists.ts';
import { findNamed, type Named } from '../../kernel/names.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { readCell, type RollTable } from './roll-table.ts';

export interface BarrageTable extends RollTable {
  readonly strengths: readonly Band[];
  readonly costs: readonly number[];
  readonly density: readonly { readonly upToRe: number | null; readonly shift: number }[];
  readonly maxRePerFormation: number;
  readonly lines: readonly (Named & { readonly shift: number })[];
  readonly shifts: Readonly<
    Record<'hedgehog' | 'unspotted' | 'stratMode' | 'shortRange' | 'longRange', number>
  >;
  readonly shortRangeHexes: number;
  readonly dgStrength: number;
  readonly halfLossAtLeast: number;
  readonly bracketHedgehog: number;
  readonly ships: Readonly<Record<string, string>>;
  readonly shipsUnconfirmed: readonly string[];
}

export type Firer = 'artillery' | 'air' | 'ship';

export interface Barrage {
  readonly firer: Firer;
  readonly strength: number;
  /** The printed strength of DG firers, which is not part of `strength`. */
  readonly dgStrength?: number;
  /** The target's size, in regimental equivalents. */
  readonly re: number;
  readonly line: string;
  readonly hedgehog: number;
  readonly spotter: boolean;
  readonly stratMode?: boolean;
  /** These three count for aircraft alone. Long range is an optional rule. */
  readonly strategicBombers?: boolean;
  readonly shortRange?: boolean;
  readonly longRange?: boolean;
}

export type BarrageShift =
  | 'density'
  | 'terrain'
  | 'hedgehog'
  | 'no-spotter'
  | 'strategic-bombers'
  | 'strat-mode'
  | 'short-range'
  | 'long-range';

/** A point that the rules, as far as they are known, leave open. */
export type BarrageDoubt = 'half-strength' | 'table-edge' | 'ship-result';

/** Where a barrage stands before the roll. Columns are indexes. */
interface Aim {
  readonly strength: number;
  readonly startColumn: number;
  readonly shift: number;
  readonly finalColumn: number;
  /** In tokens. */
  readonly cost: number;
  readonly doubts: readonly BarrageDoubt[];
}

export interface BarrageResult {
  /** As printed. */
  readonly code: string;
  /** What the printed result counts as for this firer and target. */
  readonly countsAs: string;
  readonly dg: boolean;
  readonly stepsLost: number;
  readonly cell: Cell;
  readonly doubts: readonly BarrageDoubt[];
}

function shiftsFor(table: BarrageTable, barrage: Barrage): Step<BarrageShift>[] {
  const { shifts } = table;
  const air = barrage.firer === 'air';
  const bombers = air && barrage.strategicBombers;
  const line = findNamed(barrage.line, table.lines, 'line');
  const density = table.density.find(({ upToRe }) => barrage.re <= (upToRe ?? Infinity));
  const steps: Step<BarrageShift>[] = [
    { rule: 'density', subject: String(barrage.re), value: found(density, 'density').shift },
    { rule: 'terrain', subject: line.name, value: line.shift },
  ];
  if (barrage.hedgehog > 0) steps.push({ rule: 'hedgehog', value: shifts.hedgehog });
  if (!barrage.spotter) steps.push({ rule: 'no-spotter', value: shifts.unspotted });
  else if (bombers) steps.push({ rule: 'strategic-bombers', value: shifts.unspotted });
  if (barrage.stratMode) steps.push({ rule: 'strat-mode', value: shifts.stratMode });
  if (air && barrage.shortRange && !bombers) steps.push({ rule: 'short-range', value: shifts.shortRange });
  if (air && barrage.longRange) steps.push({ rule: 'long-range', value: shifts.longRange });
  return steps;
}

/** The column and the cost. The steps are the shifts. */
export function aimBarrage(table: BarrageTable, barrage: Barrage): Explained<Aim, BarrageShift> {
  const total = barrage.strength + (barrage.dgStrength ?? 0) * table.dgStrength;
  const strength = Math.round(total);
  if (strength < 1) {
    throw new InputError('no-barrage', `A barrage strength of ${total} rounds to 0, which cannot fire.`);
  }
  const startColumn = table.strengths.indexOf(findBand(table.strengths, strength));
  const steps = shiftsFor(table, barrage);
  const shift = sum(steps.map(({ value }) => Number(value)));
  const finalColumn = clamp(startColumn + shift, 0, table.columns.length - 1);
  const doubts: BarrageDoubt[] = [];
  if (total < 1) doubts.push('half-strength');
  if (finalColumn !== startColumn + shift) doubts.push('table-edge');
  const cost = barrage.firer === 'artillery' ? found(table.costs[startColumn], 'barrage cost') : 0;
  return { value: { strength, startColumn, shift, finalColumn, cost, doubts }, steps, readings: [] };
}

function countsAs(table: BarrageTable, barrage: Barrage, code: string): string {
  if (barrage.firer === 'ship') return table.ships[code] ?? code;
  if (code !== '[1/2]') return code;
  const blunted = barrage.firer === 'air' || !barrage.spotter || barrage.hedgehog >= table.bracketHedgehog;
  return blunted ? 'DG' : '1/2';
}

export function* fireBarrage(table: BarrageTable, barrage: Barrage): Rolling<BarrageResult> {
  const { finalColumn } = aimBarrage(table, barrage).value;
  const { code, cell } = readCell(table, yield { name: 'barrage', count: 2 }, finalColumn);
  const effect = countsAs(table, barrage, code);
  let stepsLost = Number(effect) || 0;
  if (effect === '1/2' && (yield { name: 'step loss', count: 1 }) >= table.halfLossAtLeast) stepsLost = 1;
  const unconfirmed = barrage.firer === 'ship' && table.shipsUnconfirmed.includes(code);
  return {
    code,
    countsAs: effect,
    dg: effect !== '-',
    stepsLost,
    cell,
    doubts: unconfirmed ? ['ship-result'] : [],
  };
}
