// The rolls whose results are words: how often each result is to be expected.
import { mean } from '../../kernel/distribution.ts';
import { unique } from '../../kernel/lists.ts';
import type { Game } from '../game.ts';
import { rowCells } from '../steps/outcome.ts';
import { rollCount, type Step } from '../steps/step.ts';
import { sureOr } from './chance.ts';
import { plannedSteps, type Plan } from './plan.ts';
import { canForecast, countOf, turnOddsOf, turnTotal, type TurnOdds } from './step-odds.ts';

export interface ExtraResult {
  readonly text: string;
  /** How many times to expect it, and the chance of once or more. */
  readonly mean: number;
  readonly chance: number;
}

export interface ExtraForecast {
  readonly step: Step;
  /** None where the result is entered by hand. */
  readonly results: readonly ExtraResult[];
}

/** A turn counts only as far as no earlier result was the step's last. */
function resultOver(turns: readonly TurnOdds[], text: string): ExtraResult {
  const wanted = countOf((outcome) => Number(outcome.text === text));
  const last = countOf(({ final = false }) => Number(final));
  const either = countOf((outcome) => Number(outcome.text === text || outcome.final === true));
  let [times, chance, goesOn, notYet, missable] = [0, 0, 1, 1, false];
  for (const turn of turns) {
    const odds = turnTotal(turn, wanted);
    const neither = turnTotal(turn, either).get(0) ?? 0;
    const none = odds.get(0) ?? 0;
    times += goesOn * mean(odds);
    if (mean(odds) > 0) chance += notYet * (1 - none);
    missable ||= notYet * (none - neither) > 1e-12;
    goesOn *= turnTotal(turn, last).get(0) ?? 0;
    notYet *= neither;
  }
  return { text, mean: times, chance: sureOr(notYet === 0 && !missable, chance) };
}

/** The game's extra rolls and the side's, of those that these turns can call for. */
export function forecastExtras(game: Game, plan: Plan): ExtraForecast[] {
  const { situations, known } = plan;
  return [...game.steps, ...plannedSteps(plan, 'extra')]
    .filter((step) => step.kind === 'extra' && !known.over.includes(step.id))
    .filter((step) => situations.some((situation) => rollCount(game, step, situation) > 0))
    .map((step) => {
      if (!canForecast(game, step)) return { step, results: [] };
      const turns = turnOddsOf(game, plan, step);
      const texts = unique(step.rows.flatMap((row) => rowCells(row, situations[0]?.options ?? [])));
      return { step, results: texts.map((text) => resultOver(turns, text)) };
    });
}
