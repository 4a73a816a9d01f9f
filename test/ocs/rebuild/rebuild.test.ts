import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { countersOf } from '../../../src/ocs/arrivals/counters.ts';
import { findUnit } from '../../../src/ocs/arrivals/search.ts';
import { unitName } from '../../../src/ocs/arrivals/words.ts';
import { rebuildGrid } from '../../../src/ocs/rebuild/grid.ts';
import { priceOf, rebuildFor, rebuildRow, rowsOf } from '../../../src/ocs/rebuild/rebuild.ts';
import { readRebuild } from '../../../src/ocs/rebuild/schema.ts';
import { rebuildWords } from '../../../src/ocs/rebuild/words.ts';
import { caseBlue } from '../../support/games.ts';
import { PRINTED } from './printed.ts';

const { schedule } = caseBlue.sides[0];
const table = caseBlue.reference.sides.axis.rebuilds;

const counters = Object.values(schedule.turns)
  .flat()
  .flatMap((entry) => countersOf(schedule, entry));
const named = (part: string) => counters.filter((counter) => unitName(counter).includes(part));
const results = (part: string) => [
  ...new Set(named(part).map((counter) => rebuildWords(rebuildFor(table, counter).value).result)),
];

describe('the printed table', () => {
  const repls = (pax: number, eq: number, buys = 'counter') => ({ kind: 'repls', pax, eq, buys });
  const COSTS: Record<string, object> = {
    'No Rebuild': { kind: 'no-rebuild' },
    'Return to Pool': { kind: 'return-to-pool' },
    'Only via Repl Table': { kind: 'air-repls' },
    '1x Eq': repls(0, 1),
    '2x Eq': repls(0, 2),
    '1x Pax': repls(1, 0),
    '2x Pax': repls(2, 0),
    '3x Pax': repls(3, 0),
    '1x Eq, 1 Pax': repls(1, 1),
    '1x Eq, 1x Pax': repls(1, 1),
    '1x Eq rebuilds two': repls(0, 1, 'two'),
    '1x Pax rebuilds two': repls(1, 0, 'two'),
  };

  test('has all 92 rows at their printed cost, and no other', () => {
    const printed = Object.entries(PRINTED).flatMap(([cell, names]) =>
      names.map((name) => [name, { ...COSTS[cell], ...(name.includes('Step') && { buys: 'step' }) }]),
    );
    const rows = table.rows.filter(({ rule }) => !rule);
    expect(rows).toHaveLength(92);
    expect(Object.fromEntries(rows.map(({ name, cost }) => [name, cost]))).toEqual(
      Object.fromEntries(printed),
    );
  });

  test.each([
    ['infantry-div', 3, { pax: 6, eq: 0 }],
    ['pg-rgt', 2, { pax: 2, eq: 2 }],
    ['sec-bn', 1, { pax: 1, eq: 0 }],
    ['sec-bn', 2, { pax: 1, eq: 0 }],
    ['tank-co', 3, { pax: 0, eq: 2 }],
    ['hq', 0, { pax: 0, eq: 0 }],
    ['stalin', 1, undefined],
    ['alert-bn', 1, undefined],
    ['aircraft', 1, undefined],
  ])('prices %s × %i', (id, count, price) => {
    expect(priceOf(rebuildRow(table, id), count)).toEqual(price);
  });

  test.each([
    ['jager', ['Jäger (Jg) Div Step', 'Jäger (Jg) Bn']],
    ['wach', ['Sec Bn']],
    ['3 pax', ['Para Infantry Bde (Soviet)', 'Para Inf Rgt']],
    ['zeppelin', []],
  ])('a search for %s finds %j', (search, labels) => {
    expect(rebuildGrid(table, search).rows.map(({ label }) => label)).toEqual(labels);
  });

  test('refuses an unknown row and a count that is not one', () => {
    expect(() => rebuildRow(table, 'zeppelin')).toThrow('no row "zeppelin"');
    for (const count of [-1, 1.5, NaN]) expect(() => priceOf(table.rows[0]!, count)).toThrow('whole number');
  });
});

