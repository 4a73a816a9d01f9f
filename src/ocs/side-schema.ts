import * as v from 'valibot';
import { checkIds, provenance, readTable, within, type TableSource } from '../kernel/table.ts';
import { readCaps } from './caps/schema.ts';
import type { Game } from './game.ts';
import { readRepls } from './repls/schema.ts';
import { checkMonths, month, whole } from './schema-parts.ts';
import type { Side } from './side.ts';
import { readSupply } from './supply/schema.ts';

const day = v.optional(v.pipe(v.string(), v.isoDate()));

const schema = v.strictObject({
  ...provenance,
  id: v.string(),
  name: v.string(),
  focusName: v.string(),
  focus: v.record(month, v.string()),
  partisans: v.optional(v.record(month, whole)),
  facts: v.array(v.strictObject({ id: v.string(), name: v.string(), hint: v.string(), from: day, to: day })),
});

export function readSide(
  game: Game,
  sources: { side: TableSource; supply: TableSource; repls: TableSource; caps?: TableSource },
): Side {
  const side = readTable(sources.side, schema, (table) => {
    within('focus', () => {
      checkMonths(game, Object.keys(table.focus));
      checkIds(Object.values(table.focus), game.mapSets, 'map set');
    });
    const { partisans } = table;
    if (partisans) within('partisans', () => checkMonths(game, Object.keys(partisans)));
    return table;
  });
  const context = { game, facts: side.facts };
  return {
    ...side,
    supply: readSupply(sources.supply, context),
    repls: readRepls(sources.repls, context),
    ...(sources.caps && { caps: readCaps(sources.caps, context) }),
  };
}
