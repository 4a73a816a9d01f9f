import type { Spread } from '../../kernel/distribution.ts';
import type { Grid } from '../../kernel/explain.ts';
import { unique } from '../../kernel/lists.ts';
import { listText, percent, plural } from '../../kernel/text.ts';
import type { Effect } from '../arrivals/order.ts';
import { ordersThatMay } from '../arrivals/outlook.ts';
import { dayText, turnText } from '../calendar.ts';
import { capText } from '../caps/words.ts';
import { isInPlay, mapsText, setName, type Geography } from '../maps.ts';
import { replRollCount } from '../repls/repls.ts';
import { columnName } from '../repls/words.ts';
import type { Side } from '../side.ts';
import { factHolds } from '../situation.ts';
import { supplyStatus } from '../supply/supply.ts';
import { supplyCautions } from '../supply/words.ts';
import type { Forecast } from './forecast.ts';
import type { Plan } from './plan.ts';
import { chanceOfAtLeast, type SupplyForecast } from './supply.ts';
import { scheduledTotal, type LevelStep, type TurnOrders } from './timeline.ts';

/** `12.3`, and never `-0.0`. A half rounds away from zero, on whichever side of it a long sum has landed. */
export const decimal = (value: number): string => (value * (1 + 1e-10)).toFixed(1).replace(/^-(?=0\.0$)/, '');

/** `+1.2`, `-0.4`, or `0` for less than would show. */
export function differenceText(value: number): string {
  const text = decimal(value);
  return Number(text) === 0 ? '0' : value > 0 ? `+${text}` : text;
}

/** `108 to 131`. */
export const bandText = ({ low, high }: Spread): string => (low === high ? String(low) : `${low} to ${high}`);

/** `1 Oct 1941 to 29 Oct 1941, 9 turns`. */
export function spanText({ first, last, situations }: Plan): string {
  return `${unique([first, last]).map(turnText).join(' to ')}, ${plural(situations.length, 'turn')}`;
}

/** What the forecast takes for granted: `GBII, EatG · Schwerpunkt GBII, then EatG · Maikop oil fields`. */
export function premisesText(game: Geography, { side, situations }: Plan): string {
  const { maps = {}, facts = [], status, rail = {}, options = [] } = situations[0] ?? {};
  const moves = situations.filter(({ focus }, i) => focus !== situations[i - 1]?.focus);
  return [
    mapsText(game, maps),
    `${side.focusName} ${moves.map(({ focus }) => setName(game, focus)).join(', then ')}`,
    ...side.facts.filter(({ id }) => facts.includes(id)).map(({ name }) => name),
    ...(status === undefined ? [] : [`own supply status ${status}`]),
    ...Object.entries(rail)
      .filter(([set]) => isInPlay(maps, set))
      .map(([set, cap]) => `own ${setName(game, set)} rail cap ${cap}`),
    ...(options.length > 0 ? [plural(options.length, 'other reading')] : []),
  ].join(' · ');
}

/** What to know before trusting any of it. */
export function forecastCautions(game: Geography, { side, situations }: Plan): string[] {
  const [situation] = situations;
  const idle = side.facts.filter(
    ({ id }) => situation?.facts.includes(id) && !situations.some((one) => factHolds(side.facts, one, id)),
  );
  return [
    ...(situation ? supplyCautions(supplyStatus(game, side, situation).steps) : []),
    ...idle.map(({ name, hint }) => `${name} does not count on these turns. ${hint}`),
    ...(side.confidence === 'single-source'
      ? [`The ${side.name} tables are unverified. Source: ${side.source}.`]
      : []),
  ];
}

/** `Supply status 10 → 8. Rail GBII 9 → 3 and EatG 2 → 0.` */
export function stepText(game: Geography, side: Side, { focus, status, rail }: LevelStep): string {
  const caps = rail.map(({ set, from, to }) => `${setName(game, set)} ${from} → ${to}`);
  return (
    [
      ...(focus === undefined ? [] : [`${side.focusName} moves to ${setName(game, focus)}`]),
      ...(status ? [`Supply status ${status.from} → ${status.to}`] : []),
      ...(caps.length > 0 ? [`Rail ${listText(caps)}`] : []),
    ].join('. ') + '.'
  );
}

/** `1 Dec 1941, in 18 turns`. */
export const stepDateText = ({ turn, after }: LevelStep): string =>
  `${turnText(turn)}, in ${plural(after, 'turn')}`;

/** What the total of rolled SPs takes in and leaves out. */
export function supplyNotes({ plan, timeline }: Forecast): string[] {
  const scheduled = timeline.turns.flatMap((turn) => {
    const count = scheduledTotal([turn], 'sp');
    return count > 0 ? [`${count} SP on ${dayText(turn.turn)}`] : [];
  });
  const schedule =
    scheduled.length > 0
      ? `The schedule adds ${listText(scheduled)}.`
      : 'The schedule brings no SP on these turns.';
  return [
    ...(plan.known.sp === undefined
      ? []
      : [`That includes the ${plan.known.sp} SP of ${dayText(plan.first)}, which are known.`]),
    timeline.hasSchedule
      ? schedule
      : `We have no ${plan.side.name} order of arrival: add any scheduled SP from your booklet.`,
  ];
}

export function supplyTurnsGrid({ supply, timeline }: Forecast): Grid {
  return {
    title: 'Supply by turn',
    corner: 'Turn',
    columns: ['Status', 'Mean', 'Total', '10-90%', ...(timeline.hasSchedule ? ['Scheduled so far'] : [])],
    rows: supply.turns.map(({ turn, status, mean, total }, i) => ({
      label: turnText(turn),
      cells: [
        String(status),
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

export function replsForecastGrid(game: Geography, { plan, repls, timeline }: Forecast): Grid {
  const rolls = plan.situations.some((situation) => replRollCount(game, plan.side, situation) > 0);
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
      label: columnName(plan.side, repl.kind),
      cells: [
        decimal(repl.mean),
        bandText(repl),
        ...(allocated ? [decimal(repl.rolled - repl.mean)] : []),
        ...(timeline.hasSchedule ? [String(scheduledTotal(timeline.turns, repl.kind) || '-')] : []),
      ],
    })),
    notes: [
      rolls
        ? `Expected is the rolled points that reach your maps, less any negative results.${timeline.hasSchedule ? ' Scheduled points come on top.' : ''}`
        : 'No map set is full or short-sheeted, so there is no repl roll.',
      ...(allocated ? ['Lost points are those that the allocation die sends to other map sets.'] : []),
      ...(plan.known.repls.length > 0
        ? [`That includes the repls of ${dayText(plan.first)}, which are known.`]
        : []),
    ],
  };
}

export function timelineGrid(
  game: Geography,
  { plan, timeline }: Forecast,
  orders: readonly TurnOrders[],
): Grid {
  const sets = timeline.turns[0]?.caps.rail ?? [];
  return {
    title: 'Status and rail by turn',
    corner: 'Turn',
    columns: [
      'Supply status',
      ...sets.map(({ set }) => `${setName(game, set)} rail`),
      ...(timeline.hasSchedule ? ['Entries in', 'Entries out'] : []),
    ],
    rows: timeline.turns.map(({ turn, status, caps }, i) => {
      const entries = (effect: Effect): string =>
        String(ordersThatMay(orders[i]?.orders ?? [], effect).length || '-');
      return {
        label: turnText(turn),
        cells: [
          String(status),
          ...caps.rail.map((cap) => capText(plan.side, cap)),
          ...(timeline.hasSchedule ? [entries('arrive'), entries('remove')] : []),
        ],
      };
    }),
  };
}
