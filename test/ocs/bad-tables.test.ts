import { describe, expect, it } from 'vitest';
import { game } from '../../src/data/game.table.ts';
import { readCaps } from '../../src/ocs/caps/schema.ts';
import { readRepls } from '../../src/ocs/repls/schema.ts';
import { readSupply } from '../../src/ocs/supply/schema.ts';
import { readWeather } from '../../src/ocs/weather/schema.ts';
import caps from '../../tables/case-blue/axis/caps.yaml';
import repls from '../../tables/case-blue/axis/replacements.yaml';
import supply from '../../tables/case-blue/axis/supply.yaml';
import weather from '../../tables/case-blue/weather.yaml';
import { axis } from './situation.ts';

const context = { game, facts: axis.facts };

function spoiled(source, change) {
  const copy = structuredClone(source);
  change(copy.content);
  return copy;
}

describe('a mistake in a table names file, row and cause', () => {
  it.each([
    [(t) => t.rows['Oct 12-19'].pop(), 'row Oct 12-19: has 7 cells for 8 columns'],
    [(t) => (t.rows['Oct 12-19'][0] = '1-3'), 'row Oct 12-19: there is a gap: nothing covers 4'],
    [(t) => (t.rows['Oct 12-19'][0] = '1-5'), 'row Oct 12-19: 1-5 and 5-6 overlap at 5'],
    [(t) => delete t.rows['Nov 12-15'], '12 Nov 1941 has no weather row'],
    [(t) => (t.grounds[4].frozen = ['pond']), 'Mod Freeze: unknown water "pond"'],
  ])('weather %#', (change, message) => {
    expect(() => readWeather(spoiled(weather, change), game)).toThrow(
      `tables/case-blue/weather.yaml: ${message}`,
    );
  });

  it.each([
    [readSupply, supply, (t) => t.rows['4-5'].push(1), 'supply.yaml: row 4-5: has 14 cells for 13 columns'],
    [readSupply, supply, (t) => delete t.rows['9-10'], 'supply.yaml: rows: there is a gap: nothing covers 9'],
    [
      readSupply,
      supply,
      (t) => (t.status.sets.dak = [1, 1, 1, 1, 1]),
      'supply.yaml: status: unknown map set "dak"',
    ],
    [readSupply, supply, (t) => (t.rows['4-5'][0] = 'two'), 'supply.yaml: rows.4-5.0: Invalid type'],
    [readRepls, repls, (t) => delete t.rows[1], 'replacements.yaml: rows: there is a gap: nothing covers 1'],
    [readRepls, repls, (t) => delete t.years[1943], 'replacements.yaml: years: 1943 has no modifier'],
    [
      readCaps,
      caps,
      (t) => (t.rail.from[0] = '1941-11'),
      'caps.yaml: rail: row from: nothing covers the first turn',
    ],
    [readCaps, caps, (t) => (t.seas[0].needs = ['odessa']), 'caps.yaml: Black Sea: unknown fact "odessa"'],
  ])('a side %#', (read, source, change, message) => {
    expect(() => read(spoiled(source, change), context)).toThrow(message);
  });
});
