import { describe, expect, it } from 'vitest';
import { tables } from '../../../src/aids/panzer-gruppe/panzer.table.ts';
import type { Unit } from '../../../src/aids/panzer-gruppe/rules/events.ts';
import { allowanceGrid } from '../../../src/aids/panzer-gruppe/rules/grids.ts';
import { move, type March } from '../../../src/aids/panzer-gruppe/rules/movement.ts';
import { overstacked, rate } from '../../../src/aids/panzer-gruppe/rules/roster.ts';
import { recoveryChance, reorganise, supplyTonight } from '../../../src/aids/panzer-gruppe/rules/supply.ts';
import type { Endurance, Link } from '../../../src/aids/panzer-gruppe/rules/vocabulary.ts';
import { withDice } from '../support.ts';
import { unit } from './support.ts';

describe('movement', () => {
  const roll = (fields: Partial<Unit>, march: Partial<March>, ...rolled: number[]) =>
    withDice(
      move(tables, { units: [unit('b', 3, fields)], purpose: 'movement', air: null, ...march }),
      ...rolled,
    );
  const mp = (...args: Parameters<typeof roll>) =>
    roll(...args).allowances.flatMap((line) => Object.values(line.mp));

  it.each<[Partial<Unit>, Partial<March>, number, (number | null)[]]>([
    [{}, {}, 1, [0, 3, 5]],
    [{ mobility: 'cavalry' }, {}, 6, [5, 8, 10]],
    [{ mobility: 'motorised' }, {}, 1, [4, 9, 13]],
    [{ mobility: 'lorried' }, {}, 6, [5, 8, 10, 9, 14, 18]],
    [{ mobility: 'lorried' }, { air: 'parity' }, 2, [1, 4, 6, 5, 10, 14]],
    [{ mobility: 'lorried' }, { air: 'partial-inferiority' }, 2, [1, 4, 6, 4, 9, 13]],
    [{ mobility: 'lorried' }, { air: 'complete-inferiority' }, 2, [0, 3, 5, 3, 8, 12]],
    [{ supply: 'low' }, {}, 4, [3, null, null]],
    [{ supply: 'isolated' }, {}, 4, [3, null, null]],
    [{ mobility: 'motorised' }, { purpose: 'exploitation' }, 4, [7, null, null]],
    [{ supply: 'isolated' }, { purpose: 'reach', air: 'complete-inferiority' }, 1, [null, 2, 4]],
    [{ arm: 'logistic', sp: 0 }, { purpose: 'reach' }, 4, [null, null, null]],
  ])('%j, %j on a %i', (fields, march, die, expected) => {
    expect(mp(fields, march, die)).toEqual(expected);
  });

  it('never goes below 0', () => {
    expect(mp({}, { air: 'complete-inferiority' }, 1, 1)).toEqual([0, 2, 4]);
  });

  it.each([
    ['complete-superiority', 6],
    ['partial-superiority', 5],
    ['parity', 4],
    ['partial-inferiority', 3],
    ['complete-inferiority', 2],
  ] as const)('under %s, a 1 loses 1 SP on %i or more', (air, on) => {
    expect([roll({}, { air }, 1, on - 1).airLoss, roll({}, { air }, 1, on).airLoss]).toEqual([0, 1]);
  });

  it('lets only mech and cavalry exploit', () => {
    expect(() => roll({ mobility: 'lorried' }, { purpose: 'exploitation' })).toThrow('only mech and cavalry');
  });

  it('needs a whole hex of movement to assault', () => {
    const grid = (die: number) => allowanceGrid(tables, '', roll({}, {}, die).allowances);
    expect(grid(2).notes).toEqual(['b has too few MP to assault.']);
    expect(grid(3)).toMatchObject({
      notes: [],
      rows: [{ cells: ['2 MP\n1 hex', '5 MP\n2 hexes', '7 MP\n3 hexes'] }],
    });
  });
});

describe('supply', () => {
  it.each<[Endurance, string, string]>([
    ['poor', 'none full full', 'isolated low supplied'],
    ['average', 'none none none', 'low isolated isolated'],
    ['good', 'none none none none full full', 'supplied low isolated isolated low supplied'],
    ['good', 'none full none none', 'supplied supplied supplied low'],
    ['good', 'low low none low full', 'low low isolated low supplied'],
  ])('%s endurance with routes %s', (endurance, links, expected) => {
    let now = unit('b', 3);
    const days = links.split(' ').map((link) => {
      now = {
        ...now,
        ...supplyTonight(tables, { name: 'Blue', endurance, air: null }, { ...now, link: link as Link }),
      };
      return now.supply;
    });
    expect(days.join(' ')).toBe(expected);
  });
});

describe('reorganisation', () => {
  const to = (sp: number, start: number, ...rolled: number[]) =>
    withDice(reorganise(tables, unit('b', start, { sp })), ...rolled).to;

  it('needs a roll over the current SP, and stops at the starting SP', () => {
    expect([to(3, 5, 3), to(3, 5, 4), to(0, 2, 1), to(5, 8, 6), to(2, 2.5, 3)]).toEqual([3, 4, 1, 6, 2.5]);
    expect(recoveryChance(unit('b', 5, { sp: 2 }))).toBeCloseTo(4 / 6);
  });

  it('says why a unit cannot', () => {
    expect(() => to(6, 8)).toThrow('no die rolls over its 6 SP');
    expect(() => to(3, 3)).toThrow('full strength');
    expect(() => withDice(reorganise(tables, unit('b', 3, { sp: 1, supply: 'low' })))).toThrow(
      'not in full supply',
    );
  });
});

it.each([
  ['A B', false],
  ['A A A', false],
  ['A A A corps', false],
  ['A A B', true],
  ['A A A A', true],
  ['A corps corps', true],
])('a stack of %s is too large: %s', (stack, expected) => {
  const units = stack
    .split(' ')
    .map((formation) => unit('b', 1, { formation, higherLevel: formation === 'corps' }));
  expect(overstacked(tables, units)).toBe(expected);
});

it('rates a force, and keeps the fraction', () => {
  const sp = (fields: object) =>
    rate(tables, { battalions: 0, tanks: 0, guns: 0, quality: 0, edge: 0, alternative: false, ...fields })
      .value;
  expect(sp({ battalions: 3, tanks: 90, guns: 30, quality: 1, edge: -1 })).toBe(7);
  expect([sp({ tanks: 90, alternative: true }), sp({ tanks: 50 }), sp({ guns: 15, quality: -1 })]).toEqual([
    2, 1.67, 0,
  ]);
  expect(() => sp({ quality: 2 })).toThrow('from -1 to 1');
  expect(() => sp({ tanks: -3 })).toThrow('The number of tanks');
});
