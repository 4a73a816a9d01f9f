import * as v from 'valibot';
import { readingsSchema } from '../../../../kernel/source-notes.ts';
import { checkWidth, provenance, readTable, within, type TableSource } from '../../../../kernel/table.ts';
import { AMMUNITION, BARRAGES, CLASSES, RULINGS } from '../events.ts';

/** YAML reads `1945` and `1` as numbers. */
export const cell = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

/** A year or a month. Such texts sort in the order of time. */
export const date = v.pipe(cell, v.regex(/^\d{4}(-(0[1-9]|1[0-2]))?$/, 'is not like 1945 or 1943-04'));

export const ammunition = v.pipe(
  v.array(v.strictObject({ id: v.picklist(AMMUNITION), percent: v.number() })),
  v.nonEmpty(),
);

export const amount = v.pipe(v.number(), v.gtValue(0));
const grades = v.pipe(v.array(v.string()), v.nonEmpty());
const ladder = v.strictObject({ grades, remainder: v.optional(v.string()) });
const ruling = v.strictObject({ question: v.string(), usual: v.string(), other: v.string() });

const fortification = v.strictObject({
  id: v.string(),
  name: v.string(),
  fpp: amount,
  japanese: v.optional(amount),
  mine: v.optional(v.boolean()),
  reinforces: v.optional(v.boolean()),
  byValues: v.optional(v.boolean()),
  perBoard: v.optional(amount),
  hides: v.optional(amount),
  needs: v.optional(v.string()),
  later: v.optional(v.strictObject({ from: date, fpp: amount })),
});

const schema = v.strictObject({
  ...provenance,
  types: v.array(v.strictObject({ id: v.string(), name: v.string() })),
  balancePercents: v.array(v.number()),
  surchargePercent: amount,
  sanCost: amount,
  elrPercent: amount,
  planeStayPercent: amount,
  artillery: v.strictObject({
    modules: v.strictObject({ budget: amount, below: amount, above: amount }),
    ammunition,
    registeredHex: v.strictObject({ cost: amount, most: amount }),
    observer: amount,
    plane: amount,
    barragePercents: v.strictObject(v.entriesFromList(BARRAGES, amount)),
    restricted: v.strictObject({ from: date, calibre: amount }),
  }),
  leaders: v.strictObject({
    weights: v.strictObject(v.entriesFromList(CLASSES, amount)),
    usual: ladder,
    japanese: ladder,
    armour: ladder,
  }),
  fortifications: v.strictObject({
    fppForOneSpp: amount,
    budgetPercent: amount,
    minePercent: amount,
    hiddenPercent: amount,
    items: v.array(fortification),
  }),
  reinforcements: v.strictObject({
    turns: v.array(amount),
    factors: v.record(v.string(), v.array(v.union([amount, v.literal('-')]))),
    closedTurns: amount,
    randomEntry: v.pipe(v.array(amount), v.length(3)),
  }),
  rulings: v.strictObject(v.entriesFromList(RULINGS, ruling)),
  readings: readingsSchema,
});

export type Rules = v.InferOutput<typeof schema>;
export type Fortification = v.InferOutput<typeof fortification>;
export type Ladder = v.InferOutput<typeof ladder>;

export function readRules(source: TableSource): Rules {
  return readTable(source, schema, (rules) => {
    const { turns, factors } = rules.reinforcements;
    for (const [length, row] of Object.entries(factors)) {
      within(`reinforcements, length ${length}`, () => checkWidth(row, turns.length));
    }
    return rules;
  });
}
