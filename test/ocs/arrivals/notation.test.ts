import { describe, expect, test } from 'vitest';
import { groupByFormation, unitOf } from '../../../src/ocs/arrivals/counters.ts';
import { parseItem } from '../../../src/ocs/arrivals/notation.ts';
import { readSchedule } from '../../../src/ocs/arrivals/schema.ts';
import { readVocabulary } from '../../../src/ocs/arrivals/vocabulary.ts';
import { counterName, countersText } from '../../../src/ocs/arrivals/words.ts';
import source from '../../../tables/case-blue/axis/vocabulary.yaml';
import { game, orders, orderWith, schedule } from './helpers.ts';

const vocabulary = readVocabulary(source);
const parse = (item) => parseItem(vocabulary, item).map((piece) => unitOf(schedule, piece));
const keys = (item) => parse(item).map(({ unit }) => unit);

test.each([
  [
    '4-1-2 Hun Sec Div (102 Hun)',
    { nation: 'hungarian', type: 'Sec Div', designation: '102 Hun', values: '4-1-2', size: 'Div' },
  ],
  ['6 Rum Corps HQ', { nation: 'rumanian', type: 'Corps HQ', designation: '6', symbol: 'hq' }],
  [
    '5-3-3 SS Mtrd Inf Rgt (4 SS/2 Bde)',
    { nation: 'german', branch: 'SS', type: 'Mtrd Inf Rgt', designation: '4 SS/2 Bde' },
  ],
  ['3-5-4 Cossack Cav Bn (Aufk)', { nation: 'cossack', type: 'Cav Bn' }],
  ['2-4-4 It Cossack Cav Bn (Savoia)', { nation: 'italian', type: 'Cossack Cav Bn' }],
  ['1-3-6 Fr Pz Co (445)', { nation: 'german', type: 'Fr Pz Co' }],
  ['1 Hun Pz Div (1 Pz Recon Bn)', { nation: 'hungarian', formation: '1 Hun Pz Div', type: 'Pz Recon Bn' }],
  ['1-5-6 Pz (T-34) Co (2/66zbV)', { type: 'Pz (T-34) Co', designation: '2/66zbV' }],
  ['(7)-4-3 Flak Bn (22)', { values: '(7)-4-3', designation: '22' }],
  ['20-4-3 Inf Div (111, less one step)', { designation: '111', lessOneStep: true }],
  ['LAH Pz Bde (all)', { formation: 'LAH Pz Bde', branch: 'SS', all: true }],
  ['Slovak B.534 (reduced)', { kind: 'air', nation: 'slovak', reduced: true }],
  ['He.111zbV w/Glider', { kind: 'air', type: 'He.111zbV w/Glider' }],
  ['Eq Repl', { kind: 'point', symbol: 'eq' }],
])('%s is one counter', (item, expected) => {
  expect(parse(item)).toMatchObject([expected]);
});

test.each([
  [
    'GD Mtr Div (AG Bn, Füs, Gren Inf Rgt)',
    ['GD Mtr Div (AG Bn)', 'GD Mtr Div (Füs Inf Rgt)', 'GD Mtr Div (Gren Inf Rgt)'],
  ],
  [
    '20-4-3 Inf Div (385 less one step, 387)',
    ['20-4-3 Inf Div (385) [less one step]', '20-4-3 Inf Div (387)'],
  ],
  ['2x Porter (1000 Turk, 1001 Turk)', ['Porter (1000 Turk)', 'Porter (1001 Turk)']],
  ['2 SPs', ['SP', 'SP']],
  ['6 Pz Div (all)', ['6 Pz Div (all counters)']],
])('readings 67 and 84: %s', (item, expected) => {
  expect(parse(item).map(counterName)).toEqual(expected);
});

test('readings 80 and 83: 1 Aug 1942 has 13 entries, and 16 Mtr Div 7 counters', () => {
  expect(orders('1942-08-01')).toHaveLength(13);
  expect(keys('16 Mtrd Inf Div (116 Pz Bn, 165 Krd MC Bn)')).toEqual(
    keys('16 Mtr Div (116 Pz Bn 165 Krd MC Bn)'),
  );
  expect(orderWith('1942-08-01', '16 Mtr Div').counters).toHaveLength(7);
});

test.each([
  ['Bf-109f', 'Bf.109f'],
  ['Ju.87D', 'Ju87d'],
  ['Hs.129', 'Hs-129b'],
  ['(10)-5-0 Sec KG (Sherer)', '(10)-5-0 Sec KG (Scherer)'],
  ['10-3-3 Inf Div (442zbv)', '10-3-3 Inf Div (442 zbV)'],
  ['4-1-2 Hun Sec Div (102)', '4-1-2 Hun Sec Div (102 Hun)'],
  ['3-4-3 SS Mtrd Inf Rgt (Finn-SS)', '3-4-3 SS Mtrd Inf Bn (Finn-SS)'],
  ['2-3-4 Cossack Bn (Dubrovski)', '2-3-4 Cossack Cav Bn (Dubrovski)'],
  ['Meindl LW Div (1, 2, 3, 4, 5, 14, 21 LW Rgts)', '3-2-2 LW Rgt (21/Meindl)'],
  ['SS-AH Pz Div (I-AH Pz Bn)', 'SS-AH Pz Div (1-AH Pz Bn)'],
  ['5-4-8 AG Bn (190)', '5-5-8 AG Bn (190)'],
])('%s is %s', (printed, other) => {
  expect(keys(printed)).toContain(keys(other)[0]);
});

