import * as v from 'valibot';
import { checkBands, parseBand, type Band } from '../../../kernel/bands.ts';
import {
  checkIds,
  checkWidth,
  provenance,
  readTable,
  within,
  type TableSource,
} from '../../../kernel/table.ts';

const band = v.pipe(v.union([v.string(), v.number()]), v.transform(parseBand));
const readings = v.optional(v.array(v.number()), []);

const schemas = {
  turret: v.strictObject({
    ...provenance,
    die: v.number(),
    aspects: v.array(
      v.strictObject({
        id: v.string(),
        name: v.string(),
        angle: v.number(),
        hits: v.pipe(v.array(v.strictObject({ location: v.string(), on: v.optional(band) })), v.nonEmpty()),
        readings,
      }),
    ),
    returningFire: v.string(),
    furtherRoll: v.strictObject({ location: v.string(), htTimes: v.number() }),
  }),
  gpFire: v.strictObject({
    ...provenance,
    beyond: v.number(),
    movingModifier: v.number(),
    nmFactorAt: band,
    scatter: v.strictObject({ short: v.number(), long: v.number() }),
    clearsMines: v.number(),
  }),
  knockOut: v.strictObject({ ...provenance, rows: v.array(v.strictTuple([band, band])) }),
  panic: v.strictObject({
    ...provenance,
    die: v.number(),
    rows: v.array(v.strictTuple([band, v.picklist(['cover', 'fire', 'move'])])),
  }),
  machineGuns: v.strictObject({
    ...provenance,
    guns: v.array(
      v.strictObject({
        id: v.string(),
        values: v.array(v.number()),
        points: v.number(),
        defence: v.number(),
        german: v.boolean(),
      }),
    ),
  }),
  movement: v.strictObject({
    ...provenance,
    loading: v.strictObject({ leg: v.number(), towed: v.number() }),
    riders: v.array(
      v.strictObject({
        id: v.string(),
        name: v.string(),
        speed: v.number(),
        firesUpTo: v.nullable(v.number()),
        overrun: v.number(),
        readings,
      }),
    ),
    dismount: v.number(),
    remount: v.number(),
  }),
  points: v.strictObject({
    ...provenance,
    rows: v.array(v.strictTuple([v.string(), v.string(), v.string()])),
  }),
};

type Name = keyof typeof schemas;

export type Tables = { readonly [N in Name]: v.InferOutput<(typeof schemas)[N]> };

const firstColumn = (rows: readonly (readonly [Band, unknown])[]): Band[] => rows.map(([first]) => first);

export function readTables(sources: Readonly<Record<Name, TableSource>>): Tables {
  const read = <N extends Name>(name: N, check?: (table: Tables[N]) => void): Tables[N] =>
    readTable(sources[name], schemas[name], (content) => {
      check?.(content as Tables[N]);
      return content as Tables[N];
    });
  return {
    turret: read('turret', ({ aspects, die, returningFire }) => {
      checkIds([returningFire], aspects, 'aspect');
      for (const { id, hits } of aspects) {
        const spans = hits.map(({ on }) => on ?? parseBand(`1-${die}`));
        within(id, () => checkBands(spans, 1, die));
      }
    }),
    gpFire: read('gpFire'),
    knockOut: read('knockOut', ({ rows }) => {
      const starts = rows.map(([calibre]) => calibre.min ?? 0);
      checkBands(firstColumn(rows), Math.min(...starts), Math.max(...starts) + 1);
    }),
    panic: read('panic', ({ rows, die }) => checkBands(firstColumn(rows), 1, die)),
    machineGuns: read('machineGuns', ({ guns }) => {
      for (const { id, values } of guns) within(id, () => checkWidth(values, guns[0]?.values.length ?? 0));
    }),
    movement: read('movement'),
    points: read('points'),
  };
}
