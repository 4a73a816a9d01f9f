import { findBand, type Band } from '../../kernel/bands.ts';
import { typedTotal } from '../../kernel/dice.ts';
import { found } from '../../kernel/errors.ts';
import type { Cell, Explained } from '../../kernel/explain.ts';
import { sum, unique } from '../../kernel/lists.ts';
import type { Provenance } from '../../kernel/table.ts';
import { countedSets, coverageOf, isCounted, type Geography } from '../maps.ts';
import { periodFigure, type PeriodTable } from '../periods.ts';
import { factTerms, type Fact, type FactModifier, type Situation, type Term } from '../situation.ts';

export interface SupplyRow extends Band {
  readonly cells: readonly number[];
  /** The row under the other reading, where our copy is damaged. */
  readonly other?: { readonly reading: number; readonly cells: readonly number[] };
}

export interface SupplyTable extends Provenance {
  readonly title: string;
  readonly columns: readonly Band[];
  readonly rows: readonly SupplyRow[];
  readonly status: PeriodTable;
  readonly focusBonus: number;
  readonly modifiers: readonly FactModifier[];
}

interface SupplySide {
  readonly id: string;
  readonly facts: readonly Fact[];
  readonly supply: SupplyTable;
}

export interface Status extends Explained<number> {
  readonly steps: readonly Term[];
}

/** The supply status, which is not clamped to the table. */
export function supplyStatus(game: Geography, side: SupplySide, situation: Situation): Status {
  const { turn, maps, focus, options, status } = situation;
  if (status !== undefined)
    return { value: status, steps: [{ rule: 'standing', value: status }], readings: [] };
  const sets = countedSets(game, maps);
  const focusPartial = coverageOf(maps, focus) === 'partial';
  const focusCounts = isCounted(maps, focus) || (focusPartial && options.includes('partial-focus'));
  const facts = factTerms(side.facts, situation, side.supply.modifiers);
  const steps: Term[] = [
    ...sets.map(({ id }) => ({
      rule: 'set',
      subject: id,
      value: periodFigure(side.supply.status, id, turn),
    })),
    ...(focusCounts ? [{ rule: 'focus', subject: focus, value: side.supply.focusBonus }] : []),
    ...facts.terms,
  ];
  const readings = unique([
    ...(sets.length === 0 ? [23] : []),
    ...(focusPartial ? [25] : []),
    ...facts.readings,
  ]);
  return { value: sum(steps.map(({ value }) => value)), steps, readings };
}

export function rowCells(row: SupplyRow, options: Situation['options']): readonly number[] {
  return row.other && options.includes('other-supply-row') ? row.other.cells : row.cells;
}

export interface Supply {
  readonly sp: number;
  readonly cell: Cell;
  /** What the cell would be under the other reading, where that differs. */
  readonly other?: { readonly reading: number; readonly sp: number };
}

/** The SPs for a status and the total of two dice. */
export function supplyPoints(
  side: SupplySide,
  options: Situation['options'],
  status: number,
  total: number,
): Supply {
  typedTotal(total, 2);
  const { rows, columns } = side.supply;
  const row = findBand(rows, total);
  const column = findBand(columns, status);
  const read = (cells: readonly number[]): number => found(cells[columns.indexOf(column)], 'supply cell');
  const sp = read(rowCells(row, options));
  const cell = { table: `${side.id}-supply`, row: row.label, column: column.label };
  const otherSp = [row.cells, row.other?.cells ?? row.cells].map(read).find((value) => value !== sp);
  return row.other && otherSp !== undefined
    ? { sp, cell, other: { reading: row.other.reading, sp: otherSp } }
    : { sp, cell };
}
