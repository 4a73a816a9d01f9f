import { mapOutcomes, mean } from '../../kernel/distribution.ts';
import type { Grid } from '../../kernel/explain.ts';
import { everyOutcome } from '../../kernel/procedure.ts';
import { plural, signed } from '../../kernel/text.ts';
import { attritionModifier, rollAttrition, type AttritionTable, type StarvingStack } from './attrition.ts';
import { gridOf } from './roll-table.ts';
import { chancesBy, chanceWhere, type Chart, type Sheet } from './sheet.ts';

export const attritionGrid = (table: AttritionTable): Grid => ({ ...gridOf(table), corner: 'Roll / AR' });

function attritionSheet(table: AttritionTable, stack: StarvingStack): Sheet {
  const modifier = signed(attritionModifier(table, stack));
  const losses = mapOutcomes(
    everyOutcome(() => rollAttrition(table, stack)),
    ({ stepsLost }) => stepsLost,
  );
  const lossText = (steps: number): string =>
    steps === 0 ? 'No loss' : steps === stack.steps ? 'Every step lost' : `${plural(steps, 'step')} lost`;
  return {
    title: table.title,
    situation: `${plural(stack.steps, 'step')} Out of Supply, best AR ${stack.ar}`,
    headline: `AR ${stack.ar}`,
    details: [`Roll ${modifier}`, `${mean(losses).toFixed(1)} steps lost on average.`],
    key: [
      chanceWhere(losses, 'No loss', (steps) => steps === 0),
      chanceWhere(losses, 'A step or more', (steps) => steps > 0),
      chanceWhere(losses, 'Every step', (steps) => steps === stack.steps),
    ],
    lists: [{ title: 'Each result', chances: chancesBy(losses, lossText) }],
    working: [{ label: `${plural(stack.steps, 'step')} Out of Supply`, value: modifier }],
    doubts: [],
    tables: [{ id: table.id, grid: attritionGrid(table), column: String(stack.ar) }],
    *procedure() {
      const { modifiedRoll, code, stepsLost, cell } = yield* rollAttrition(table, stack);
      return {
        headline: lossText(stepsLost),
        sentences: stepsLost > 0 && stepsLost < stack.steps ? ['The owner picks the losses.'] : [],
        working: [{ label: `Roll ${modifier} = ${modifiedRoll}`, value: code }],
        cells: [cell],
      };
    },
  };
}

export function attritionChart(table: AttritionTable): Chart {
  const ratings = table.columns.map((ar) => ({ id: ar, name: ar }));
  return {
    id: table.id,
    name: table.title,
    rule: '12.8',
    use: 'A stack that is Out of Supply rolls in each of its own Supply Phases. Count only its Out of Supply units.',
    fields: [
      {
        kind: 'choice',
        id: 'ar',
        name: 'Best action rating',
        options: ratings,
        hint: 'DG does not lower it here.',
      },
      { kind: 'number', id: 'steps', name: 'Steps Out of Supply', min: 1, max: 99, start: 3 },
    ],
    sheet: (answers) => attritionSheet(table, { ar: answers.number('ar'), steps: answers.number('steps') }),
  };
}
