import { describe, expect, it } from 'vitest';
import { readList } from '../../../src/aids/pbdyo/rules/schema/list.ts';
import { readRules } from '../../../src/aids/pbdyo/rules/schema/rules.ts';
import { readScenario } from '../../../src/aids/pbdyo/rules/schema/scenario.ts';
import german from '../../../tables/aids/pbdyo/lists/german-1945.yaml';
import rules from '../../../tables/aids/pbdyo/rules.yaml';
import tac4 from '../../../tables/aids/pbdyo/scenarios/tac-4.yaml';
import { tables } from './support.ts';

const list = (id: string) => tables.lists.find((each) => each.id === id)!;
const rows = (id: string) => list(id).groups.filter(({ type }) => type !== 'C');

describe('the lists', () => {
  it('have 304 rows and 28 columns', () => {
    expect(tables.lists.flatMap(({ id }) => rows(id))).toHaveLength(304);
    expect(tables.lists.flatMap(({ columns }) => columns)).toHaveLength(28);
  });

  it.each([
    ['french-tunisia', 'I1|2.5|-|NA|NA', 'T6|3|6 x I1:2|3 x I2|6 x I2', '6,10 6,8 6,9'],
    [
      'italian-tunisia',
      'P1|10|1|1|1|1',
      'T6|2.5|1 x G7:8|1 x G7:8|1 x G7:8|1 x G7:8',
      '6.5,13 6.5,12 6,10 5.5,12',
    ],
    [
      'german-1945',
      'P1|10|1|1|1|1|1',
      'T7|1|NA|2 x I2:3|1 x I3|1 x I3:4|1 x I3',
      '4.5,6 5,7 5.5,9 5.5,11 5.5,9',
    ],
    [
      'russian-1945',
      'P1|15|1|1|1|1|1',
      'T6|1|1 x (G1:4+G6:9)|1 x (G1:4+G6:9)|NA|NA|1 x (G1:4+G6:9)',
      '6.5,8 6,7 6,6 5,5 6,7',
    ],
    ['polish-1945', 'P1|15|1|1|1', 'T6|1|1 x G1:7|NA|1 x (G1+G3+G5:6)', '6,7 6,6 6,7'],
    ['japanese-china', 'P1|8|1|1|1|1', `T9|1${'|1 x (I8+G1:5+G8:9)'.repeat(4)}`, '5,13 4.5,13 4.5,11 4.5,11'],
    ['russian-china', 'P1|11.5|1|1|1|1', 'T4|1|1 x G2:4|NA|NA|1 x G2:4', '7,15 6.5,12 6.5,10 6.5,10'],
  ])('%s has its first row, last row and leader numbers', (id, first, last, numbers) => {
    const texts = rows(id).map((group) => [group.id, ...group.cells.slice(1)].join('|'));
    expect([texts[0], texts.at(-1)]).toEqual([first, last]);
    expect(
      list(id)
        .columns.map(({ lg, alg }) => `${lg},${alg}`)
        .join(' '),
    ).toBe(numbers);
  });

  it('gives each Italian column its own half-squad and price', () => {
    const { variants } = rows('italian-tunisia').find(({ id }) => id === 'I6')!;
    const offered = (column: string) =>
      variants
        .filter(({ conditions }) => conditions[column] !== 'barred')
        .map(({ units, cost }) => [units[0]!.name, cost]);
    expect(['fanteria', 'bersaglieri', 'superga', 'elite'].flatMap(offered)).toEqual([
      ['1-3-6', 4.5],
      ['1-3-7', 4.5],
      ['2-4-7', 5],
      ['2-4-7', 5],
    ]);
  });
});

it('has the terms of all eight sides', () => {
  const sides = tables.scenarios.flatMap(({ sides }) => sides);
  expect(
    sides.map((s) =>
      [s.turns, s.budget, s.reinforcements[1], s.elr.join('-'), s.san.join('-'), ...s.columns].join(' '),
    ),
  ).toEqual([
    '9 45 25 2-3 2-5 superga',
    '9 75 50 3-3 2-3 rca',
    '9 70 50 2-3 2-6 panzer',
    '9 120 50 4-4 2-3 tank',
    '8 70 30 3-4 4-5 infantry',
    '8 70 50 3-4 2-3 motorized tank',
    '6 20 40 2-3 5-6 ss volkssturm',
    '6 35 40 3-4 2-3 rifle',
  ]);
});

describe('a damaged table names file, row and cause', () => {
  const damaged = (source: typeof german, from: string, to: string) => ({
    ...source,
    content: JSON.parse(JSON.stringify(source.content).replace(from, to)),
  });

  it.each([
    ['5.5,"-","NA",', '5.5,"-",', 'row I1: has 4 cells for 5 columns'],
    ['"4 x I1"', '"4 x I12"', 'row I8: it needs I12, which is not in the list'],
    ['"4 x I1"', '"four I1"', 'row I8: "four I1" is not NA'],
    ['"13.5/10"', '"13.5/10/9"', 'row G4: "13.5 / 10 / 9" has 3 values for 2 variants'],
    ['"13.5/10"', '"13.5/1.52"', 'row G4: the cost "1.52"'],
    ['DC x3', 'DCx 3', 'row I8: "DCx 3" is not like'],
    ['4-6-8 x3', '4-6-9 x3', "row I9: 4-6-9 is not among the list's infantry"],
    ['"FB44",[1]', '"FB44",[9]', 'row P1: unknown note "9"'],
  ])('%s as %s', (from, to, message) => {
    expect(() => readList(damaged(german, from, to), tables.rules)).toThrow(`german-1945.yaml: ${message}`);
  });

  it('in the rules and in a scenario', () => {
    expect(() => readRules(damaged(rules, '1.2,1.5,2,', '1.2,1.5,'))).toThrow(
      'rules.yaml: reinforcements, length 6: has 10 cells',
    );
    expect(() => readScenario(damaged(tac4, '"ss"', '"sa"'), tables.rules, tables.lists)).toThrow(
      'tac-4.yaml: side german: Unknown column "sa"',
    );
  });
});
