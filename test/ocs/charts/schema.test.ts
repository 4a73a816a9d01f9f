import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { readAttrition, readBarrage, readFlak } from '../../../src/ocs/charts/schema.ts';
import { readSimpleChart } from '../../../src/ocs/charts/simple-schema.ts';
import { readCombat, readUnitRules } from '../../../src/ocs/combat/schema.ts';

function source(name: string, from = '', to = '') {
  const file = `tables/ocs/${name}.yaml`;
  return { file, content: parse(readFileSync(file, 'utf8').replace(from, to)) };
}

const combat = (file) => readCombat(file, source('surprise'));

it.each([
  ['combat', 'AL1/DL1o1', 'AL1/DX1', 'row 1 or less: "AL1/DX1" is no result', combat],
  ['combat', "'7:1'", "'5:1'", 'line Open: the odds do not rise at 5:1', combat],
  ['combat', '15 or more', '15', 'rows: there is a gap: nothing covers 16', combat],
  ['units', 'outOfSupply: 1/2', 'outOfSupply: half', 'outOfSupply: must be a fraction', readUnitRules],
  ['barrage', '8-11', '9-11', 'columns: there is a gap: nothing covers 8', readBarrage],
  ['barrage', 'upToRe: 4', 'upToRe: 2', 'density: the sizes must rise', readBarrage],
  ['attrition', '[1,', '[', 'row 2: has 5 cells for 6 columns', readAttrition],
  ['flak', 'W]', 'X]', 'missionLoss: row 5: "X" is no result', readFlak],
  ['breakout', '[Dies]', '[Died]', 'row 4 or less: "Died" is no result', readSimpleChart],
  ['breakout', '5 or more', '5-6', 'rows: there is a gap: nothing covers 7', readSimpleChart],
  ['capture', '[trucks, wagons]', '[carts]', 'fields: points: unknown option "carts"', readSimpleChart],
])('refuses %s.yaml with %s changed to %s', (name, from, to, cause, read) => {
  expect(() => read(source(name, from, to))).toThrow(`tables/ocs/${name}.yaml: ${cause}`);
});
