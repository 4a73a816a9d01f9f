// What another focus, or another fact, would be worth over the same turns.
import type { Grid } from '../kernel/explain.ts';
import { sum, unique } from '../kernel/lists.ts';
import { listText } from '../kernel/text.ts';
import { forecastRepls } from '../ocs/forecast/repls.ts';
import { forecastSupply, type SupplyForecast } from '../ocs/forecast/supply.ts';
import { levelsOf } from '../ocs/forecast/timeline.ts';
import { bandText, decimal, differenceText } from '../ocs/forecast/words.ts';
import type { Game } from '../ocs/game.ts';
import { setName, setsInPlay } from '../ocs/maps.ts';
import { planFor, type Premises } from './plan.ts';
import type { SideFacts } from './state.ts';

export interface Worth {
  readonly supply: SupplyForecast;
  /** The mean cap in a turn, for each map set that has one. */
  readonly rail: readonly { readonly set: string; readonly cap: number }[];
  /** The mean in a turn, where we have the table. */
  readonly shipping?: number;
}

export function worthOf(game: Game, premises: Premises): Worth {
  const plan = planFor(game, premises);
  const caps = plan.situations.map((situation) => levelsOf(game, plan.side, situation).caps);
  const average = (figures: readonly (number | null | undefined)[]): number =>
    sum(figures.map((figure) => figure ?? 0)) / figures.length;
  return {
    supply: forecastSupply(game, plan),
    rail: (caps[0]?.rail ?? []).flatMap(({ set, cap }, i) =>
      cap === null ? [] : [{ set, cap: average(caps.map(({ rail }) => rail[i]?.cap)) }],
    ),
    ...(plan.side.caps && { shipping: average(caps.map(({ shipping }) => shipping)) }),
  };
}

export interface Alternative {
  readonly name: string;
  readonly facts: SideFacts;
}

/** The changes to ask about first: each other focus, each fact that moves the supply status, and all the gains. */
export function alternativesTo(game: Game, premises: Premises): Alternative[] {
  const { side, maps, facts: now } = premises;
  const course = (focus: string | undefined): string =>
    unique(
      planFor(game, { ...premises, facts: { ...now, focus } }).situations.map((one) => one.focus),
    ).join();
  const sets = setsInPlay(game, maps).map(({ id }) => id);
  // History is an alternative of its own only where no single map set stands for it.
  const foci = [...sets, ...(sets.includes(course(undefined)) ? [] : [undefined])]
    .filter((focus) => course(focus) !== course(now.focus))
    .map((focus) => ({
      name: `${side.focusName} ${focus === undefined ? 'as in history' : `on ${setName(game, focus)}`}`,
      facts: { ...now, focus },
    }));
  const named = (id: string): string => side.facts.find((fact) => fact.id === id)?.name ?? id;
  const adding = (ids: readonly string[]): Alternative => ({
    name: listText(ids.map(named)),
    facts: { ...now, facts: [...now.facts, ...ids] },
  });
  const { modifiers } = side.supply;
  const gains = modifiers
    .filter(({ fact, value }) => value > 0 && !now.facts.includes(fact))
    .map(({ fact }) => fact);
  return [
    ...foci,
    ...modifiers.map(({ fact }) =>
      now.facts.includes(fact)
        ? {
            name: `No longer: ${named(fact)}`,
            facts: { ...now, facts: now.facts.filter((id) => id !== fact) },
          }
        : adding([fact]),
    ),
    ...(gains.length > 1 ? [adding(gains)] : []),
  ];
}

/** `GBII -5.0, EatG +5.0`; empty when no cap changes. */
export function railDifferenceText(game: Game, now: Worth, other: Worth): string {
  return other.rail
    .map(({ set, cap }, i) => ({ set, text: differenceText(cap - (now.rail[i]?.cap ?? 0)) }))
    .filter(({ text }) => text !== '0')
    .map(({ set, text }) => `${setName(game, set)} ${text}`)
    .join(', ');
}

/** The same turns under two sets of facts. */
export function comparisonGrid(game: Game, premises: Premises, other: SideFacts): Grid {
  const both = [premises, { ...premises, facts: other }];
  const worths = both.map((one) => worthOf(game, one));
  const repls = both.map((one) => forecastRepls(game, planFor(game, one)));
  const row = (
    label: string,
    [now = 0, then = 0]: readonly (number | undefined)[],
  ): Grid['rows'][number] => ({
    label,
    cells: [decimal(now), decimal(then), differenceText(then - now)],
  });
  const { rail = [], shipping } = worths[0] ?? {};
  const status = ({ supply: { turns } }: Worth): number =>
    sum(turns.map((turn) => turn.status)) / turns.length;
  return {
    title: 'Side by side',
    corner: 'Measure',
    columns: ['As it is', 'What if', 'Change'],
    rows: [
      row(
        'Rolled SP',
        worths.map(({ supply }) => supply.mean),
      ),
      { label: '10-90%', cells: [...worths.map(({ supply }) => bandText(supply)), ''] },
      row('Supply status', worths.map(status)),
      ...rail.map(({ set }, i) =>
        row(
          `${setName(game, set)} rail`,
          worths.map((worth) => worth.rail[i]?.cap),
        ),
      ),
      ...(shipping === undefined
        ? []
        : [
            row(
              'Shipping',
              worths.map((worth) => worth.shipping),
            ),
          ]),
      ...premises.side.repls.columns
        .map(({ name }, i) =>
          row(
            `${name} repls`,
            repls.map((all) => all[i]?.mean),
          ),
        )
        .filter(({ cells }) => cells[2] !== '0'),
    ],
    notes: [
      'SP and repls are expected totals; status and caps are the mean of a turn. Repls are listed only where they change.',
    ],
  };
}
