import * as v from 'valibot';
import { checkBands, parseBand } from '../../kernel/bands.ts';
import { sum, unique } from '../../kernel/lists.ts';
import { checkIds, provenance, readTable, within, type TableSource } from '../../kernel/table.ts';
import { yearOf } from '../calendar.ts';
import { modifiers, numberRows, readings, readRows, whole, type Context } from '../schema-parts.ts';
import type { ReplTable } from './repls.ts';

const optionalText = v.optional(v.string());

const schema = v.strictObject({
  ...provenance,
  title: v.string(),
  columns: v.array(
    v.strictObject({
      id: v.string(),
      name: v.string(),
      core: v.optional(v.boolean(), false),
      use: optionalText,
      loss: optionalText,
      readings,
    }),
  ),
  rows: numberRows,
  years: v.record(v.string(), whole),
  modifiers,
  rollTwiceWhen: optionalText,
  allocation: v.record(v.string(), v.string()),
  focusWhenAlone: optionalText,
  noLossesWhenAlone: optionalText,
  notes: v.array(v.strictObject({ text: v.string(), when: optionalText })),
});

const given = (ids: readonly (string | undefined)[]): string[] => ids.filter((id) => id !== undefined);

export function readRepls(source: TableSource, { game, facts }: Context): ReplTable {
  return readTable(source, schema, (table) => {
    const rows = readRows(table.rows, table.columns.length);
    const values = table.modifiers.map(({ value }) => value);
    for (const year of unique(game.turns.map(yearOf))) {
      const modifier = table.years[year];
      if (modifier === undefined) throw new Error(`years: ${year} has no modifier`);
      const lowest = 2 + modifier + sum(values.filter((value) => value < 0));
      within('rows', () =>
        checkBands(rows, lowest, 12 + modifier + sum(values.filter((value) => value > 0))),
      );
    }
    const allocation = within('allocation', () => {
      const bands = Object.entries(table.allocation).map(([label, to]) => ({ ...parseBand(label), to }));
      checkBands(bands, 1, 6);
      checkIds(Object.values(table.allocation), [...game.mapSets, { id: 'focus' }], 'map set');
      return bands.sort((a, b) => (a.min ?? 0) - (b.min ?? 0));
    });
    checkIds(given([table.focusWhenAlone, table.noLossesWhenAlone]), game.mapSets, 'map set');
    const named = [
      table.rollTwiceWhen,
      ...table.modifiers.map(({ fact }) => fact),
      ...table.notes.map(({ when }) => when),
    ];
    checkIds(given(named), facts, 'fact');
    return { ...table, rows, allocation };
  });
}
