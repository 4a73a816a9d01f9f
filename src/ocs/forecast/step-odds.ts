// A step's own rule, run over every face of its dice, for one roll and for each turn of a plan.
import { FACES } from '../../kernel/dice.ts';
import { certain, chain, convolve, mapOutcomes, mean, type Distribution } from '../../kernel/distribution.ts';
import { sum } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import { advance } from '../../kernel/procedure.ts';
import { throwTotals } from '../../kernel/outcomes.ts';
import type { Game } from '../game.ts';
import { isWithin } from '../reminders.ts';
import { totalOfTerms, type Situation } from '../situation.ts';
import { allocate, keptPoints, pointsToAllocate } from '../steps/allocation.ts';
import { columnRead, countGiven, outcomeOf, unrolled, type Outcome } from '../steps/outcome.ts';
import { rollModifiers } from '../steps/status.ts';
import { allSteps, isByHand, needsWeather, rollCount, type Step } from '../steps/step.ts';
import { isWeatherByHand, type Conditions } from '../weather/weather.ts';
import { knownResults, plannedSteps, type Plan } from './plan.ts';
import { courseOf, oddsOn } from './weather-odds.ts';

/** One roll of a step. */
export interface RollOdds {
  /** Before any allocation. */
  readonly outcomes: Distribution<Outcome>;
  /** The points of these kinds, added together, that reach the table. */
  readonly kept: (kinds: readonly string[]) => Distribution<number>;
}

/** What is left of so many points, or losses, after their dice. A face that is rolled again counts for nothing. */
function keptOdds(
  game: Game,
  step: Step,
  situation: Situation,
  kind: string,
  count: number,
): Distribution<number> {
  const dice = pointsToAllocate(game, step, situation, { [kind]: count });
  if (dice.length === 0) return certain(count);
  const sign = Math.sign(count);
  const point = { [kind]: sign };
  const kept = FACES.flatMap((face) => {
    const state = advance(() => allocate(game, step, situation, point), [face]);
    return state.done ? (keptPoints(point, state.value)[kind] ?? 0) : [];
  });
  const each = throwTotals({ count: 1, die: kept });
  return convolve([certain(count - sign * dice.length), ...dice.map(() => each)]);
}

/** Gives the odds of one roll of a step in any situation. They are worked out once for situations that read alike. */
export function rollOddsFor(game: Game, step: Step): (situation: Situation) => RollOdds {
  const totals = step.dice ? throwTotals(step.dice) : certain(0);
  const oddsIn = (situation: Situation): RollOdds => {
    const outcomes = mapOutcomes(totals, (total) => outcomeOf(game, step, situation, total));
    const keptOf = memo((kind: string) =>
      memo((count: number) => keptOdds(game, step, situation, kind, count)),
    );
    const kept = (kinds: readonly string[]): Distribution<number> =>
      chain(outcomes, ({ points }) => convolve(kinds.map((kind) => keptOf(kind)(points[kind] ?? 0))));
    return { outcomes, kept: memo(kept, String) };
  };
  return memo(oddsIn, (situation) => {
    const { turn, maps, focus, options } = situation;
    return JSON.stringify([
      columnRead(step, turn, unrolled(game, step, situation).status),
      totalOfTerms(rollModifiers(game, step, situation)),
      Object.values(step.marks).map((mark) => isWithin(mark, turn)),
      step.allocation && [maps, focus],
      options,
    ]);
  });
}

/** A roll that is made, as it ended. */
export function settledOdds(outcome: Outcome): RollOdds {
  const points = keptPoints(outcome.points, outcome.allocation);
  return {
    outcomes: certain({ ...outcome, points }),
    kept: (kinds) => certain(sum(kinds.map((kind) => points[kind] ?? 0))),
  };
}

/** The rolls of one turn. The weather, or an earlier step's result, can decide which they are. */
export type TurnOdds = Distribution<readonly RollOdds[]>;

/** Something to count in a roll. */
export type Count = (roll: RollOdds) => Distribution<number>;

export const countOf = (read: (outcome: Outcome) => number): Count =>
  memo(({ outcomes }) => mapOutcomes(outcomes, read));

export const turnTotal = (turn: TurnOdds, count: Count): Distribution<number> =>
  chain(turn, (rolls) => (rolls.length === 1 && rolls[0] ? count(rolls[0]) : convolve(rolls.map(count))));

export const meanOver = (turns: readonly TurnOdds[], count: Count): number =>
  sum(turns.map((turn) => mean(turnTotal(turn, count))));

/** The step, and those whose results call for it. */
function withCallers(game: Game, step: Step): Step[] {
  const caller = allSteps(game).find(({ id, side }) => id === step.when.after?.step && side === step.side);
  return [step, ...(caller ? withCallers(game, caller) : [])];
}

export const hangsOnWeather = (game: Game, step: Step): boolean =>
  withCallers(game, step).some((one) => needsWeather(one));

/** Whether we have every table that the step's result hangs on. */
export const canForecast = (game: Game, step: Step): boolean =>
  !withCallers(game, step).some(isByHand) && !(hangsOnWeather(game, step) && isWeatherByHand(game.weather));

function rollsFor(game: Game, plan: Plan, step: Step): (situation: Situation) => TurnOdds {
  const oddsIn = rollOddsFor(game, step);
  const [, caller] = withCallers(game, step);
  const callerIn = caller && rollsFor(game, plan, caller);
  const award = caller?.awards.find(({ id }) => id === step.when.after?.award);
  const awarded: Count =
    caller && award && !caller.allocation
      ? countOf((outcome) => countGiven(caller, outcome, award))
      : ({ kept }) => kept([award?.id ?? '']);
  return (situation) => {
    const made = situation.turn === plan.first ? knownResults(plan, step).map(settledOdds) : [];
    const due = plan.known.over.includes(step.id) ? 0 : rollCount(game, step, situation);
    const all = made.concat(Array.from({ length: due - made.length }, () => oddsIn(situation)));
    if (!callerIn) return certain(all);
    const given = turnTotal(callerIn(situation), awarded);
    return mapOutcomes(given, (count) => (count > 0 ? all : made));
  };
}

/** A step's rolls on each turn of the plan. The weather that shifts one is that of the first zone in play. */
export function turnOddsOf(game: Game, plan: Plan, step: Step): TurnOdds[] {
  const rollsIn = rollsFor(game, plan, step);
  if (!hangsOnWeather(game, step)) return plan.situations.map(rollsIn);
  const { turns } = courseOf(game, plan, plan.zones[0] ?? ['']);
  return plan.situations.map((situation, i) => {
    const under = memo(
      (weather: Conditions | undefined) => rollsIn({ ...situation, weather }),
      (weather) => `${weather?.ground} ${weather?.flight}`,
    );
    return chain(
      oddsOn(turns[i] ?? [], ({ weather }) => under(weather[0])),
      (rolls) => rolls,
    );
  });
}

/** The side's roll of this kind, if it has one that can be foreseen. */
export function foreseenStep(game: Game, plan: Plan, kind: 'supply' | 'repls'): Step | undefined {
  const [step] = plannedSteps(plan, kind);
  return step && canForecast(game, step) && !step.when.notIn.includes(plan.scenario ?? '') ? step : undefined;
}
