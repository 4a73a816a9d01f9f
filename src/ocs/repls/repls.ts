import { findBand, type Band } from '../../kernel/bands.ts';
import { typedTotal } from '../../kernel/dice.ts';
import { found } from '../../kernel/errors.ts';
import type { Cell } from '../../kernel/explain.ts';
import { sum } from '../../kernel/lists.ts';
import type { Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';
import { yearOf } from '../calendar.ts';
import { countedSets, setsInPlay, type Geography } from '../maps.ts';
import {
  factHolds,
  factTerms,
  type Fact,
  type FactModifier,
  type Situation,
  type Term,
} from '../situation.ts';

export interface ReplColumn extends Named {
  /** Whether its points take an allocation die under either reading. */
  readonly core: boolean;
  /** What a point buys, and what a negative one costs. */
  readonly use?: string;
  readonly loss?: string;
  readonly readings: readonly number[];
}

export interface ReplTable extends Provenance {
  readonly title: string;
  readonly columns: readonly ReplColumn[];
  readonly rows: readonly (Band & { readonly cells: readonly number[] })[];
  readonly years: Readonly<Record<string, number>>;
  readonly modifiers: readonly FactModifier[];
  readonly rollTwiceWhen?: string;
  /** `to` is a map set, or `focus`. */
  readonly allocation: readonly (Band & { readonly to: string })[];
  readonly focusWhenAlone?: string;
  readonly noLossesWhenAlone?: string;
  readonly notes: readonly { readonly text: string; readonly when?: string }[];
}

export interface ReplSide {
  readonly id: string;
  readonly facts: readonly Fact[];
  readonly repls: ReplTable;
}

/** Points by the id of their column. */
export type Points = Readonly<Record<string, number>>;

/** The ids of the map sets that can take repls. */
export function receivingSets(game: Geography, { maps, options }: Situation): string[] {
  return (options.includes('partial-takes-repls') ? setsInPlay : countedSets)(game, maps).map(({ id }) => id);
}

export function isAlone(game: Geography, situation: Situation, set: string | undefined): boolean {
  const sets = receivingSets(game, situation);
  return sets.length === 1 && sets[0] === set;
}

/** How many repl rolls the side makes this turn: none when no map set is counted. */
export function replRollCount(game: Geography, side: ReplSide, situation: Situation): number {
  if (countedSets(game, situation.maps).length === 0) return 0;
  const { rollTwiceWhen } = side.repls;
  return rollTwiceWhen !== undefined && factHolds(side.facts, situation, rollTwiceWhen) ? 2 : 1;
}

export function replModifiers(side: ReplSide, situation: Situation): Term[] {
  const year = String(yearOf(situation.turn));
  return [
    { rule: 'year', subject: year, value: found(side.repls.years[year], `repl modifier for ${year}`) },
    ...factTerms(side.facts, situation, side.repls.modifiers).terms,
  ];
}

export interface ReplRoll {
  readonly modifiers: readonly Term[];
  /** Not clamped to the table. */
  readonly modifiedRoll: number;
  /** Before allocation. */
  readonly points: Points;
  /** Losses on the row that these maps are spared. */
  readonly spared: number;
}

export function replCell(side: ReplSide, modifiedRoll: number): Cell {
  return { table: `${side.id}-repls`, row: findBand(side.repls.rows, modifiedRoll).label };
}

/** What the total of two dice gives. */
export function replPoints(game: Geography, side: ReplSide, situation: Situation, total: number): ReplRoll {
  typedTotal(total, 2);
  const modifiers = replModifiers(side, situation);
  const modifiedRoll = total + sum(modifiers.map(({ value }) => value));
  const printed = findBand(side.repls.rows, modifiedRoll).cells;
  const cells = isAlone(game, situation, side.repls.noLossesWhenAlone)
    ? printed.map((n) => Math.max(0, n))
    : printed;
  const points = Object.fromEntries(side.repls.columns.map(({ id }, i) => [id, cells[i] ?? 0]));
  return { modifiers, modifiedRoll, points, spared: sum(cells) - sum(printed) };
}
