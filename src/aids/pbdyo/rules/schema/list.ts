import * as v from 'valibot';
import { found } from '../../../../kernel/errors.ts';
import { range } from '../../../../kernel/lists.ts';
import {
  checkIds,
  checkWidth,
  provenance,
  readTable,
  within,
  type TableSource,
} from '../../../../kernel/table.ts';
import { CLASSES } from '../events.ts';
import {
  parseCondition,
  parseUnits,
  splitVariants,
  type Compositions,
  type Condition,
  type Unit,
} from './notation.ts';
import { ammunition, amount, cell, date, type Rules } from './rules.ts';

const names = v.optional(v.array(v.string()), []);
const rows = v.record(v.string(), v.tupleWithRest([v.string(), v.array(cell), cell], cell));

const note = v.strictObject({
  id: cell,
  text: v.string(),
  atMost: v.optional(amount),
  excludes: v.optional(v.string()),
  from: v.optional(date),
  until: v.optional(date),
  usVehicles: v.optional(v.boolean()),
  capability: v.optional(v.strictObject({ name: v.string(), cost: amount })),
  halfSquads: v.optional(
    v.array(
      v.strictObject({
        counter: v.string(),
        cost: v.picklist(['left', 'right']),
        columns: v.optional(v.array(v.string())),
      }),
    ),
  ),
});

const column = v.strictObject({
  id: v.string(),
  name: v.string(),
  lg: amount,
  alg: amount,
  usAlg: v.optional(amount),
});

const schema = v.strictObject({
  ...provenance,
  id: v.string(),
  name: v.string(),
  dates: v.pipe(v.array(date), v.nonEmpty()),
  japanese: v.optional(v.boolean(), false),
  columns: v.pipe(v.array(column), v.nonEmpty()),
  groups: rows,
  noteGroups: v.optional(rows, {}),
  infantry: v.strictObject({
    squads: names,
    halfSquads: names,
    crews: names,
    unsized: names,
    classes: v.record(v.string(), v.picklist(CLASSES)),
  }),
  ammunition: v.optional(ammunition),
  upgrade: v.optional(v.strictObject({ from: v.string(), to: v.string(), percent: amount })),
  elrGroups: v.optional(v.strictObject({ groups: names, columns: names })),
  notes: v.array(note),
  readings: v.array(v.strictObject({ rows: names, printed: v.string(), read: v.string() })),
});

type Printed = v.InferOutput<typeof schema>;
type Row = Printed['groups'][string];
export type Note = v.InferOutput<typeof note>;
export type Column = v.InferOutput<typeof column>;

export interface Variant {
  readonly name: string;
  readonly units: readonly Unit[];
  readonly cost: number;
  /** By column. */
  readonly conditions: Readonly<Record<string, Condition>>;
}

/** A platoon group: one row of a list. */
export interface Group {
  readonly id: string;
  readonly type: string;
  readonly notes: readonly string[];
  readonly variants: readonly Variant[];
  /** The row as it stands: its name, its cost and its condition on each column. */
  readonly cells: readonly string[];
}

export type List = Omit<Printed, 'groups' | 'noteGroups'> & { readonly groups: readonly Group[] };

function parseCost(text: string): number {
  if (!/^\d+(\.5)?$/.test(text)) throw new Error(`the cost "${text}" is not a whole or half number`);
  return Number(text);
}

/** One value for each of `count` variants. A single value covers them all. */
function spread<T>(values: readonly T[], count: number): (variant: number) => T {
  if (values.length !== 1 && values.length !== count) {
    throw new Error(`"${values.join(' / ')}" has ${values.length} values for ${count} variants`);
  }
  return (variant) => found(values[variant] ?? values[0], 'value');
}

function readGroup(list: Printed, known: Compositions, id: string, row: Row): Group {
  const [name, notes, cost, ...rest] = row;
  const cells = rest.slice(0, -1);
  checkWidth(cells, list.columns.length);
  checkIds(notes, list.notes, 'note');
  const halves = list.notes.find((each) => notes.includes(each.id) && each.halfSquads)?.halfSquads;
  const compositions = found(known.get(id), id);
  const count = halves?.length ?? compositions.length;
  const costAt = spread(cost.split('/').map(parseCost), halves ? 2 : count);
  const variants = range(0, count - 1).map((i): Variant => {
    const half = halves?.[i];
    const conditions = list.columns.map((each, at): [string, Condition] => {
      const text = spread(splitVariants(found(cells[at], 'cell')), count)(i);
      return [each.id, half?.columns?.includes(each.id) === false ? 'barred' : parseCondition(text, known)];
    });
    return {
      name: spread(splitVariants(name), count)(i),
      units: parseUnits(spread(compositions, count)(i).replace(/^HS /, `${half?.counter ?? 'HS'} `)),
      cost: costAt(half ? Number(half.cost === 'right') : i),
      conditions: Object.fromEntries(conditions),
    };
  });
  const { squads, halfSquads, crews, unsized } = list.infantry;
  for (const unit of variants.flatMap(({ units }) => units)) {
    if (
      /^(\d-\d-\d|HS)$/.test(unit.name) &&
      ![squads, halfSquads, crews, unsized].flat().includes(unit.name)
    ) {
      throw new Error(`${unit.name} is not among the list's infantry`);
    }
  }
  return { id, type: id.charAt(0), notes, variants, cells: [name, cost, ...cells] };
}

export function readList(source: TableSource, rules: Rules): List {
  return readTable(source, schema, (printed) => {
    const { groups: listed, noteGroups, ...list } = printed;
    const all = Object.entries({ ...listed, ...noteGroups });
    const known = new Map(all.map(([id, row]) => [id, splitVariants(String(row.at(-1)))]));
    const groups = all.map(([id, row]) =>
      within(`row ${id}`, () => {
        checkIds([id.charAt(0)], rules.types, 'type');
        return readGroup(printed, known, id, row);
      }),
    );
    const columns = [
      ...list.notes.flatMap(({ halfSquads = [] }) => halfSquads.flatMap((half) => half.columns ?? [])),
      ...(list.upgrade ? [list.upgrade.from, list.upgrade.to] : []),
      ...(list.elrGroups?.columns ?? []),
    ];
    checkIds(columns, list.columns, 'column');
    checkIds(
      [...list.readings.flatMap((each) => each.rows), ...(list.elrGroups?.groups ?? [])],
      groups,
      'row',
    );
    checkIds(
      list.notes.flatMap(({ excludes }) => excludes ?? []),
      list.notes,
      'note',
    );
    return { ...list, groups };
  });
}
