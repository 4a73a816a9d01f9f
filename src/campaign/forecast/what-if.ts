// What another focus, or another fact, would be worth over the same turns.
import type { Grid } from '../../kernel/explain.ts';
import { sum, unique } from '../../kernel/lists.ts';
import { listText } from '../../kernel/text.ts';
import { railLabel } from '../../ocs/caps/words.ts';
import { plannedSteps } from '../../ocs/forecast/plan.ts';
import { forecastRepls } from '../../ocs/forecast/repls.ts';
import { expectedSupply, forecastSupply } from '../../ocs/forecast/supply.ts';
import { levelsOf } from '../../ocs/forecast/timeline.ts';
import { bandText, decimal, differenceText, setPrefix } from '../../ocs/forecast/words.ts';
import type { Game } from '../../ocs/game.ts';
import { setName, setsInPlay } from '../../ocs/maps.ts';
import type { SideFacts } from '../../ocs/situation.ts';
import { planFor, type Premises } from './plan.ts';

export interface Worth {
  /** The rolled SPs to expect, and the mean status, where there is such a thing. */
  readonly sp?: number;
  readonly status?: number;
  /** The mean cap in a turn, for each map set that has one. */
  readonly rail: readonly { readonly set: string; readonly cap: number }[];
  /** The mean in a turn, where we have the table. */
  readonly shipping?: number;
}

export function worthOf(game: Game, premises: Premises): Worth {
  const plan = planFor(game, premises);
  const levels = plan.situations.map((situation) => levelsOf(game, plan, situation));
  const caps = levels.map((one) => one.caps);
  const average = (figures: readonly (number | null | undefined)[]): number | undefined =>
    typeof figures[0] === 'number' ? sum(figures.map((figure) => figure ?? 0)) / figures.length : undefined;
  return {
    sp: expectedSupply(game, plan),
    status: average(levels.map(({ status }) => status)),
    rail: (caps[0]?.rail ?? []).flatMap(({ set, cap }, i) =>
      cap === null ? [] : [{ set, cap: average(caps.map(({ rail }) => rail[i]?.cap)) ?? 0 }],
    ),
    shipping: average(caps.map(({ shipping }) => shipping)),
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
    .filter((focus) => side.focus && course(focus) !== course(now.focus))
    .map((focus) => ({
      name: `${side.focus?.name ?? ''} ${focus === undefined ? 'as in history' : `on ${setName(game, focus)}`}`,
      facts: { ...now, focus },
    }));
  const named = (id: string): string => side.facts.find((fact) => fact.id === id)?.name ?? id;
  const adding = (ids: readonly string[]): Alternative => ({
    name: listText(ids.map(named)),
    facts: { ...now, facts: [...now.facts, ...ids] },
  });
  const [supply] = plannedSteps(planFor(game, premises), 'supply');
  const shifts = [...(supply?.status?.shifts ?? []), ...(supply?.modifiers ?? [])];
  const movers = unique([...shifts, supply?.status?.instead].flatMap((shift) => shift?.fact ?? []));
  // A gain that a greater one replaces adds nothing to the whole.
  const gains = shifts.flatMap(({ fact, value, unless }) =>
    fact !== undefined && value > 0 && unless === undefined && !now.facts.includes(fact) ? fact : [],
  );
  return [
    ...foci,
    ...movers.map((fact) =>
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
    .map(({ set, text }) => setPrefix(game, set) + text)
    .join(', ');
}

/** The same turns under two sets of facts. */
export function comparisonGrid(game: Game, premises: Premises, other: SideFacts): Grid {
  const both = [premises, { ...premises, facts: other }];
  const worths = both.map((one) => worthOf(game, one));
  const plans = both.map((one) => planFor(game, one));
  const bands = plans.flatMap((plan) => forecastSupply(game, plan) ?? []).map(bandText);
  const repls = plans.map((plan) => forecastRepls(game, plan)?.kinds ?? []);
  const row = (label: string, [now, then]: readonly (number | undefined)[]): Grid['rows'] =>
    now === undefined || then === undefined
      ? []
      : [{ label, cells: [decimal(now), decimal(then), differenceText(then - now)] }];
  const worthRow = (label: string, read: (worth: Worth) => number | undefined): Grid['rows'] =>
    row(label, worths.map(read));
  return {
    title: 'Side by side',
    corner: 'Measure',
    columns: ['As it is', 'What if', 'Change'],
    rows: [
      ...worthRow('Rolled SP', ({ sp }) => sp),
      ...(bands.length > 0 ? [{ label: '10-90%', cells: [...bands, ''] }] : []),
      ...worthRow('Supply status', ({ status }) => status),
      ...(worths[0]?.rail ?? []).flatMap(({ set }, i) =>
        worthRow(railLabel(game, set), ({ rail }) => rail[i]?.cap),
      ),
      ...worthRow('Shipping', ({ shipping }) => shipping),
      ...(repls[0] ?? [])
        .flatMap(({ name }, i) =>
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
