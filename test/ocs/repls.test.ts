import { describe, expect, it } from 'vitest';
import { FACES } from '../../src/kernel/dice.ts';
import { range } from '../../src/kernel/lists.ts';
import { allocate, destination, keptPoints, pointsToAllocate } from '../../src/ocs/steps/allocation.ts';
import { outcomeOf } from '../../src/ocs/steps/outcome.ts';
import { rollCount, stepFor } from '../../src/ocs/steps/step.ts';
import { playOn } from '../support/dice.ts';
import { caseBlue as game } from '../support/games.ts';
import { axis, situation, soviet } from './situation.ts';

const [germanRepls, sovietRepls] = [axis, soviet].map((side) => stepFor(side, 'repls'));
const allocated = (now, points, allocation) =>
  playOn(() => allocate(game, germanRepls, now, points), { allocation }).result;

// Fighter, Other Air, Pax, Eq, Truck, Emergency; rows 1 to "12 or more".
const GERMAN = [
  [0, 0, 0, 0, -2, 0],
  [0, 0, 0, 0, -1, 0],
  [0, 0, 0, 0, -1, 0],
  [0, 0, 0, 0, 0, 0],
  [0, 0, 1, 0, 0, 0],
  [0, 0, 1, 0, 0, 0],
  [1, 0, 2, 0, 0, 0],
  [1, 0, 2, 1, 0, 0],
  [1, 1, 2, 1, 0, 0],
  [2, 1, 2, 1, 0, 0],
  [2, 1, 2, 2, 1, 1],
  [2, 2, 3, 2, 1, 2],
];

const roll = (total, ...args) => outcomeOf(game, germanRepls, situation(...args), total);

describe('German repls', () => {
  it.each([
    ['1941-12-29', -1],
    ['1942-01-01', 0],
    ['1943-01-01', 1],
  ])('reads the printed row for every roll on %s', (turn, modifier) => {
    for (const total of range(2, 12)) {
      const { modifiedRoll, points } = roll(total, turn);
      expect(modifiedRoll).toBe(total + modifier);
      expect(Object.values(points)).toEqual(GERMAN[Math.min(12, total + modifier) - 1]);
    }
  });

  it('ignores truck losses with CB alone, and only then', () => {
    const trucks = (maps) => roll(2, '1941-10-01', maps).points.truck;
    expect(['cb', 'cb:short', 'eatg:partial,cb', 'eatg,cb', 'gbii'].map(trucks)).toEqual([0, 0, 0, -2, -2]);
    expect(roll(12, '1942-08-01', 'cb').points.truck).toBe(1);
  });

  it('rolls once for any counted sets, and not at all for none', () => {
    const count = (maps) => rollCount(game, germanRepls, situation('1942-08-01', maps));
    expect(['gbii,eatg,cb', 'cb:short', 'gbii:partial'].map(count)).toEqual([1, 1, 0]);
  });
});

describe('allocation', () => {
  const fates = (...args) =>
    FACES.map((die) => destination(game, germanRepls.allocation, situation(...args), die))
      .map(({ to, kept }) => (kept ? to : `(${to})`))
      .join(' ');

  it.each([
    ['1942-08-01', 'cb', {}, '(gbii) (gbii) (gbii) (eatg) (eatg) cb'],
    ['1942-08-01', 'eatg,cb', {}, '(gbii) (gbii) (gbii) eatg eatg eatg'],
    ['1942-08-01', 'eatg,cb', { focus: 'cb' }, '(gbii) (gbii) (gbii) eatg eatg cb'],
    ['1942-08-01', 'gbii', {}, 'gbii gbii gbii (eatg) (eatg) (eatg)'],
    ['1941-10-01', 'gbii', {}, 'gbii gbii gbii (eatg) (eatg) gbii'],
    ['1941-10-01', 'gbii:partial,eatg', {}, '(gbii) (gbii) (gbii) eatg eatg (gbii)'],
    [
      '1941-10-01',
      'gbii:partial,eatg',
      { options: ['partial-takes-repls'] },
      'gbii gbii gbii eatg eatg gbii',
    ],
  ])('on %s with %s %j', (turn, maps, more, expected) => expect(fates(turn, maps, more)).toBe(expected));

  const kinds = (total, maps, options = []) => {
    const now = situation('1942-08-01', maps, { options });
    return pointsToAllocate(game, germanRepls, now, outcomeOf(game, germanRepls, now, total).points).join(
      ' ',
    );
  };

  it('takes a die for each positive point, unless all three sets are counted', () => {
    expect(kinds(11, 'gbii')).toBe('fighter fighter otherAir pax pax eq eq truck emergency');
    expect(kinds(11, 'gbii', ['allocate-core-only'])).toBe('fighter fighter otherAir pax pax eq eq');
    expect(kinds(11, 'gbii,eatg:short,cb')).toBe('');
    expect(kinds(5, 'gbii:partial,eatg,cb')).toBe('pax');
    expect(kinds(5, 'gbii:partial,eatg,cb', ['partial-takes-repls'])).toBe('');
  });

  it('allocates losses only by option', () => {
    expect([kinds(2, 'gbii'), kinds(2, 'gbii', ['allocate-losses'])]).toEqual(['', 'truck']);
    const now = situation('1941-10-01', 'gbii', { options: ['allocate-losses', 'reroll-lost-repls'] });
    const allocation = allocated(now, { truck: -2 }, [1, 4]);
    expect(keptPoints({ truck: -2 }, allocation)).toEqual({ truck: -1 });
  });

  it('loses a point, or by option rolls again', () => {
    const play = (options, dice) => allocated(situation('1942-08-01', 'cb', { options }), { pax: 2 }, dice);
    expect(keptPoints({ pax: 2 }, play([], [1, 6, 5]))).toEqual({ pax: 1 });
    expect(() => play(['reroll-lost-repls'], [1, 6, 5])).toThrow('wants a throw for pax');
    expect(play(['reroll-lost-repls'], [1, 6, 5, 6])).toEqual([
      { kind: 'pax', die: 6, to: 'cb', kept: true, rerolled: [1] },
      { kind: 'pax', die: 6, to: 'cb', kept: true, rerolled: [5] },
    ]);
  });
});

describe('Soviet repls', () => {
  it('reads the transcribed rows, and the end rows beyond them', () => {
    const rows =
      '0000000 0000000 0000000 0010000 0020000 1021000 1031000 1141010 2152111 2262112 3263222'.split(' ');
    const read = (turn, total) =>
      Object.values(outcomeOf(game, sovietRepls, situation(turn), total).points).join('');
    expect(range(2, 12).map((total) => read('1942-03-01', total))).toEqual(rows);
    expect(read('1943-03-01', 12)).toBe('3263222');
  });

  it('takes 3 off for Moscow, and rolls twice with Germans north of the Don', () => {
    const now = situation('1941-12-01', undefined, { facts: ['moscow', 'don'] }, soviet);
    expect([outcomeOf(game, sovietRepls, now, 2).modifiedRoll, rollCount(game, sovietRepls, now)]).toEqual([
      -2, 2,
    ]);
  });
});
