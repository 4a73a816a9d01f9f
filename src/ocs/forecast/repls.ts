import { totalOf, type Total } from '../../kernel/distribution.ts';
import type { Game } from '../game.ts';
import type { Step } from '../steps/step.ts';
import type { Plan } from './plan.ts';
import { countOf, foreseenStep, meanOver, turnOddsOf, turnTotal } from './step-odds.ts';

/** The points of one kind that reach the table. */
export interface ReplTotal extends Total {
  readonly kind: string;
  readonly name: string;
  /** The mean before allocation, with a roll that is already made taken as it ended. */
  readonly rolled: number;
}

export interface ReplForecast {
  readonly step: Step;
  readonly kinds: readonly ReplTotal[];
}

export function forecastRepls(game: Game, plan: Plan): ReplForecast | undefined {
  const step = foreseenStep(game, plan, 'repls');
  if (!step) return undefined;
  const rolls = turnOddsOf(game, plan, step);
  const kinds = step.awards.map(({ id: kind, name }) => ({
    kind,
    name,
    rolled: meanOver(
      rolls,
      countOf(({ points }) => points[kind] ?? 0),
    ),
    ...totalOf(rolls.map((turn) => turnTotal(turn, ({ kept }) => kept([kind])))),
  }));
  return { step, kinds };
}
