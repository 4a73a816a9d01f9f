// The one rule that rolls a step: for a campaign, a look-up, `verify` and an exact forecast alike.
import { nearestBand } from '../../kernel/bands.ts';
import { InputError } from '../../kernel/errors.ts';
import type { Cell } from '../../kernel/explain.ts';
import { sum } from '../../kernel/lists.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import type { Turn } from '../calendar.ts';
import type { Game } from '../game.ts';
import { periodOf } from '../periods.ts';
import { isWithin } from '../reminders.ts';
import { totalOfTerms, type ReadingOption, type Situation, type Term } from '../situation.ts';
import { allocate, isAlone, keptPoints, type Allocated, type Points } from './allocation.ts';
import { rollModifiers, statusTerms } from './status.ts';
import { isByHand, needsWeather, type Award, type Row, type Step } from './step.ts';

/** What came of a step. A campaign stores it as it is. */
export interface Outcome {
  /** Not clamped to the table, and nor is `modifiedRoll`. `null` where the step has none. */
  readonly status: number | null;
  readonly terms: readonly Term[];
  readonly modifiers: readonly Term[];
  readonly modifiedRoll: number | null;
  /** Repls before allocation; or supply, where it has several destinations. */
  readonly points: Points;
  /** Losses on the row that these maps are spared. */
  readonly spared: number;
  readonly allocation: readonly Allocated[];
  /** Of supply: the sum over its destinations. */
  readonly sp?: number;
  /** Of an extra roll: its result. */
  readonly text?: string;
  /** The step is never rolled again. */
  readonly final?: boolean;
}

/** A count, `Y` for yes or a dash for none, and then any footnote signs. */
export const COUNT_CELL = /^(-?\d{1,3}(?:\.(?:25|5|75))?|Y|-)([*+†‡]*)$/;

export function rowCells(row: Row, options: readonly ReadingOption[]): readonly string[] {
  return row.other && options.includes(row.other.option) ? row.other.cells : row.cells;
}

/** The one column that is read, where the status or the date picks it. */
export function columnRead(step: Step, turn: Turn, status: number | null): number | undefined {
  const { status: rule, from } = step;
  if (rule && status !== null) return rule.bands.indexOf(nearestBand(rule.bands, status));
  return from && periodOf({ from }, turn);
}

/** The place in the table that was read, or as much of it as is known before the roll. */
export function cellRead(
  step: Step,
  turn: Turn,
  { status, modifiedRoll }: Pick<Outcome, 'status' | 'modifiedRoll'>,
): Partial<Cell> {
  const column = step.columns[columnRead(step, turn, status) ?? -1];
  const row =
    modifiedRoll === null || isByHand(step) ? undefined : nearestBand(step.rows, modifiedRoll).label;
  return { table: step.table, row, column };
}

/** What the cells of one row give on this turn, by award. */
export function pointsOf(step: Step, turn: Turn, status: number | null, row: readonly string[]): Points {
  const column = columnRead(step, turn, status);
  const cells = column === undefined ? row : row.slice(column, column + 1);
  const points: Record<string, number> = {};
  const add = (id: string, count: number): void => void (points[id] = (points[id] ?? 0) + count);
  cells.forEach((cell, i) => {
    const [, count = '', signs = ''] = COUNT_CELL.exec(cell) ?? [];
    const marks = Array.from(signs).flatMap((sign) => step.marks[sign] ?? []);
    const inForce = marks.filter((mark) => isWithin(mark, turn));
    const printed = count === 'Y' ? 1 : Number(count) || 0;
    add(step.awards[i]?.id ?? '', printed + sum(inForce.map(({ value = 0 }) => value)));
    for (const { gives } of inForce) if (gives !== undefined) add(gives, 1);
  });
  return points;
}

/** The outcome of a step that was not rolled, but for what it gives. */
export function unrolled(game: Game, step: Step, situation: Situation): Outcome {
  const terms = statusTerms(game, step, situation);
  const status = step.status ? totalOfTerms(terms) : null;
  return { status, terms, modifiers: [], modifiedRoll: null, points: {}, spared: 0, allocation: [] };
}

/** The fields of an outcome that hold these counts. */
export function awarded(step: Step, points: Points): Pick<Outcome, 'points' | 'sp'> {
  if (step.kind !== 'supply') return { points };
  return { sp: sum(Object.values(points)), points: step.awards.length > 1 ? points : {} };
}

/** How many of an award reach the table. An extra roll gives one if its result names it. */
export function countGiven(
  step: Step,
  { points, allocation, sp, text }: Outcome,
  { id, name }: Award,
): number {
  if (text !== undefined) return Number(text.includes(name));
  return sp !== undefined && step.awards.length === 1 ? sp : (keptPoints(points, allocation)[id] ?? 0);
}

/** What a total of the step's dice gives, before any allocation. */
export function outcomeOf(game: Game, step: Step, situation: Situation, total: number): Outcome {
  if (isByHand(step))
    throw new InputError('no-table', `We have no table for ${step.title}: enter the result.`);
  if (needsWeather(step) && !situation.weather) {
    throw new InputError('needs-weather', `The weather shifts ${step.title}, so settle the weather first.`);
  }
  const modifiers = rollModifiers(game, step, situation);
  const modifiedRoll = total + totalOfTerms(modifiers);
  const row = nearestBand(step.rows, modifiedRoll);
  const base = {
    ...unrolled(game, step, situation),
    modifiers,
    modifiedRoll: step.dice ? modifiedRoll : null,
    ...(step.when.until.includes(row.label) && { final: true }),
  };
  const cells = rowCells(row, situation.options);
  if (step.kind === 'extra') {
    const text = cells[columnRead(step, situation.turn, base.status) ?? 0] ?? '';
    return { ...base, text };
  }
  const printed = pointsOf(step, situation.turn, base.status, cells);
  const points = isAlone(game, situation, step.allocation?.noLossesWhenAlone)
    ? Object.fromEntries(Object.entries(printed).map(([id, count]) => [id, Math.max(0, count)]))
    : printed;
  const spared = sum(Object.values(points)) - sum(Object.values(printed));
  return { ...base, ...awarded(step, points), spared };
}

/** Asks for the step's dice, under the step's id, and then for its allocation dice. */
export function* rollStep(game: Game, step: Step, situation: Situation): Rolling<Outcome> {
  const total = step.dice ? yield { name: step.id, ...step.dice } : 0;
  const outcome = outcomeOf(game, step, situation, total);
  return { ...outcome, allocation: yield* allocate(game, step, situation, outcome.points) };
}
