import * as v from 'valibot';
import { provenance, readTable, type TableSource } from '../../kernel/table.ts';
import { ADVICE, type CounterType, type Piece, type Schedule } from './schedule.ts';
import { TOPICS } from './topics.ts';

/** Whose a counter is. */
export type Allegiance = Pick<Piece, 'nation' | 'branch'>;

/** The words that the short notation may use. */
export interface Vocabulary extends Omit<Schedule, 'turns'> {
  readonly branches: readonly string[];
  readonly sizes: readonly string[];
  readonly formations: ReadonlyMap<string, Allegiance>;
}

const words = v.optional(v.array(v.string()), []);
const pairs = v.optional(v.record(v.string(), v.string()), {});

export const SIZES = ['Co', 'Bn', 'Rgt', 'Bde', 'Div', 'Corps', 'Army', 'KG', 'Grp'];

const schema = v.strictObject({
  ...provenance,
  nations: v.array(v.strictObject({ id: v.string(), name: v.string(), prefix: v.optional(v.string()) })),
  branches: words,
  sizes: v.optional(v.array(v.string()), SIZES),
  ground: v.record(v.string(), v.array(v.string())),
  typeNations: pairs,
  aircraft: words,
  points: v.optional(v.record(v.string(), v.union([v.string(), v.array(v.string())])), {}),
  formations: v.optional(
    v.array(v.union([v.string(), v.strictObject({ name: v.string(), branch: v.string() })])),
    [],
  ),
  longhand: pairs,
  spellings: pairs,
  readings: v.optional(v.record(v.picklist(TOPICS), v.number()), {}),
  advice: v.optional(v.record(v.picklist(ADVICE), v.string()), {}),
});

/** The nation and branch that are words of `name`. */
export function allegianceIn(vocabulary: Pick<Vocabulary, 'nations' | 'branches'>, name: string): Allegiance {
  const parts = name.split(/[ -]/);
  const nation = vocabulary.nations.find(({ prefix }) => prefix !== undefined && parts.includes(prefix))?.id;
  const branch = vocabulary.branches.find((word) => parts.includes(word));
  return { ...(nation && { nation }), ...(branch && { branch }) };
}

export function readVocabulary(source: TableSource): Vocabulary {
  return readTable(source, schema, ({ ground, typeNations, aircraft, points, formations, ...table }) => {
    const types: Record<string, CounterType> = {};
    const add = (name: string, type: CounterType): void => {
      if (Object.hasOwn(types, name)) throw new Error(`the type ${name} is listed twice`);
      if (name.includes('|')) throw new Error(`the type ${name} has a "|" in its name`);
      types[name] = type;
    };
    for (const [symbol, names] of Object.entries(ground)) {
      for (const name of names) {
        const size = name.split(' ').findLast((word) => table.sizes.includes(word));
        add(name, { kind: 'ground', symbol, ...(size && { size }) });
      }
    }
    for (const [name, nation] of Object.entries(typeNations)) {
      const type = types[name];
      if (!type) throw new Error(`typeNations: ${name} is not a ground type`);
      if (!table.nations.some(({ id }) => id === nation))
        throw new Error(`typeNations: ${nation} is not a nation`);
      types[name] = { ...type, nation };
    }
    for (const name of aircraft) add(name, { kind: 'air', symbol: 'aircraft' });
    for (const [symbol, names] of Object.entries(points)) {
      for (const name of [names].flat()) add(name, { kind: 'point', symbol });
    }
    const rows = formations.map((row) => (typeof row === 'string' ? { name: row } : row));
    return {
      ...table,
      types,
      formations: new Map(
        rows.map(({ name, ...given }) => [name, { ...allegianceIn(table, name), ...given }]),
      ),
    };
  });
}
