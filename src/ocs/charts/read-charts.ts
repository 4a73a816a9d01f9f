// All the series charts that a campaign can correct, read from their tables.
import { readParts, TableFaults, type TableSource } from '../../kernel/table.ts';
import { readCombat, readUnitRules } from '../combat/schema.ts';
import type { CombatTable } from '../combat/table.ts';
import type { UnitRules } from '../combat/units.ts';
import { SERIES } from '../corrections/edit.ts';
import type { AttritionTable } from './attrition.ts';
import type { BarrageTable } from './barrage.ts';
import type { FlakTable } from './flak.ts';
import type { AirBaseTable } from './refit.ts';
import { readAirBases, readAttrition, readBarrage, readFlak } from './schema.ts';
import { readSimpleChart } from './simple-schema.ts';
import type { SimpleChart } from './simple.ts';

export interface Charts {
  readonly combatTable: CombatTable;
  readonly unitRules: UnitRules;
  readonly barrageTable: BarrageTable;
  readonly attritionTable: AttritionTable;
  readonly flakTable: FlakTable;
  readonly airBaseTable: AirBaseTable;
  readonly simpleCharts: readonly SimpleChart[];
}

const SIMPLE = [
  'air-combat',
  'facility',
  'capture',
  'dump-blowing',
  'breakout',
  'air-drop',
  'air-base-capture',
];

export function readCharts(files: Readonly<Record<string, unknown>>): Charts {
  const source = (name: string): TableSource => {
    const file = SERIES + name;
    if (!Object.hasOwn(files, file)) throw new TableFaults([`${file}: this table is missing`]);
    return { file, content: files[file] };
  };
  return readParts({
    combatTable: () => readCombat(source('combat'), source('surprise')),
    unitRules: () => readUnitRules(source('units')),
    barrageTable: () => readBarrage(source('barrage')),
    attritionTable: () => readAttrition(source('attrition')),
    flakTable: () => readFlak(source('flak')),
    airBaseTable: () => readAirBases(source('air-base')),
    simpleCharts: () => SIMPLE.map((name) => readSimpleChart(source(name))),
  });
}