describe('the counters of the order of arrival', () => {
  const ground = counters.filter(({ kind }) => kind === 'ground');

  test('lack a row only where reading 90 says so', () => {
    const listed =
      /Fr Pz Co|CCNN Assault Bn|Cossack Inf Bn|Commando Rgt|FJ MG Co|PG Bn|Organic Truck|Porter|Camels|KG/;
    expect(ground.length).toBeGreaterThan(1000);
    for (const counter of ground) {
      const name = unitName(counter);
      const { value, readings } = rebuildFor(table, counter);
      let expected = 'row';
      if (/MC Bn|Krd Bn/.test(name)) expected = 'ask';
      if (listed.test(name) && !/Nehring|LW.* KG/.test(name)) expected = 'no-row';
      if (counter.all && counter.formation) expected = 'by-counter';
      expect(value.kind, name).toBe(expected);
      expect(readings.includes(90), name).toBe(expected === 'no-row');
    }
  });

  test.each([
    ['1 Eq + 1 Pax', ['HQ', 'PG Rgt']],
    ['No rebuild', ['Aufk Bn', '5 SS Pz Recon', 'AH Pz Recon', '3 Pz Div (1 Pz Recon', 'RR Gun Bn']],
    ['No rebuild', ['Flammpanzer', 'Fkl Pz', 'T-34', 'AG Co', 'Cap Pz Co', 'Wagon Point']],
    ['1 Eq', ['Hun Pz Div (1 Pz Recon', 'Tgr Pz Bn', 'Lt Pz Bn', 'Lt Arm Bn', 'Siege Arty', 'Ost Arty Bn']],
    ['1 Eq', ['Truck Point']],
    ['1 Eq rebuilds two', ['Tiger Co', 'Tgr Pz Co']],
    ['1 Eq (track) or 1 Pax (truck)', ['MC Bn', 'Krd Bn']],
    ['1 Pax rebuilds two', ['Wach Bn', 'LW Sec Bn', 'Ter Bn', 'Ost Bn', 'Ost Inf Bn', 'Pol Bn']],
    ['1 Pax', ['Ski Bn', 'Penal Bn', 'Mtrd LW Bn', 'Bicycle Recon', 'Cossack Cav Bn', 'Kalmuck Cav Bn']],
    ['1 Pax', ['RR Bn', 'Nehring']],
    ['1 Pax a step', ['LW KG', 'LW Mtrd Sec KG', 'LW Div', 'Sec Div']],
    ['2 Pax', ['Abn Inf Bn', 'FJ Bn', 'Mtrd Inf Rgt', 'CCNN Inf Bde', 'Mtn Inf Bde']],
    ['2 Pax a step', ['Ost Inf Div', 'Trng', 'Mtn Inf Div', 'Jg Div']],
    ['3 Pax', ['FJ Rgt', 'Para Inf Rgt']],
    ['Air repls only', ['Ju.88', 'Bf.109']],
    ['Not rebuilt', ['Eq Repl']],
  ])('%s: %j', (result, parts) => {
    for (const part of parts) expect(results(part), part).toEqual([result]);
  });

  test('get the same answer when looked up by their unit key', () => {
    for (const counter of counters) {
      const { kind, units } = findUnit(schedule, counter.unit);
      const found = kind === 'formation' ? { kind: 'by-counter' } : rebuildFor(table, units[0]!).value;
      expect(found, counter.unit).toEqual(rebuildFor(table, counter).value);
    }
  });

  test('a plain Pz Co rebuilds two for an Eq', () => {
    const { value, cell, readings } = rebuildFor(table, { type: 'Pz Co', nation: 'german' });
    expect(rebuildWords(value)).toEqual({ result: '1 Eq rebuilds two', reason: 'Row: Tank Co.' });
    expect([cell, readings]).toEqual([{ table: 'rebuild', row: 'Tank Co' }, [89]]);
  });

  test.each([
    ['Fr Pz Co', ['Tank Co', 'Cap Pz Co (or T-34 Pz Bn)']],
    ['CCNN Assault Bn', ['Infantry Bn', 'Blackshirt (Blk) Rgt']],
    ['Cossack Inf Bn', ['Ost Bn', 'Infantry Bn']],
    ['Commando Rgt', ['Infantry Rgt']],
    ['FJ MG Co', ['MG Bn']],
    ['Scherer', []],
    ['Organic Truck', []],
  ])('%s gets the suggestions %j', (part, names) => {
    expect(rowsOf(rebuildFor(table, named(part)[0]!).value).map(({ name }) => name)).toEqual(names);
  });
});

test.each([
  ['rebuild', '2x Eq]', '2x Equ]', /rebuild.yaml: row Artillery Bde: "2x Equ" is not a cost/],
  ['rebuild-types', 'row: mg-bn', 'row: mg', /types.yaml: line MG Bn: unknown row "mg"/],
  ['rebuild-types', '[Jg Bn]', '[Jg Bat]', /unknown type "Jg Bat"/],
  ['rebuild-types', '[Jg Bn]', '[Jg Div]', /already fits every Jg Div/],
  ['rebuild-types', ', Porter', '', /no line fits every Porter/],
  ['rebuild-types', 'nation: cossack', 'nation: cosack', /unknown nation "cosack"/],
])('a slip in %s (%s to %s) is named', (slipped, from, to, message) => {
  const source = (name: string) => {
    const file = `tables/case-blue/${name === 'rebuild' ? '' : 'axis/'}${name}.yaml`;
    const text = readFileSync(file, 'utf8');
    return { file, content: parse(name === slipped ? text.replace(from, to) : text) };
  };
  expect(() => readRebuild(source('rebuild'), source('rebuild-types'), schedule)).toThrow(message);
});
