import { game } from '../data/game.table.ts';
import { rollText } from '../kernel/dice.ts';
import { isCounted } from '../ocs/maps.ts';
import { supplyPoints, supplyStatus } from '../ocs/supply/supply.ts';
import { statusText, supplyCautions } from '../ocs/supply/words.ts';
import type { SupplyInput } from './inputs.ts';
import { checkFields, readDice, roller } from './read-input.ts';
import type { SupplyResult } from './results.ts';
import { explain, readSituation, SITUATION_FIELDS } from './situation.ts';

/** The supply status, and the SPs that two dice give at it. */
export function supply(input: SupplyInput): SupplyResult {
  checkFields(input, [...SITUATION_FIELDS, 'roll', 'seed']);
  const { side, situation } = readSituation(input);
  const roll = readDice(input.roll, 2) ?? roller(input.seed)([situation.turn, side.id, 'supply'], 2);
  const { value: status, steps, readings } = supplyStatus(game, side, situation);
  const { sp, cell, other } = supplyPoints(side, situation.options, status, roll.total);
  const noBonus =
    !isCounted(situation.maps, situation.focus) &&
    !steps.some(({ rule }) => rule === 'focus' || rule === 'standing');
  return {
    status,
    roll: roll.total,
    sp,
    ...explain(side, situation, 'supply', {
      summary: `${sp} SP`,
      working: [
        `${statusText(game, side, status, steps)}.`,
        ...(noBonus
          ? [`The ${side.focusName} gives no bonus, as its set is not full or short-sheeted.`]
          : []),
        `Roll ${rollText(roll)}: row ${cell.row}, column ${cell.column ?? ''}.`,
      ],
      cautions: supplyCautions(steps, other),
      readings: [...readings, ...(other ? [other.reading] : [])],
    }),
  };
}
