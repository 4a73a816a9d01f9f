import { describe, expect, test } from 'vitest';
import { filterOrders } from '../../../src/ocs/arrivals/filters.ts';
import { lookAlikes } from '../../../src/ocs/arrivals/look-alikes.ts';
import { pullSheet } from '../../../src/ocs/arrivals/pull-sheet.ts';
import { findUnit, suggestUnits } from '../../../src/ocs/arrivals/search.ts';
import { subjectsOf } from '../../../src/ocs/arrivals/unit-index.ts';
import { game, names, orders, schedule } from './helpers.ts';

describe('filters', () => {
  const passing = (turn, filters, maps?) =>
    filterOrders(schedule, orders(turn, maps), filters).flatMap(names);

  test('combine, and cut an entry down to the counters that pass', () => {
    expect(passing('1942-08-01', { nation: 'italian', type: 'aircraft' })).toEqual([
      'It MC.202',
      'It Br.20 [reduced]',
    ]);
    expect(passing('1942-08-01', { set: 'gbii', effect: 'remove' })).toEqual([
      '5-3-3 SS Mtrd Inf Rgt (8 SS)',
      '5-3-3 SS Mtrd Inf Rgt (10 SS)',
    ]);
  });

  test('a transfer is found as one, and as what it means', () => {
    expect(passing('1942-08-29', { effect: 'transfer' }, 'eatg')).toEqual(['He.111']);
    expect(passing('1942-08-29', { effect: 'arrive' }, 'eatg')).toEqual(['He.111']);
  });

  test('points have no nationality, and Truck Points are not organic trucks', () => {
    expect(passing('1942-07-05', { nation: 'german', set: 'eatg' })).toEqual([
      '2-2-2 Sec Rgt (46)',
      '2-2-2 Sec Rgt (57)',
    ]);
    expect(passing('1942-07-22', { type: 'truck-point' })).toHaveLength(4);
  });

  test('an exchange keeps both sides', () => {
    expect(passing('1942-07-05', { type: 'mechanised' })).toEqual([
      '2 Pz Div (304 Mtrd Inf Rgt)',
      '2 Pz Div (304 PG Rgt)',
    ]);
  });
});

describe('pull sheet', () => {
  const rowsOf = ({ errands, notes }) =>
    errands.flatMap(({ errand, nations }) =>
      nations.flatMap((nation) =>
        nation.items.flatMap((group) =>
          group.items.map((row) => ({
            ...row,
            path: [errand, nation.title, group.title].join(' / '),
            notes: row.notes.map((n) => notes[n - 1]).join(' '),
          })),
        ),
      ),
    );
  const rows = (turns, maps?) =>
    rowsOf(
      pullSheet(
        game,
        schedule,
        turns.flatMap((turn) => orders(turn, maps)),
      ),
    );
  const row = (turn, part, maps?) =>
    rows([turn], maps).find(({ path, name }) => `${path} / ${name}`.includes(part));

  test('goes by nation, then formation in numerical order, then type, with the points last', () => {
    const paths = [...new Set(rows(['1942-07-22'], 'cb').map(({ path }) => path.replace('pull / ', '')))];
    expect(paths.slice(0, 7)).toEqual(
      ['3 Pz Div', '13 Pz Div', '23 Pz Div', 'GD Mtr Div', 'SS-W Mtrd Inf Div', 'HQ', 'Infantry'].map(
        (title) => `German / ${title}`,
      ),
    );
    expect(paths.slice(-3)).toEqual(['Cossack / Cavalry', 'Points / Truck Point', 'Points / Wagon Point']);
  });

  test.each(['gbii,eatg,cb', 'cb', 'gbii:partial,eatg'])(
    'lists each counter that applies to %s once',
    (maps) => {
      const listed = rows(game.turns, maps).reduce(
        (n, { name }) => n + Number(/^(\d+)x /.exec(name)?.[1] ?? 1),
        0,
      );
      const applying = game.turns
        .flatMap((turn) => orders(turn, maps))
        .filter(({ effect }) => effect !== 'ignored');
      expect(listed).toBe(applying.flatMap(names).length);
    },
  );

  test.each([
    ['1942-08-01', 'pull / German / 9 Pz Div / 10 PG Rgt', { where: 'GBII', conditional: false }],
    [
      '1942-08-01',
      'stow / German / 9 Pz Div / 10 Mtrd Inf Rgt',
      { notes: expect.stringContaining('becomes') },
    ],
    ['1942-07-12', 'stow / German / LAH Pz Bde / all counters', { where: 'EatG' }],
    ['1942-07-26', 'shift / German / Infantry / 20-4-3 Inf Div (126)', { where: 'GBII' }],
    ['1942-03-01', 'pull / German / Artillery / Dora', { where: 'CB pool' }],
    ['1941-10-12', 'pull / Spanish', { conditional: true, notes: expect.stringContaining('optional') }],
    ['1943-02-08', 'stow / German / 22 Pz Div', { conditional: true }],
  ])('on %s has %s', (turn, part, expected) => {
    expect(row(turn, part)).toMatchObject(expected);
  });

  test.each([
    ['1942-07-26', 'Inf Div (126)', 'gbii'],
    ['1942-12-05', '8 Pz Div', 'gbii'],
    ['1942-01-15', '4 SS/2 Bde', 'gbii:partial'],
    ['1941-10-08', 'Inf Div (168)', 'gbii,eatg'],
  ])('on %s keeps the condition on the release of %s', (turn, part, maps) => {
    expect(row(turn, part, maps)).toMatchObject({
      conditional: true,
      notes: expect.stringContaining('not already released'),
    });
  });

  test('says when a counter that leaves may be in the pool', () => {
    expect(row('1941-10-08', 'Inf Div (168)', 'gbii').notes).toContain('from the Emergency pool or the map');
  });

  test('a note stands only by the counters that it concerns', () => {
    expect(row('1942-07-22', '/ 3 Pz Div', 'cb').notes).toContain('543 PJ Bn');
    expect(row('1942-07-22', '/ 13 Pz Div', 'cb').notes).toMatch(/^Ground units enter .* EatG\.$/);
    expect(row('1942-07-22', 'B.534', 'cb').notes).toMatch(/^Slovak B\.534 .* never recover\.$/);
  });
});

describe('names', () => {
  const alike = (name) =>
    lookAlikes(subjectsOf(schedule), findUnit(schedule, name)).map((subject) => subject.name);

  test('look-alikes share number and size', () => {
    expect(alike('Pol Bn (551)')).toEqual(['1-2-3 Ukrainian Ost Bn (551)']);
    expect(alike('1 Pz Div')).toEqual(expect.arrayContaining(['1 Hun Pz Div', '1 Rum Pz Div']));
    expect(alike('Ju.88')).toEqual([]);
  });

  test('a refused name has suggestions', () => {
    expect(suggestUnits(schedule, '551')).toHaveLength(2);
    expect(suggestUnits(schedule, '99 Pz Div').map(({ name }) => name)).toContain('9 Pz Div');
  });
});
