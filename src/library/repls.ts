import { game } from '../data/game.table.ts';
import { rollText, typedFaces } from '../kernel/dice.ts';
import { plural } from '../kernel/text.ts';
import { OPTION_WORDS } from '../ocs/option-words.ts';
import { allocate, keptPoints } from '../ocs/repls/allocation.ts';
import { replCell, replPoints, replRollCount } from '../ocs/repls/repls.ts';
import { allocatedText, factNotes, pointsText, sparedText, useTexts } from '../ocs/repls/words.ts';
import type { Side } from '../ocs/side.ts';
import type { Situation } from '../ocs/situation.ts';
import { modifiersText } from '../ocs/terms.ts';
import type { ReplsInput } from './inputs.ts';
import { checkFields, readDice, roller } from './read-input.ts';
import type { ReplsResult } from './results.ts';
import { explain, readSituation, SITUATION_FIELDS } from './situation.ts';

function noRoll(side: Side, situation: Situation): ReplsResult {
  return {
    roll: null,
    modifiedRoll: null,
    points: Object.fromEntries(side.repls.columns.map(({ id }) => [id, 0])),
    allocation: [],
    ...explain(side, situation, 'repls', {
      summary: 'no roll',
      working: [],
      cautions: ['No map set is full or short-sheeted, so your scenario should give its own repls.'],
      readings: [11],
    }),
  };
}

/** The player cannot know how many dice a roll takes before looking it up, so a wrong number is no refusal. */
function diceCautions(given: number, used: number): string[] {
  if (given === 0 || given === used) return [];
  const takes = `This roll takes ${plural(used, 'allocation die', 'allocation dice')} and you gave ${given}`;
  return [`${takes}, so the rest were ${given < used ? 'rolled for you' : 'not used'}.`];
}

/** One roll on the repl table, and where its points go when not every map set is in play. */
export function repls(input: ReplsInput): ReplsResult {
  checkFields(input, [...SITUATION_FIELDS, 'roll', 'allocation', 'seed']);
  const { side, situation } = readSituation(input);
  const throwFor = roller(input.seed);
  const key = [situation.turn, side.id, 'repls'];
  const roll = readDice(input.roll, 2) ?? throwFor(key, 2);
  const given = typedFaces(input.allocation ?? []).faces;
  const rolls = replRollCount(game, side, situation);
  if (rolls === 0) return noRoll(side, situation);
  const { modifiers, modifiedRoll, points, spared } = replPoints(game, side, situation, roll.total);
  const dieAt = (i: number): number => given[i] ?? throwFor([...key, i], 1).total;
  const { allocation, used } = allocate(game, side, situation, points, dieAt);
  const kept = keptPoints(points, allocation);
  const lost = allocation.some((point) => !point.kept && (points[point.kind] ?? 0) > 0);
  const row = `Row ${replCell(side, modifiedRoll).row}: ${pointsText(side, points)}.`;
  return {
    roll: roll.total,
    modifiedRoll,
    points,
    allocation,
    ...explain(side, situation, 'repls', {
      summary: pointsText(side, kept),
      working: [
        `Roll ${rollText(roll)}; ${modifiersText(game, side, modifiers)}: ${modifiedRoll}. ${row}`,
        ...(spared === 0 ? [] : [sparedText(game, side, spared)]),
        ...allocation.map((point) => `${allocatedText(game, side, point, points)}.`),
        ...useTexts(side, kept).map(({ name, text }) => `${name}: ${text}`),
      ],
      cautions: [
        ...diceCautions(given.length, used),
        ...(lost
          ? ['A point sent to a set not in play is read as lost. The option reroll-lost-repls rolls again.']
          : []),
        ...(rolls > 1 ? [`The ${side.name} side rolls twice this turn; this is one of the two rolls.`] : []),
        ...factNotes(side, situation.facts),
      ],
      readings: [
        ...(lost ? [OPTION_WORDS['reroll-lost-repls'].reading] : []),
        ...side.repls.columns.flatMap(({ id, readings }) => ((kept[id] ?? 0) > 0 ? readings : [])),
      ],
    }),
  };
}
