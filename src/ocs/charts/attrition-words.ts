import { mapOutcomes, type Distribution } from '../../kernel/distribution.ts';
import type { Grid } from '../../kernel/explain.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { everyOutcome } from '../../kernel/outcomes.ts';
import { plural, signed } from '../../kernel/text.ts';
import { attritionModifier, rollAttrition, type AttritionTable, type StarvingStack } from './attrition.ts';
import { gridOf } from './roll-table.ts';
import { chancesBy, chanceWhere, type Chance, type Sheet, type Verdict } from './sheet.ts';

export const attritionGrid = (table: AttritionTable): Grid => ({ ...gridOf(table), corner: 'Roll / AR' });

const stepsText = ({ steps, orMore }: StarvingStack): string =>
  orMore ? `${steps}+ steps` : plural(steps, 'step');

export const stackName = (stack: StarvingStack): string => `AR ${stack.ar}, ${stepsText(stack)}`;

const lossText = (stack: StarvingStack, steps: number): string =>
  steps === 0 ? 'No loss' : steps === stack.steps ? 'Every step lost' : `${plural(steps, 'step')} lost`;

const lossesOf = (table: AttritionTable, stack: StarvingStack): Distribution<number> =>
  mapOutcomes(
    everyOutcome(() => rollAttrition(table, stack)),
    ({ stepsLost }) => stepsLost,
  );

export const lossChance = (table: AttritionTable, stack: StarvingStack): Chance =>
  chanceWhere(lossesOf(table, stack), 'A step or more', (steps) => steps > 0);

function* stackVerdict(
  table: AttritionTable,
  stack: StarvingStack,
  name?: string,
): Rolling<Required<Omit<Verdict, 'reminders'>>> {
  const { modifiedRoll, code, stepsLost, cell } = yield* rollAttrition(table, stack, name);
  return {
    headline: lossText(stack, stepsLost),
    summary: `${stackName(stack)} · ${lossText(stack, stepsLost)}`,
    hurts: stepsLost > 0 ? ['attacker'] : [],
    sentences: stepsLost > 0 && stepsLost < stack.steps ? ['The owner picks the losses.'] : [],
    working: [{ label: `Roll ${signed(attritionModifier(table, stack))} = ${modifiedRoll}`, value: code }],
    cells: [cell],
  };
}

function stackSheet(table: AttritionTable, stack: StarvingStack): Sheet {
  const modifier = signed(attritionModifier(table, stack));
  const losses = lossesOf(table, stack);
  return {
    title: table.title,
    situation: `${stepsText(stack)} Out of Supply, best AR ${stack.ar}`,
    headline: `AR ${stack.ar}`,
    details: [`${stepsText(stack)}, roll ${modifier}`],
    key: [
      chanceWhere(losses, 'No loss', (steps) => steps === 0),
      lossChance(table, stack),
      chanceWhere(losses, 'Every step', (steps) => steps === stack.steps),
    ],
    lists: [{ title: 'Each result', chances: chancesBy(losses, (steps) => lossText(stack, steps)) }],
    working: [{ label: `${stepsText(stack)} Out of Supply`, value: modifier }],
    doubts: [],
    tables: [{ id: table.id, grid: attritionGrid(table), column: String(stack.ar) }],
    procedure: () => stackVerdict(table, stack),
  };
}

function* listVerdict(table: AttritionTable, stacks: readonly StarvingStack[]): Rolling<Verdict> {
  const verdicts = [];
  for (const [i, stack] of stacks.entries())
    verdicts.push(yield* stackVerdict(table, stack, `stack ${i + 1}`));
  const hit = verdicts.filter(({ hurts }) => hurts.length > 0).length;
  return {
    headline: `Losses in ${hit} of ${stacks.length} stacks`,
    hurts: hit > 0 ? ['attacker'] : [],
    sentences: verdicts.map(({ summary }, i) => `${i + 1}. ${summary}.`),
    working: verdicts.flatMap(({ working }) => working),
    cells: [],
  };
}

/** One roll for each stack; nothing while there is none. */
export function attritionSheet(table: AttritionTable, stacks: readonly StarvingStack[]): Sheet | undefined {
  if (stacks.length < 2) return stacks[0] && stackSheet(table, stacks[0]);
  return {
    title: table.title,
    situation: stacks.map(stackName).join('; '),
    headline: `${stacks.length} stacks`,
    details: ['Two dice for each, in this order.'],
    key: [],
    lists: [],
    working: [],
    doubts: [],
    tables: [{ id: table.id, grid: attritionGrid(table) }],
    procedure: () => listVerdict(table, stacks),
  };
}
