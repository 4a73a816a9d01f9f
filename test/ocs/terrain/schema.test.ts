import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { caseBlue as game } from '../../support/games.ts';
import { readTerrain } from '../../../src/ocs/terrain/schema.ts';

test.each([
  [
    'movement',
    "['+2',  '+3',  ne,",
    "['+2',  '+3',",
    /movement.yaml: row Frozen Minor River: has 8 cells for 9/,
  ],
  ['movement', '8—3,', '8-3,', /row Open or Dry Lake: "8-3" is not a cost/],
  ['movement', '8—3,', '8—3—1,', /8—3—1: has 3 cells for 2/],
  ['movement', '8—3,', 'NA,', /Open or Dry Lake: Mud: "NA" is not a cost/],
  ['movement', 'Mud Truck, Mud Leg]', 'Mud Leg, Mud Truck]', /columns: should be Normal Track, /],
  ['combat', "'[x2]'", "'[x2'", /combat.yaml: row Open or Dry Lake: "\[x2" is not a multiplier/],
  ['combat', '[Very Close', '[Quite Close', /row Rough: "Quite Close" is not a combat line/],
  ['features', 'frozen: Frozen Swamp', 'frozen: Frozen Bog', /Swamp: no movement row is called "Frozen Bog"/],
  ['features', ', frozen: Frozen Swamp', '', /Swamp has no frozen row, which Mod Freeze needs/],
  ['features', 'water: swamp', 'water: bog', /unknown water "bog"/],
])('a slip in the %s table (%s to %s) is named', (table, from, to, message) => {
  const source = (name: string) => {
    const file = `tables/case-blue/terrain-${name}.yaml`;
    const text = readFileSync(file, 'utf8');
    return { file, content: parse(name === table ? text.replace(from, to) : text) };
  };
  const sources = { features: source('features'), movement: source('movement'), combat: source('combat') };
  expect(() => readTerrain(sources, game.weather, ['axis', 'soviet'])).toThrow(message);
});
