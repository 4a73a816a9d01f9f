import * as v from 'valibot';
import { FACES } from '../../../kernel/dice.ts';
import { provenance, readTable, type TableSource } from '../../../kernel/table.ts';
import {
  AIR_STATES,
  ARMS,
  ENDURANCES,
  MOBILITIES,
  MODES,
  MULTIPLIERS,
  ROWS,
  SUPPLIES,
} from './vocabulary.ts';

const name = v.string();
const face = v.picklist(FACES);
const positive = v.pipe(v.number(), v.gtValue(0));

const schemas = {
  turn: v.strictObject({
    ...provenance,
    phases: v.array(v.strictObject({ id: v.string(), name, hint: v.string() })),
  }),
  units: v.strictObject({
    ...provenance,
    arms: v.strictObject(
      v.entriesFromList(
        ARMS,
        v.strictObject({
          name,
          assaults: v.boolean(),
          digsIn: v.boolean(),
          fires: v.boolean(),
          reach: v.nullable(positive),
          moves: v.picklist(MOBILITIES),
        }),
      ),
    ),
    mobilities: v.strictObject(
      v.entriesFromList(
        MOBILITIES,
        v.strictObject({ name, rows: v.array(v.picklist(ROWS)), exploits: v.boolean(), mech: v.boolean() }),
      ),
    ),
    stacking: v.strictObject({ any: positive, oneFormation: positive, higherLevel: positive }),
  }),
  movement: v.strictObject({
    ...provenance,
    rows: v.strictObject(
      v.entriesFromList(ROWS, v.strictObject({ name, ...v.entriesFromList(MODES, v.number()) })),
    ),
    hexCost: positive,
  }),
  air: v.strictObject({
    ...provenance,
    attackedOn: face,
    loss: positive,
    states: v.strictObject(
      v.entriesFromList(
        AIR_STATES,
        v.strictObject({ name, lossOn: face, ...v.entriesFromList(ROWS, v.number()) }),
      ),
    ),
    strikeSp: positive,
    averageDie: v.pipe(v.array(face), v.length(FACES.length)),
  }),
  combat: v.strictObject({
    ...provenance,
    multipliers: v.strictObject(v.entriesFromList(MULTIPLIERS, positive)),
    drawLoss: positive,
    victories: v.pipe(
      v.array(v.strictObject({ name, times: positive, loss: positive, hitOn: face })),
      v.check(
        (rows) => rows[0]?.times === 1 && rows.every(({ times }, i) => times > (rows[i - 1]?.times ?? 0)),
        '"times" must start at 1 and rise',
      ),
    ),
    hitLoss: positive,
    truckLoss: positive,
  }),
  supply: v.strictObject({
    ...provenance,
    endurance: v.strictObject(
      v.entriesFromList(
        ENDURANCES,
        v.pipe(
          v.array(v.picklist(SUPPLIES)),
          v.check((days) => days.at(-1) === 'isolated', 'the last day must be isolated'),
        ),
      ),
    ),
    recovery: positive,
  }),
  rating: v.strictObject({
    ...provenance,
    ...v.entriesFromList(['battalions', 'tanks', 'tanksAlternative', 'guns', 'adjustment'], positive),
  }),
};

type Name = keyof typeof schemas;

export type Tables = { readonly [N in Name]: v.InferOutput<(typeof schemas)[N]> };

export function readTables(sources: Readonly<Record<Name, TableSource>>): Tables {
  const read = <N extends Name>(table: N): Tables[N] =>
    readTable(sources[table], schemas[table], (content) => content as Tables[N]);
  return {
    turn: read('turn'),
    units: read('units'),
    movement: read('movement'),
    air: read('air'),
    combat: read('combat'),
    supply: read('supply'),
    rating: read('rating'),
  };
}
