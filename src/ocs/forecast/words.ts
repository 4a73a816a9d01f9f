import type { Spread } from '../../kernel/distribution.ts';
import type { Grid } from '../../kernel/explain.ts';
import { unique } from '../../kernel/lists.ts';
import type { Provenance } from '../../kernel/table.ts';
import { listText, plural, signed } from '../../kernel/text.ts';
import type { Effect } from '../arrivals/order.ts';
import { ordersThatMay } from '../arrivals/outlook.ts';
import { turnText } from '../calendar.ts';
import { capText, railLabel } from '../caps/words.ts';
import type { Game } from '../game.ts';
import { isInPlay, mapsText, setName } from '../maps.ts';
import { scenarioOf } from '../scenarios.ts';
import type { Side } from '../side.ts';
import { factHolds } from '../situation.ts';
import { unrolled } from '../steps/outcome.ts';
import { correctedTexts } from '../corrections/marks.ts';
import { cautionTexts, stepTitle } from '../steps/words.ts';
import type { Forecast } from './forecast.ts';
import { plannedSteps, type Plan } from './plan.ts';
import type { LevelChange, TurnOrders } from './timeline.ts';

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

/** A map set's name and a space; nothing in a game without map sets. */
export const setPrefix = (game: Game, set: string): string =>
  game.mapSets.length > 1 ? `${setName(game, set)} ` : '';

/** What the forecast takes for granted: `GBII, EatG · Schwerpunkt GBII, then EatG · Maikop oil fields`. */
export function premisesText(game: Game, { side, scenario, situations }: Plan): string {
  const { maps = {}, facts = [], status, rail = {}, options = [], shifts = {} } = situations[0] ?? {};
  const moves = situations.filter(({ focus }, i) => focus !== situations[i - 1]?.focus);
  const foci = moves.map(({ focus = '' }) => setName(game, focus));
  return [
    game.mapSets.length > 1 ? mapsText(game, maps) : game.name,
    ...[scenarioOf(game, scenario)?.name ?? []].flat(),
    ...(side.focus ? [`${side.focus.name} ${foci.join(', then ')}`] : []),
    ...side.facts.filter(({ id }) => facts.includes(id)).map(({ name }) => name),
    ...(status === undefined ? [] : [`own supply status ${status}`]),
    ...side.steps.flatMap((step) =>
      shifts[step.id] ? `${stepTitle(game, step)} ${signed(shifts[step.id] ?? 0)} by events` : [],
    ),
    ...Object.entries(rail)
      .filter(([set]) => isInPlay(maps, set))
      .map(([set, cap]) => `own ${setPrefix(game, set)}rail cap ${cap}`),
    ...(options.length > 0 ? [plural(options.length, 'other reading')] : []),
  ].join(' · ');
}

/** The first of the side's tables that rests on one transcription. */
export const unverifiedTable = (plan: Plan): Provenance | undefined =>
  [plan.side, ...plannedSteps(plan, 'supply'), ...plannedSteps(plan, 'repls')].find(
    ({ confidence }) => confidence === 'single-source',
  );

/** What to know before trusting any of it. */
export function forecastCautions(game: Game, plan: Plan): string[] {
  const { side, situations } = plan;
  const [situation] = situations;
  const [supply] = plannedSteps(plan, 'supply');
  const unverified = unverifiedTable(plan);
  const idle = side.facts.filter(
    ({ id }) => situation?.facts.includes(id) && !situations.some((one) => factHolds(side.facts, one, id)),
  );
  return [
    ...(situation && supply ? cautionTexts(game, supply, situation, unrolled(game, supply, situation)) : []),
    ...correctedTexts(game, (table) => table.startsWith('weather') || table.startsWith(`${side.id}/`)),
    ...idle.map(({ name, hint }) => `${name} does not count on these turns. ${hint}`),
    ...(unverified ? [`The ${side.name} tables are unverified. Source: ${unverified.source}.`] : []),
  ];
}

/** `Supply status 10 → 8. Rail GBII 9 → 3 and EatG 2 → 0.` */
export function changeText(game: Game, side: Side, { focus, status, rail }: LevelChange): string {
  const caps = rail.map(({ set, from, to }) => `${setPrefix(game, set)}${from} → ${to}`);
  return (
    [
      ...(focus === undefined ? [] : [`${side.focus?.name ?? ''} moves to ${setName(game, focus)}`]),
      ...(status ? [`Supply status ${status.from} → ${status.to}`] : []),
      ...(caps.length > 0 ? [`Rail ${listText(caps)}`] : []),
    ].join('. ') + '.'
  );
}

/** `1 Dec 1941, in 18 turns`. */
export const changeDateText = ({ turn, after }: LevelChange): string =>
  `${turnText(turn)}, in ${plural(after, 'turn')}`;

export function timelineGrid({ game, plan, timeline }: Forecast, orders: readonly TurnOrders[]): Grid {
  const hasStatus = timeline.turns.some(({ status }) => status !== null);
  const sets = timeline.turns[0]?.caps.rail ?? [];
  return {
    title: 'Status and rail by turn',
    corner: 'Turn',
    columns: [
      ...(hasStatus ? ['Supply status'] : []),
      ...sets.map(({ set }) => railLabel(game, set)),
      ...(timeline.hasSchedule ? ['Entries in', 'Entries out'] : []),
    ],
    rows: timeline.turns.map(({ turn, status, caps }, i) => {
      const entries = (effect: Effect): string =>
        String(ordersThatMay(orders[i]?.orders ?? [], effect).length || '-');
      return {
        label: turnText(turn),
        cells: [
          ...(hasStatus ? [String(status)] : []),
          ...caps.rail.map((cap) => capText(plan.side, cap)),
          ...(timeline.hasSchedule ? [entries('arrive'), entries('remove')] : []),
        ],
      };
    }),
  };
}
