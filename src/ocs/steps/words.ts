// A step's outcome in words, once, for the sheet, the log, the reports and the terminal.
import { inBand, nearestBand } from '../../kernel/bands.ts';
import { sum, unique } from '../../kernel/lists.ts';
import { capitalised } from '../../kernel/text.ts';
import { optionReadings, type Game } from '../game.ts';
import { countedSets, coverageOf, setName, type Geography } from '../maps.ts';
import type { Situation, Term } from '../situation.ts';
import { modifiersText, sumText } from '../terms.ts';
import { keptPoints, type Allocated, type Points } from './allocation.ts';
import { countGiven, pointsOf, type Outcome } from './outcome.ts';
import { shiftsInForce } from './status.ts';
import { sideOf, type Step } from './step.ts';

/** `Axis supply`, `American repls`. Without `withSide`, where it is plain whose it is: `Supply`. */
export function stepTitle(game: Game, step: Step, withSide = true): string {
  const whose = step.for?.name ?? (withSide ? sideOf(game, step)?.name : undefined);
  return whose === undefined ? capitalised(step.name) : `${whose} ${step.name}`;
}

export const awardName = ({ awards }: Step, id: string): string =>
  awards.find((award) => award.id === id)?.name ?? id;

/** `2 Pax`, `lose 1 Truck`, `Alarm`: one for each award that is not zero. */
export function pointTexts({ awards }: Step, points: Points): string[] {
  return awards.flatMap(({ id, name, flag }) => {
    const count = points[id] ?? 0;
    if (count === 0) return [];
    return count < 0 ? `lose ${-count} ${name}` : flag && count === 1 ? name : `${count} ${name}`;
  });
}

export const pointsText = (step: Step, points: Points): string =>
  pointTexts(step, points).join(', ') || 'no repls';

/** `12 SP`, `2 Pax, 1 Eq`, `Supply Train`. */
export function resultText(step: Step, { sp, text, points, allocation }: Outcome): string {
  if (sp !== undefined) return `${sp} SP`;
  return text ?? (step.kind === 'repls' ? pointsText(step, keptPoints(points, allocation)) : 'nothing');
}

/** `Status 7 = 3 EatG + 2 CB + 2 Schwerpunkt`. */
export function statusText(game: Game, step: Step, status: number, terms: readonly Term[]): string {
  if (terms[0]?.rule === 'standing') return `Status ${status}, set by the scenario`;
  if (terms.length === 1 && game.mapSets.length === 1 && terms[0]?.rule === 'set') return `Status ${status}`;
  return `Status ${status}${terms.length === 0 ? ':' : ' ='} ${sumText(game, sideOf(game, step), terms)}`;
}

/** How the table was entered and how supply is split: all the working but the allocation. */
export function workingTexts(game: Game, step: Step, outcome: Outcome): string[] {
  const { status, terms, modifiers, modifiedRoll, points, sp } = outcome;
  const modified = `Modified roll ${modifiedRoll ?? ''} (${modifiersText(game, sideOf(game, step), modifiers)})`;
  return [
    ...(sp !== undefined && Object.keys(points).length > 0 ? [pointTexts(step, points).join(', ')] : []),
    ...(status === null ? [] : [statusText(game, step, status, terms)]),
    ...(modifiers.length > 0 ? [modified] : []),
  ];
}

/** `to EatG`, `lost to GBII`. */
export function fateText(game: Geography, { kind, to, kept }: Allocated, points: Points): string {
  const set = setName(game, to);
  if ((points[kind] ?? 0) < 0) return kept ? `loss on ${set}` : `loss falls on ${set}, off your maps`;
  return kept ? `to ${set}` : `lost to ${set}`;
}

/** `Pax (4) to EatG`, with any dice that were rolled again. */
export function allocatedText(game: Geography, step: Step, point: Allocated, points: Points): string {
  const dice = [...(point.rerolled ?? []), point.die].join(' then ');
  return `${awardName(step, point.kind)} (${dice}) ${fateText(game, point, points)}`;
}

export function sparedText(game: Geography, { allocation }: Step, spared: number): string {
  return `The row's loss of ${spared} is ignored with ${setName(game, allocation?.noLossesWhenAlone ?? '')} alone.`;
}

/** How what reached the table may be used. */
export function useTexts(step: Step, outcome: Outcome): { name: string; text: string }[] {
  return step.awards.flatMap((award) => {
    const { name, use, loss } = award;
    const count = countGiven(step, outcome, award);
    const said = count < 0 ? loss : use;
    return count !== 0 && said !== undefined ? [{ name, text: said }] : [];
  });
}

/** What the cell would give under the other reading of a damaged row, where that differs. */
function otherReading(
  step: Step,
  { turn }: Situation,
  outcome: Outcome,
): { sp: number; option: Situation['options'][number] } | undefined {
  if (outcome.modifiedRoll === null || outcome.sp === undefined) return undefined;
  const { cells, other } = nearestBand(step.rows, outcome.modifiedRoll);
  if (!other) return undefined;
  const both = [cells, other.cells].map((row) =>
    sum(Object.values(pointsOf(step, turn, outcome.status, row))),
  );
  const sp = both.find((one) => one !== outcome.sp);
  return sp !== undefined && both.includes(outcome.sp) ? { sp, option: other.option } : undefined;
}

/** What the player should know before trusting a result, or one still to be rolled. */
export function cautionTexts(game: Game, step: Step, situation: Situation, outcome: Outcome): string[] {
  const { terms, modifiedRoll } = outcome;
  const uncounted =
    step.status && countedSets(game, situation.maps).length === 0 && terms[0]?.rule !== 'standing';
  const other = otherReading(step, situation, outcome);
  const offTable = modifiedRoll !== null && !step.rows.some((row) => inBand(row, modifiedRoll));
  return [
    ...(uncounted
      ? ['No map set is full or short-sheeted, so your scenario should give its own supply.']
      : []),
    ...(other
      ? [
          `Our copy of this row is damaged. Under its other reading this cell gives ${other.sp} SP; check your booklet.`,
        ]
      : []),
    ...(offTable
      ? [
          `Our copy has no row for ${modifiedRoll}, so row ${nearestBand(step.rows, modifiedRoll).label} is read; check your chart.`,
        ]
      : []),
    ...step.notes
      .filter(({ when }) => when !== undefined && situation.facts.includes(when))
      .map(({ text }) => text),
  ];
}

/** The numbers of the readings that a result leans on. */
export function readingsOf(game: Game, step: Step, situation: Situation, outcome: Outcome): number[] {
  const { maps, focus = '', status } = situation;
  const { points, allocation } = outcome;
  const kept = keptPoints(points, allocation);
  const summed = step.status && status === undefined ? step.status : undefined;
  const other = otherReading(step, situation, outcome);
  const lost = allocation.some((point) => !point.kept && (points[point.kind] ?? 0) > 0);
  const shifts = shiftsInForce(game, step, [...step.modifiers, ...(summed?.shifts ?? [])], situation);
  return unique([
    ...(countedSets(game, maps).length === 0 && (summed ?? step.allocation) ? step.uncountedReadings : []),
    ...(summed && coverageOf(maps, focus) === 'partial' ? optionReadings(game, 'partial-focus') : []),
    ...shifts.flatMap(({ readings }) => readings),
    ...(other ? optionReadings(game, other.option) : []),
    ...(lost ? optionReadings(game, 'reroll-lost-repls') : []),
    ...step.awards.flatMap(({ id, readings }) => ((kept[id] ?? 0) > 0 ? readings : [])),
  ]);
}
