import { InputError } from '../../kernel/errors.ts';
import type { Cell } from '../../kernel/explain.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { readCell, type RollTable } from './roll-table.ts';

export interface AttritionTable extends RollTable {
  readonly largeStack: { readonly steps: number; readonly modifier: number };
}

/** The Out of Supply units of one hex. */
export interface StarvingStack {
  /** The best printed action rating: DG does not lower it here. */
  readonly ar: number;
  readonly steps: number;
}

interface AttritionResult {
  readonly modifiedRoll: number;
  /** As printed: a number of steps, or `All`. */
  readonly code: string;
  /** Never more than the stack has. */
  readonly stepsLost: number;
  readonly cell: Cell;
}

export const attritionModifier = ({ largeStack }: AttritionTable, stack: StarvingStack): number =>
  stack.steps >= largeStack.steps ? largeStack.modifier : 0;

export function* rollAttrition(table: AttritionTable, stack: StarvingStack): Rolling<AttritionResult> {
  const column = table.columns.indexOf(String(stack.ar));
  if (column < 0) throw new InputError('bad-ar', `The Attrition Table has no column for AR ${stack.ar}.`);
  const modifiedRoll = (yield { name: 'attrition', count: 2 }) + attritionModifier(table, stack);
  const { code, cell } = readCell(table, modifiedRoll, column);
  const stepsLost = code === 'All' ? stack.steps : Math.min(stack.steps, Number(code));
  return { modifiedRoll, code, stepsLost, cell };
}
