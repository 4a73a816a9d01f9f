import * as v from 'valibot';
import { checkWidth, provenance, readTable, within, type TableSource } from '../../kernel/table.ts';
import { printed, whole } from '../schema-parts.ts';
import type { AttritionTable } from './attrition.ts';
import type { BarrageTable } from './barrage.ts';
import type { FlakTable } from './flak.ts';
import type { AirBaseTable } from './refit.ts';
import {
  ANY_ROLL,
  printedRows,
  readRows,
  readStrengths,
  rollsFrom,
  rollsOf,
  rollTableKeys,
} from './roll-table-schema.ts';

const named = { id: v.string(), name: v.string() };
const columns = v.array(printed);
const matches = (pattern: RegExp) => (code: string) => pattern.test(code);

const BARRAGE_CODE = /^(-|DG|1\/2|\[1\/2\]|\d)$/;

const barrage = v.strictObject({
  ...rollTableKeys,
  columns,
  costs: v.array(whole),
  density: v.pipe(
    v.array(v.strictObject({ upToRe: v.nullable(v.number()), shift: whole })),
    v.check(
      (steps) =>
        steps.at(-1)?.upToRe === null &&
        steps.every(({ upToRe }, i) => i === 0 || (upToRe ?? Infinity) > (steps[i - 1]?.upToRe ?? Infinity)),
      'the sizes must rise, and end with null',
    ),
  ),
  maxRePerFormation: whole,
  lines: v.array(v.strictObject({ ...named, shift: whole })),
  shifts: v.strictObject(
    v.entriesFromList(['hedgehog', 'unspotted', 'stratMode', 'shortRange', 'longRange'], whole),
  ),
  shortRangeHexes: whole,
  dgStrength: v.number(),
  halfLossAtLeast: whole,
  bracketHedgehog: whole,
  ships: v.record(v.string(), v.pipe(printed, v.regex(BARRAGE_CODE))),
  shipsUnconfirmed: columns,
});

export function readBarrage(source: TableSource): BarrageTable {
  return readTable(source, barrage, (table) => {
    within('costs', () => checkWidth(table.costs, table.columns.length));
    return {
      ...table,
      id: 'barrage',
      title: 'Barrage',
      strengths: readStrengths(table.columns),
      rows: readRows(table.rows, table.columns.length, rollsOf(2), matches(BARRAGE_CODE)),
    };
  });
}

const attrition = v.strictObject({
  ...rollTableKeys,
  columns,
  largeStack: v.strictObject({ steps: whole, modifier: whole }),
});

export function readAttrition(source: TableSource): AttritionTable {
  return readTable(source, attrition, (table) => ({
    ...table,
    id: 'attrition',
    title: 'Attrition',
    rows: readRows(table.rows, table.columns.length, rollsFrom(2), matches(/^(\d|All)$/)),
  }));
}

const flak = v.strictObject({
  ...provenance,
  lossAtLeast: whole,
  missions: v.array(
    v.strictObject({
      ...named,
      faces: v.picklist(['always', 'patrol-zone', 'never']),
      inPatrolZone: v.optional(whole, 0),
    }),
  ),
  largeMission: v.strictObject({ aircraft: whole, modifier: whole }),
  modifiers: v.strictObject(
    v.entriesFromList(
      ['hq', 'airBaseLevel', 'flakPoint', 'patrolZoneWithFighter', 'patrolZoneNoFighter'],
      whole,
    ),
  ),
  patrolZoneHexes: whole,
  missionLoss: v.strictObject({ columns, rows: printedRows }),
});

export function readFlak(file: TableSource): FlakTable {
  return readTable(file, flak, (table) => {
    const { source, confidence, lossAtLeast, missionLoss } = table;
    const rows = { [`${lossAtLeast - 1} or less`]: ['No effect'], [`${lossAtLeast} or more`]: ['Step lost'] };
    return {
      ...table,
      id: 'flak',
      title: 'Flak',
      columns: ['Result'],
      rows: readRows(rows, 1, ANY_ROLL, Boolean),
      notes: [],
      missionLoss: {
        source,
        confidence,
        id: 'mission-loss',
        title: 'Mission loss',
        columns: missionLoss.columns,
        rows: within('missionLoss', () =>
          readRows(missionLoss.rows, missionLoss.columns.length, rollsOf(1), matches(/^[\dWS]$/)),
        ),
        notes: [],
      },
    };
  });
}

const airBases = v.strictObject({
  ...provenance,
  bases: v.array(v.strictObject({ ...named, level: whole, refits: whole, active: whole })),
  refitCost: whole,
});

export const readAirBases = (source: TableSource): AirBaseTable =>
  readTable(source, airBases, (table) => table);
