// What to light in a side's tables on a turn, and the line that says why.
import { resultsOf } from '../../../campaign/steps/slots.ts';
import { signed } from '../../../kernel/text.ts';
import { monthText } from '../../../ocs/calendar.ts';
import { capsFor, type CapsTable } from '../../../ocs/caps/caps.ts';
import { railText, seaText } from '../../../ocs/caps/words.ts';
import { setName } from '../../../ocs/maps.ts';
import { periodLabel } from '../../../ocs/periods.ts';
import { historicalFocus, type Side } from '../../../ocs/side.ts';
import { diceText, whenText } from '../../../ocs/steps/grids.ts';
import { cellRead, unrolled, type Outcome } from '../../../ocs/steps/outcome.ts';
import { totalOfTerms } from '../../../ocs/situation.ts';
import { rollModifiers } from '../../../ocs/steps/status.ts';
import {
  lacksMaps,
  needsWeather,
  rollCount,
  sideOf,
  type StatusRule,
  type Step,
} from '../../../ocs/steps/step.ts';
import { cautionTexts, resultText, statusText } from '../../../ocs/steps/words.ts';
import type { Light } from '../../game/printed-table.ts';
import type { Day } from './day.ts';

function madeText(step: Step, outcome: Outcome): string {
  const { modifiedRoll, modifiers } = outcome;
  const roll = `A ${modifiers.length > 0 ? 'modified ' : ''}roll of ${modifiedRoll ?? ''} gave`;
  return `${modifiedRoll === null ? 'The result is' : roll} ${resultText(step, outcome).replace(/\.$/, '')}.`;
}

/** How the step will be rolled, or why it is not. */
function comingText(step: Step, { game, situation: situationOf }: Day): string {
  const situation = situationOf(sideOf(game, step));
  const count = rollCount(game, step, situation);
  const when = whenText(game, step);
  if (lacksMaps(game, step, situation)) return 'No map set is full or short-sheeted, so there is no roll.';
  if (count === 0) return 'This turn has no such roll.';
  if (needsWeather(step) && !situation.weather) return 'The weather is not rolled, and may shift it.';
  if (!step.dice) return '';
  const modifier = totalOfTerms(rollModifiers(game, step, situation));
  const shifted = modifier === 0 ? '' : ` ${signed(modifier)}`;
  return `The roll is ${diceText(step.dice)}${shifted}${count > 1 ? ', made twice' : ''}${when && `, ${when}`}.`;
}

export function stepLight(step: Step, day: Day): Light {
  const { game, record, turn } = day;
  const situation = day.situation(sideOf(game, step));
  const made = record ? resultsOf(record, step) : [];
  const outcome = made[0] ?? unrolled(game, step, situation);
  const { status, terms } = outcome;
  return {
    ...cellRead(step, turn, outcome),
    why: [
      ...(status === null ? [] : [`${statusText(game, step, status, terms)}.`]),
      ...(made.length > 0 ? made.map((one) => madeText(step, one)) : [comingText(step, day)]),
      ...cautionTexts(game, step, situation, outcome),
    ].join(' '),
  };
}

export function statusLight(step: Step, rule: StatusRule, { game, turn, situation }: Day): Light {
  const { terms } = unrolled(game, step, situation(sideOf(game, step)));
  return { column: periodLabel(rule, turn), why: `${statusText(game, step, totalOfTerms(terms), terms)}.` };
}

export function capsLight(side: Side, table: CapsTable, { game, turn, situation }: Day): Light {
  const caps = capsFor(game, side, situation(side));
  const sea = caps.shipping === null ? '' : ` Shipping: ${seaText(caps)}.`;
  return { column: periodLabel(table, turn), why: `Rail: ${railText(game, side, caps)}.${sea}` };
}

export function monthLight(side: Side, { game, turn, situation }: Day): Light {
  const { focus } = situation(side);
  const whose = focus === historicalFocus(side, turn) ? 'The' : 'Unlike history, your';
  const why = side.focus && focus ? `${whose} ${side.focus.name} is on ${setName(game, focus)}.` : '';
  return { row: monthText(turn), why };
}
