// How the look-up of a step explains itself.
import { stepCorrections } from '../ocs/corrections/marks.ts';
import { rollText, type Roll } from '../kernel/dice.ts';
import { listText, plural } from '../kernel/text.ts';
import { isCounted } from '../ocs/maps.ts';
import { cellRead, type Outcome } from '../ocs/steps/outcome.ts';
import { rollCount, stepsOfKind, type Step } from '../ocs/steps/step.ts';
import * as words from '../ocs/steps/words.ts';
import { modifiersText } from '../ocs/terms.ts';
import type { Explanation } from './results.ts';
import type { SideSituation } from './situation.ts';

type Words = Omit<Explanation, 'date'>;

export const noRollWords = (step: Step): Words => ({
  summary: 'no roll',
  working: [],
  cautions: [`No map set is full or short-sheeted, so your scenario should give its own ${step.name}.`],
  readings: step.uncountedReadings,
});

function statusLines(
  { game, side, situation }: SideSituation,
  step: Step,
  { status, terms }: Outcome,
): string[] {
  if (status === null) return [];
  const noBonus =
    step.status?.focusBonus !== undefined &&
    !isCounted(situation.maps, situation.focus ?? '') &&
    !terms.some(({ rule }) => rule === 'focus' || rule === 'standing');
  return [
    `${words.statusText(game, step, status, terms)}.`,
    ...(noBonus && side.focus
      ? [`The ${side.focus.name} gives no bonus, as its set is not full or short-sheeted.`]
      : []),
  ];
}

/** `Roll 9, typed: row 9-10, column 7.`, or with modifiers `Roll 7 (3+4); -1 for 1941: 6. Row 6: 1 Pax.` */
function rollLine(
  { game, side, situation }: SideSituation,
  step: Step,
  outcome: Outcome,
  roll: Roll | null,
): string {
  const { modifiers, modifiedRoll, points } = outcome;
  const { row = '', column } = cellRead(step, situation.turn, outcome);
  const given =
    Object.keys(points).length > 0
      ? `: ${words.pointTexts(step, points).join(', ') || `no ${step.name}`}`
      : '';
  const cell = `${row}${column === undefined ? '' : `, column ${column}`}${given}.`;
  if (!roll) return 'It needs no roll.';
  if (modifiers.length === 0) return `Roll ${rollText(roll)}: row ${cell}`;
  return `Roll ${rollText(roll)}; ${modifiersText(game, side, modifiers)}: ${modifiedRoll ?? ''}. Row ${cell}`;
}

interface AllocationDice {
  readonly given: number;
  readonly used: number;
}

/** The player cannot know how many dice a roll takes before looking it up, so a wrong number is no refusal. */
function diceCautions({ given, used }: AllocationDice): string[] {
  if (given === 0 || given === used) return [];
  const takes = `This roll takes ${plural(used, 'allocation die', 'allocation dice')} and you gave ${given}`;
  return [`${takes}, so the rest were ${given < used ? 'rolled for you' : 'not used'}.`];
}

function countCautions({ game, side, situation }: SideSituation, step: Step): string[] {
  const rolls = rollCount(game, step, situation);
  const others = stepsOfKind(side, step.kind).flatMap((other) =>
    other !== step && other.for ? other.for.name : [],
  );
  return [
    ...(rolls === 0 ? ['The game does not call for this roll on this turn of this scenario.'] : []),
    ...(rolls > 1 ? [`The ${side.name} side rolls twice this turn; this is one of the two rolls.`] : []),
    ...(others.length > 0 ? [`The ${side.name} side also rolls for ${listText(others)} ${step.name}.`] : []),
  ];
}

export function stepWords(
  asked: SideSituation,
  step: Step,
  outcome: Outcome,
  roll: Roll | null,
  dice: AllocationDice,
): Words {
  const { game, situation } = asked;
  const { points, allocation, spared } = outcome;
  const lost = allocation.some(({ kept, kind }) => !kept && (points[kind] ?? 0) > 0);
  const again = game.options.some(({ id }) => id === 'reroll-lost-repls')
    ? ' The option reroll-lost-repls rolls again.'
    : '';
  return {
    summary: words.resultText(step, outcome),
    working: [
      ...statusLines(asked, step, outcome),
      rollLine(asked, step, outcome, roll),
      ...(spared === 0 ? [] : [words.sparedText(game, step, spared)]),
      ...allocation.map((point) => `${words.allocatedText(game, step, point, points)}.`),
      ...words.useTexts(step, outcome).map(({ name, text }) => `${name}: ${text}`),
    ],
    cautions: [
      ...diceCautions(dice),
      ...(lost ? [`A point sent to a set not in play is read as lost.${again}`] : []),
      ...countCautions(asked, step),
      ...stepCorrections(game, step, situation.turn, outcome),
      ...words.cautionTexts(game, step, situation, outcome),
    ],
    readings: words.readingsOf(game, step, situation, outcome),
  };
}
