import * as v from 'valibot';
import { checkBands, parseBand, type Band } from '../../../kernel/bands.ts';
import { unique } from '../../../kernel/lists.ts';
import type { SourceNotes } from '../../../kernel/source-notes.ts';
import { checkIds, provenance, readTable, within, type TableSource } from '../../../kernel/table.ts';
import { CHITS, CONTESTS, FATES, MAX_COUNT, NATIONS, SQUADS } from './events.ts';

const amount = v.pipe(v.number(), v.minValue(0));
const chit = v.picklist(CHITS);
const sentences = v.array(v.string());
const results = v.record(v.string(), v.string());

const rollSchema = v.strictObject({
  id: v.string(),
  name: v.string(),
  only: v.optional(v.picklist(['standard', 'deluxe'])),
  results,
});

const scenarioSchema = v.strictObject({
  id: v.string(),
  name: v.string(),
  points: v.array(v.strictObject({ chit, purchase: amount, fortification: amount })),
  objectives: v.strictObject({
    chit,
    most: amount,
    least: amount,
    own: amount,
    enemy: amount,
    destructible: v.boolean(),
  }),
  placing: v.string(),
  announced: v.string(),
  boards: v.strictObject({ standard: v.string(), deluxe: v.string() }),
  contests: v.array(v.picklist(CONTESTS)),
  rolls: v.array(rollSchema),
  start: sentences,
});

const purchaseSchema = v.strictObject({
  ...provenance,
  ratingBonus: amount,
  caps: v.strictObject({ vehicles: amount, reinforcements: amount, objectives: amount }),
  vehicles: v.strictObject({ first: amount, times: v.pipe(v.number(), v.minValue(1)) }),
  reinforcements: v.array(v.strictObject({ turn: amount, discount: v.pipe(amount, v.maxValue(100)) })),
  san: v.strictObject({ base: amount, ...v.entriesFromList(CHITS, amount) }),
  elr: v.strictObject({
    min: amount,
    max: amount,
    facingAfvs: v.number(),
    squads: v.strictObject(v.entriesFromList(SQUADS, v.number())),
  }),
  leaders: v.strictObject(v.entriesFromList(NATIONS, v.record(v.string(), amount))),
  armorLeaders: results,
});

const victorySchema = v.strictObject({
  ...provenance,
  fates: v.array(
    v.strictObject({
      id: v.picklist(FATES),
      name: v.string(),
      to: v.picklist(['owner', 'enemy']),
      times: amount,
      roundDown: v.optional(v.boolean(), false),
      vehiclesOnly: v.optional(v.boolean(), false),
    }),
  ),
  leader: amount,
  rerollChit: amount,
});

type Result = Band & { readonly result: string };
export type BoardRoll = Omit<v.InferOutput<typeof rollSchema>, 'results'> & { results: Result[] };
export type Scenario = Omit<v.InferOutput<typeof scenarioSchema>, 'rolls'> & { rolls: BoardRoll[] };
export type PurchaseTable = Omit<v.InferOutput<typeof purchaseSchema>, 'armorLeaders'> & {
  armorLeaders: Result[];
};
export type VictoryTable = v.InferOutput<typeof victorySchema>;

export interface Tables {
  readonly scenarios: readonly Scenario[];
  readonly purchase: PurchaseTable;
  readonly victory: VictoryTable;
  readonly notes: SourceNotes;
}

function readResults(printed: Record<string, string>, min: number, max: number): Result[] {
  const bands = Object.entries(printed).map(([label, result]) => ({ ...parseBand(label), result }));
  checkBands(bands, min, max);
  return bands;
}

export function readScenarios(source: TableSource): Scenario[] {
  return readTable(source, v.strictObject({ ...provenance, types: v.array(scenarioSchema) }), ({ types }) => {
    const pairs = types.map(({ points }) =>
      unique(points.map((row) => row.chit))
        .sort()
        .join(' and '),
    );
    for (const pair of [...CHITS, CHITS.join(' and ')]) {
      if (pairs.filter((other) => other === pair).length !== 1) {
        throw new Error(`exactly one type must have points for just ${pair}`);
      }
    }
    return types.map((type) => ({
      ...type,
      rolls: type.rolls.map((roll) => ({
        ...roll,
        results: within(`${type.name}, ${roll.name}`, () => readResults(roll.results, 1, 6)),
      })),
    }));
  });
}

export function readPurchase(source: TableSource): PurchaseTable {
  return readTable(source, purchaseSchema, (table) => ({
    ...table,
    armorLeaders: within('armorLeaders', () => readResults(table.armorLeaders, 0, MAX_COUNT)),
  }));
}

export function readVictory(source: TableSource): VictoryTable {
  return readTable(source, victorySchema, (table) => {
    checkIds(FATES, table.fates, 'fate');
    return table;
  });
}
