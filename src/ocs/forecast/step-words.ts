// The forecasts of supply, repls and extra rolls, in words and tables.
import type { Grid } from '../../kernel/explain.ts';
import { sum } from '../../kernel/lists.ts';
import { listText, percent } from '../../kernel/text.ts';
import { dayText, turnText } from '../calendar.ts';
import { isByHand, lacksMaps, type Step } from '../steps/step.ts';
import { stepTitle } from '../steps/words.ts';
import type { ExtraForecast } from './extras.ts';
import type { Forecast } from './forecast.ts';
import { knownResults, plannedSteps } from './plan.ts';
import type { ReplForecast } from './repls.ts';
import { canForecast, hangsOnWeather } from './step-odds.ts';
import { chanceOfAtLeast, type SupplyForecast } from './supply.ts';
import { scheduledTotal } from './timeline.ts';
import { bandText, decimal, differenceText } from './words.ts';

/** Why a step has no odds. */
export function noOddsText({ game }: Forecast, step: Step): string {
  const title = stepTitle(game, step);
  if (canForecast(game, step)) return `${title}: not rolled in this scenario. See your scenario card.`;
  return `${title}: ${isByHand(step) ? '' : 'it hangs on what is '}entered by hand, so there are no odds.`;
}

/** Why there is no forecast of this kind. */
export function noForecastText(forecast: Forecast, kind: 'supply' | 'repls'): string {
  const [step] = plannedSteps(forecast.plan, kind);
  return step ? noOddsText(forecast, step) : `We have no ${forecast.plan.side.name} ${kind} table.`;
}

function weatherShiftNotes({ game, plan }: Forecast, step: Step): string[] {
  if (!hangsOnWeather(game, step)) return [];
  const linked = game.weather.tables.some(
    ({ once, scenario = plan.scenario }) => once && scenario === plan.scenario,
  );
  return [
    `Each turn is weighed over the weather that shifts it.${step.status ? ' The status shown is before that shift.' : ''}`,
    ...(linked
      ? ["The mean is exact, but the band takes no account of one turn's weather bearing on the next."]
      : []),
  ];
}

/** What the total of rolled SPs takes in and leaves out. */
export function supplyNotes(forecast: Forecast, { step, destinations }: SupplyForecast): string[] {
  const { plan, timeline } = forecast;
  const known = knownResults(plan, step).map(({ sp = 0 }) => sp);
  const split = destinations.map(({ name, mean }) => `${decimal(mean)} ${name}`);
  const scheduled = timeline.turns.flatMap((turn) => {
    const count = scheduledTotal([turn], 'sp');
    return count > 0 ? [`${count} SP on ${dayText(turn.turn)}`] : [];
  });
  const schedule =
    scheduled.length > 0
      ? `The schedule adds ${listText(scheduled)}.`
      : 'The schedule brings no SP on these turns.';
  return [
    ...(split.length > 0 ? [`By destination: ${listText(split)}.`] : []),
    ...(known.length > 0
      ? [`That includes the ${sum(known)} SP of ${dayText(plan.first)}, which are known.`]
      : []),
    ...weatherShiftNotes(forecast, step),
    ...(step.status?.events
      ? ['Events yet to come can shift the status too, and we have no table of them.']
      : []),
    timeline.hasSchedule
      ? schedule
      : `We have no ${plan.side.name} order of arrival: add any scheduled SP from your booklet.`,
  ];
}

export function supplyTurnsGrid({ timeline }: Forecast, supply: SupplyForecast): Grid {
  return {
    title: 'Supply by turn',
    corner: 'Turn',
    columns: [
      ...(supply.step.status ? ['Status'] : []),
      'Mean',
      'Total',
      '10-90%',
      ...(timeline.hasSchedule ? ['Scheduled so far'] : []),
    ],
    rows: supply.turns.map(({ turn, mean, total }, i) => ({
      label: turnText(turn),
      cells: [
        ...(supply.step.status ? [String(timeline.turns[i]?.status)] : []),
        decimal(mean),
        decimal(total.mean),
        bandText(total),
        ...(timeline.hasSchedule ? [String(scheduledTotal(timeline.turns.slice(0, i + 1), 'sp'))] : []),
      ],
    })),
  };
}

/** The totals that are worth showing: all from the first to the last with a hundredth of the best one's chance. */
export function likelyTotals({ distribution }: SupplyForecast): [number, number][] {
  const totals = [...distribution];
  const floor = Math.max(...distribution.values()) / 100;
  const likely = ([, p]: [number, number]): boolean => p >= floor;
  return totals.slice(totals.findIndex(likely), totals.findLastIndex(likely) + 1);
}

export function totalsGrid(supply: SupplyForecast): Grid {
  const totals = likelyTotals(supply);
  return {
    title: 'Chance of each total',
    corner: 'Rolled SP',
    columns: ['Exactly', 'At least'],
    rows: totals.map(([sp, p]) => ({
      label: String(sp),
      cells: [`${(p * 100).toFixed(2)}%`, percent(chanceOfAtLeast(supply, sp))],
    })),
    notes: totals.length < supply.distribution.size ? ['The rarest totals at each end are not listed.'] : [],
  };
}

export function replsForecastGrid(forecast: Forecast, { step, kinds: repls }: ReplForecast): Grid {
  const { game, plan, timeline } = forecast;
  const rolls = !plan.situations.some((situation) => lacksMaps(game, step, situation));
  const flags = step.awards.filter(({ flag }) => flag).map(({ name }) => name);
  const meaning = step.allocation
    ? 'the rolled points that reach your maps, less any negative results'
    : 'the total rolled';
  const allocated = repls.some(({ rolled, mean }) => differenceText(rolled - mean) !== '0');
  return {
    title: 'Repls to expect',
    corner: 'Repl',
    columns: [
      'Expected',
      '10-90%',
      ...(allocated ? ['Lost'] : []),
      ...(timeline.hasSchedule ? ['Scheduled'] : []),
    ],
    rows: repls.map((repl) => ({
      label: repl.name,
      cells: [
        decimal(repl.mean),
        bandText(repl),
        ...(allocated ? [decimal(repl.rolled - repl.mean)] : []),
        ...(timeline.hasSchedule ? [String(scheduledTotal(timeline.turns, repl.kind) || '-')] : []),
      ],
    })),
    notes: [
      rolls
        ? `Expected is ${meaning}.${timeline.hasSchedule ? ' Scheduled points come on top.' : ''}`
        : 'No map set is full or short-sheeted, so there is no repl roll.',
      ...(allocated ? ['Lost points are those that the allocation die sends to other map sets.'] : []),
      ...(flags.length > 0 ? [`For ${listText(flags)}, it is the number of rolls that give it.`] : []),
      ...weatherShiftNotes(forecast, step),
      ...(knownResults(plan, step).length > 0
        ? [`That includes the repls of ${dayText(plan.first)}, which are known.`]
        : []),
    ],
  };
}

export function extraGrid({ game }: Forecast, { step, results }: ExtraForecast): Grid {
  const title = stepTitle(game, step);
  return {
    title,
    corner: title,
    columns: ['Expected', 'At least once'],
    rows: results.map(({ text, mean, chance }) => ({ label: text, cells: [decimal(mean), percent(chance)] })),
  };
}

export const replsTitle = ({ repls }: Forecast): string =>
  repls?.step.allocation ? 'Repls after allocation' : 'Repls';
