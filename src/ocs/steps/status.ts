// What shifts a step's roll, and its column.
import { yearOf } from '../calendar.ts';
import type { Game } from '../game.ts';
import { countedSets, coverageOf, isCounted } from '../maps.ts';
import { periodFigure } from '../periods.ts';
import { isWithin } from '../reminders.ts';
import { factHolds, totalOfTerms, type Situation, type Term } from '../situation.ts';
import { sideOf, type Shift, type StatusRule, type Step } from './step.ts';

/** A shift as a term of a sum, which goes by the most telling thing that it names. */
export function termOf({ value, fact, ground, flight, year, from = '' }: Shift): Term {
  if (fact !== undefined) return { rule: 'fact', subject: fact, value };
  if (ground !== undefined) return { rule: 'ground', subject: ground, value };
  if (flight !== undefined) return { rule: 'flight', subject: flight, value };
  if (year !== undefined) return { rule: 'year', subject: String(year), value };
  return { rule: 'date', ...(from && { subject: from }), value };
}

export function shiftsInForce(
  game: Game,
  step: Step,
  shifts: readonly Shift[],
  situation: Situation,
): Shift[] {
  const { turn, weather } = situation;
  const holds = (fact: string): boolean => factHolds(sideOf(game, step)?.facts ?? [], situation, fact);
  return shifts.filter(
    (shift) =>
      isWithin(shift, turn) &&
      (shift.fact === undefined || holds(shift.fact)) &&
      (shift.unless === undefined || !holds(shift.unless)) &&
      (shift.year === undefined || shift.year === yearOf(turn)) &&
      (shift.ground === undefined || shift.ground === weather?.ground) &&
      (shift.flight === undefined || shift.flight === weather?.flight),
  );
}

export const rollModifiers = (game: Game, step: Step, situation: Situation): Term[] =>
  shiftsInForce(game, step, step.modifiers, situation).map(termOf);

function baseTerms(game: Game, step: Step, rule: StatusRule, situation: Situation): Term[] {
  const { turn, maps, focus = '', options } = situation;
  const { instead, focusBonus } = rule;
  if (instead && factHolds(sideOf(game, step)?.facts ?? [], situation, instead.fact)) {
    return [{ rule: 'fact', subject: instead.fact, value: instead.value }];
  }
  const focusCounts =
    isCounted(maps, focus) || (coverageOf(maps, focus) === 'partial' && options.includes('partial-focus'));
  return [
    ...countedSets(game, maps).map(({ id }) => ({
      rule: 'set',
      subject: id,
      value: periodFigure(rule, id, turn) ?? 0,
    })),
    ...(focusCounts && focusBonus !== undefined
      ? [{ rule: 'focus', subject: focus, value: focusBonus }]
      : []),
  ];
}

/** The terms of the status, which is not clamped to the table; none for a step that has no status. */
export function statusTerms(game: Game, step: Step, situation: Situation): Term[] {
  const rule = step.status;
  if (!rule) return [];
  if (situation.status !== undefined) return [{ rule: 'standing', value: situation.status }];
  const base = baseTerms(game, step, rule, situation);
  const byEvents = rule.events ? situation.shifts?.[step.id] : undefined;
  const shifts = [
    ...shiftsInForce(game, step, rule.shifts, situation).map(termOf),
    ...(byEvents ? [{ rule: 'events', value: byEvents }] : []),
  ];
  if (!rule.negativeFirst) return [...base, ...shifts];
  const lowered = [...base, ...shifts.filter(({ value }) => value < 0)];
  const short = (rule.bands[0]?.min ?? -Infinity) - totalOfTerms(lowered);
  return [
    ...lowered,
    ...(short > 0 ? [{ rule: 'floor', value: short }] : []),
    ...shifts.filter(({ value }) => value >= 0),
  ];
}