test.each([
  ['Bf.109e', 'Bf.109e7'],
  ['Bf.109f', 'Hun Bf.109f'],
  ['He.111zbV', 'He.111zbV w/Glider'],
  ['20-4-3 Inf Div (28)', '15-4-3 Jg Div (28)'],
  ['4-4-4 SS Cav Rgt (1 SS)', 'SS Cav Div (1 SS Cav Rgt)'],
  ['(1)-2-5 RR Bn (2)', '(1)-2-5 RR Bn (I/2)'],
  ['22 Pz Div (140 Mtrd Inf Rgt)', '27 Pz Div (140 Mtrd Inf Rgt)'],
  ['GD Mtr Div (20-4-3 Arty Rgt)', 'GD Mtr Div (26-4-3 Arty Rgt)'],
])('%s is not %s', (one, other) => {
  expect(keys(one)).not.toEqual(keys(other));
});

test('counters read back as the booklet groups them', () => {
  const items = [
    '10 Mtr Div (20, 41 Mtrd Inf Rgt, 10 Arty Rgt, Organic Truck)',
    '8 Corps HQ',
    '13 Corps HQ',
    '20-4-3 Inf Div (62, 294)',
    '2x Ju.88',
    '2x Wagon Points',
  ];
  expect(countersText(items.flatMap(parse))).toBe(items.join(', '));
});

test('counters group by formation, then by kind', () => {
  const groups = groupByFormation(['SP', 'Ju.88', '8 Corps HQ', '3 Pz Div (I/6, II/6 Pz Bn)'].flatMap(parse));
  expect(groups.map(({ formation, kind, counters }) => [formation ?? kind, counters.length])).toEqual([
    ['3 Pz Div', 2],
    ['ground', 1],
    ['air', 1],
    ['point', 1],
  ]);
});

describe('bad data', () => {
  const short = { ...game, turns: ['1941-10-01', '1941-10-05'] };
  const entry = { id: 'e1', kind: 'arrive', on: 'cb', items: [{ 1: 'Ju.88' }] };
  const read = (days) =>
    readSchedule(
      source,
      [{ file: 'oct.yaml', content: { source: 'a test', confidence: 'printed', month: '1941-10', days } }],
      short,
      game.sides[0],
    );

  test.each([
    ['20-4-3 Inf Dvi (62)', '"Inf Dvi" is not a known type or formation'],
    ['20-4 Inf Div (62)', '"20-4 Inf Div" is not a known type or formation'],
    ['20-4-3 Hum Inf Div (62)', '"Hum Inf Div" is not a known type or formation'],
    ['99 Pz Div (1 Pz Bn)', '"99 Pz Div" is not a known type or formation'],
    ['Hum Ju.88', '"Hum Ju.88" is not a known type or formation'],
    ['3 Pz Div (I/6, II/6)', '"II/6" has no known type'],
    ['3 Pz Div (9 Aufx Bn, 3 PJ Bn)', '"9 Aufx Bn" is neither a designation nor a known type'],
    ['3 Pz Div', 'a formation takes only a list of counters'],
    ['20-4-3 Inf Div (62,294)', '"62,294" is neither a designation'],
    ['20-4-3 Inf Div (reduced)', '"(reduced)" does not fit Inf Div'],
    ['3x Porter (1000 Turk, 1001 Turk)', 'says 3x but names 2'],
    ['2x Ju.88', 'has 2 counters but 1 numbers'],
  ])('the item %s', (item, cause) => {
    expect(() => read({ 1: [], 5: [{ ...entry, items: [{ 1: item }] }] })).toThrow(
      `oct.yaml: 5 Oct 1941: entry e1: item "${item}": ${cause}`,
    );
  });

  test.each([
    [{ on: undefined }, 'an entry of kind arrive needs "on"'],
    [{ on: 'gb3' }, 'unknown map set "gb3"'],
    [{ kind: 'transfer' }, 'an entry of kind transfer needs "from"'],
    [{ fromPool: 'direct' }, 'an entry of kind arrive cannot have "fromPool"'],
    [{ ifDead: 2 }, 'there is no counter number 2'],
    [{ items: [{ 1: 'Ju.88' }, { 1: 'He.111' }] }, 'two counters have the number 1'],
    [{ ask: { kind: 'optional', endedBy: 'e9' } }, 'no later entry has the id e9'],
    [{ colour: 'red' }, 'colour'],
  ])('the fields %j', (fields, cause) => {
    expect(() => read({ 1: [{ ...entry, ...fields }], 5: [] })).toThrow(
      `oct.yaml: 1 Oct 1941: entry e1: ${cause}`,
    );
  });

  test('a day that is no turn, and an id used twice', () => {
    expect(() => read({ 1: [], 2: [], 5: [] })).toThrow('oct.yaml: 2 Oct 1941 is not a turn');
    expect(() => read({ 1: [entry], 5: [entry] })).toThrow(
      '5 Oct 1941: entry e1: an earlier entry has this id',
    );
  });

  test('an inserted counter leaves the others their numbers', () => {
    const { turns } = read({
      1: [{ ...entry, items: [{ '1 4 2-3': '20-4-3 Inf Div (62, 75, 294, 298)' }] }],
      5: [],
    });
    const numbered = turns['1941-10-01'][0].counters.map(({ n, designation }) => `${n}:${designation}`);
    expect(numbered).toEqual(['1:62', '4:75', '2:294', '3:298']);
  });
});
