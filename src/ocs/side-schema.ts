import * as v from 'valibot';
import { checkIds, provenance, readEach, readTable, within, type TableSource } from '../kernel/table.ts';
import type { Calendar } from './calendar.ts';
import type { Geography } from './maps.ts';
import * as part from './schema-parts.ts';
import { checkDates, checkSpans, checkUnique, monthOrDay, readReminders, text } from './schema-parts.ts';
import type { Side } from './side.ts';

const schema = v.strictObject({
  ...provenance,
  name: part.name,
  aliases: part.texts,
  steps: part.stepIds,
  focus: v.optional(
    v.strictObject({ name: text, from: v.record(monthOrDay, text), note: part.optionalText }),
  ),
  facts: v.optional(
    v.array(v.strictObject({ id: part.id, name: part.name, hint: v.optional(text, ''), ...part.dates })),
    [],
  ),
  figures: v.optional(
    v.array(
      v.strictObject({
        name: text,
        unit: text,
        from: v.record(monthOrDay, part.between(0, 999)),
        on: part.optionalText,
        unusedToPax: part.optionalText,
      }),
    ),
    [],
  ),
  reminders: part.reminders,
});

/** A side's own file, in which its steps are only named. */
export type SideHead = Omit<Side, 'steps' | 'caps' | 'schedule'> & { readonly steps: readonly string[] };

export function readSideHead(id: string, source: TableSource, game: Calendar & Geography): SideHead {
  return readTable(source, schema, (side) => {
    const { focus, figures, facts } = side;
    checkUnique(facts, 'fact');
    readEach(facts, (fact) => within(fact.name, () => checkSpans([fact])));
    if (focus) {
      within('focus', () => {
        checkDates(game, Object.keys(focus.from));
        checkIds(Object.values(focus.from), game.mapSets, 'map set');
      });
    }
    readEach(figures, ({ name, from, on }) =>
      within(name, () => {
        checkDates(game, Object.keys(from));
        checkIds(part.given([on]), game.mapSets, 'map set');
      }),
    );
    return { ...side, id, reminders: readReminders(game, side.reminders) };
  });
}
