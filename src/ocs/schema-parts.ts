// What the schemas of a side's tables have in common.
import * as v from 'valibot';
import { parseBand, type Band } from '../kernel/bands.ts';
import { checkIds, checkWidth, within } from '../kernel/table.ts';
import { monthOf } from './calendar.ts';
import type { Game } from './game.ts';
import type { PeriodTable } from './periods.ts';
import type { Fact } from './situation.ts';

/** What a side's table is checked against. */
export interface Context {
  readonly game: Game;
  readonly facts: readonly Fact[];
}

export const whole = v.pipe(v.number(), v.integer());
export const month = v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'is not a month such as 1942-04'));
export const readings = v.optional(v.array(whole), []);
export const numberRows = v.record(v.string(), v.array(whole));
export const modifiers = v.optional(
  v.array(v.strictObject({ fact: v.string(), value: whole, readings })),
  [],
);

export const periodTable = v.strictObject({
  periods: v.array(v.string()),
  from: v.array(month),
  sets: numberRows,
});

/** Throws unless the months rise, and the first covers the game's first turn. */
export function checkMonths(game: Game, months: readonly string[]): void {
  if ((months[0] ?? '9999') > monthOf(game.turns[0] ?? '')) throw new Error('nothing covers the first turn');
  const early = months.find((from, i) => from <= (months[i - 1] ?? ''));
  if (early !== undefined) throw new Error(`${early} is out of order`);
}

export function checkPeriods(game: Game, table: PeriodTable): void {
  within('row from', () => {
    checkWidth(table.from, table.periods.length);
    checkMonths(game, table.from);
  });
  checkIds(Object.keys(table.sets), game.mapSets, 'map set');
  for (const { id } of game.mapSets)
    within(`row ${id}`, () => checkWidth(table.sets[id] ?? [], table.periods.length));
}

/** Rows under their dice ranges, lowest first. */
export function readRows(rows: Record<string, number[]>, width: number): (Band & { cells: number[] })[] {
  return Object.entries(rows)
    .map(([label, cells]) =>
      within(`row ${label}`, () => {
        checkWidth(cells, width);
        return { ...parseBand(label), cells };
      }),
    )
    .sort((a, b) => (a.min ?? -Infinity) - (b.min ?? -Infinity));
}
