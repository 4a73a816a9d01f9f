import { InputError } from '../../kernel/errors.ts';
import type { Cell } from '../../kernel/explain.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { plainDigits } from '../../kernel/text.ts';
import { readCell, type RollTable } from './roll-table.ts';

export interface AttritionTable extends RollTable {
  readonly largeStack: { readonly steps: number; readonly modifier: number };
}

/** The Out of Supply units of one hex. */
export interface StarvingStack {
  /** The best printed action rating: DG does not lower it here. */
  readonly ar: number;
  readonly steps: number;
  /** It may have more steps: a large stack's roll does not depend on how many. */
  readonly orMore?: boolean;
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

export function* rollAttrition(
  table: AttritionTable,
  stack: StarvingStack,
  name = 'attrition',
): Rolling<AttritionResult> {
  const column = table.columns.indexOf(String(stack.ar));
  if (column < 0) throw new InputError('bad-ar', `The Attrition Table has no column for AR ${stack.ar}.`);
  const modifiedRoll = (yield { name, count: 2 }) + attritionModifier(table, stack);
  const { code, cell } = readCell(table, modifiedRoll, column);
  const stepsLost = code === 'All' ? stack.steps : Math.min(stack.steps, Number(code));
  return { modifiedRoll, code, stepsLost, cell };
}

const MAX_STACKS = 30;

/** Reads stacks as action rating and steps: `2/3 4/1 0/5+`. */
export function parseStacks(table: AttritionTable, text: string): StarvingStack[] {
  const words = plainDigits(text)
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (words.length > MAX_STACKS)
    throw new InputError('bad-stack', `Roll for ${MAX_STACKS} stacks at most at a time.`);
  return words.map((word) => {
    const [, ar = '', steps = '', more] = /^(\d)[/-]([1-9]\d?)(\+)?$/.exec(word) ?? [];
    if (!table.columns.includes(ar) || (more && Number(steps) < table.largeStack.steps)) {
      throw new InputError(
        'bad-stack',
        `"${word}" is not a stack: give its best AR and its steps, like 2/3.`,
      );
    }
    return { ar: Number(ar), steps: Number(steps), orMore: Boolean(more) };
  });
}

export const stackText = ({ ar, steps, orMore }: StarvingStack): string =>
  `${ar}/${steps}${orMore ? '+' : ''}`;
