import { describe, expect, it } from 'vitest';
import { barrageTable as table } from '../../../src/data/charts.table.ts';
import { barrageChart } from '../../../src/ocs/charts/barrage-words.ts';
import { aimBarrage, fireBarrage } from '../../../src/ocs/charts/barrage.ts';
import { outOf, run, sheetOf } from './support.ts';

const barrage = (more) => ({
  firer: 'artillery',
  strength: 16,
  re: 2,
  line: 'open',
  hedgehog: 0,
  spotter: true,
  ...more,
});
const fire = (more, ...totals) => run(() => fireBarrage(table, barrage(more)), ...totals);

function aim(more) {
  const { value } = aimBarrage(table, barrage(more));
  return { ...value, from: table.columns[value.startColumn], to: table.columns[value.finalColumn] };
}

describe("the rulebook's examples", () => {
  it.each([
    [
      { re: 8, line: 'close', hedgehog: 1 },
      [8, 3],
      { from: '12-16', cost: 3, shift: 2, to: '25-40' },
      '[1/2]',
    ],
    [{ strength: 20 }, [6], { from: '17-24', cost: 3, shift: 0, to: '17-24' }, 'DG'],
    [{ firer: 'air', strength: 17, re: 1 }, [8], { from: '17-24', cost: 0, shift: -1, to: '12-16' }, 'DG'],
    [{ firer: 'air', strength: 9, re: 4 }, [10], { from: '8-11', cost: 0, shift: 1, to: '12-16' }, '[1/2]'],
  ])('fires %o with %o', (more, dice, aimed, code) => {
    expect(aim(more)).toMatchObject(aimed);
    expect(fire(more, ...dice)).toMatchObject({ code, dg: true, stepsLost: 0 });
  });
});

describe('shifts', () => {
  it('goes 0, 1, 1 and 2 left for the four lines', () => {
    const lines = ['open', 'close', 'very-close', 'extremely-close'];
    expect(lines.map((line) => aim({ line }).to)).toEqual(['12-16', '8-11', '8-11', '5-7']);
  });

  it('does not round RE', () => {
    const sizes = [1, 1.25, 3, 3.25, 4, 5, 6, 6.25];
    expect(sizes.map((re) => aim({ re }).shift)).toEqual([-1, 0, 0, 1, 1, 2, 3, 4]);
  });

  it.each([
    [{ hedgehog: 4 }, -1],
    [{ spotter: false }, -3],
    [{ stratMode: true }, 3],
    [{ shortRange: true }, 0],
    [{ firer: 'air', shortRange: true }, 1],
    [{ firer: 'air', longRange: true }, -1],
    [{ firer: 'air', shortRange: true, strategicBombers: true }, -3],
    [{ firer: 'air', spotter: false, strategicBombers: true }, -3],
  ])('shifts %o by %d', (more, shift) => expect(aim(more).shift).toBe(shift));

  it('stops at the edge, and says that this is unconfirmed', () => {
    expect(aim({ strength: 2, spotter: false })).toMatchObject({ to: '1 or less', doubts: ['table-edge'] });
    expect(aim({ strength: 5, spotter: false })).toMatchObject({ to: '1 or less', doubts: [] });
  });
});

describe('strength and cost', () => {
  it('halves DG units, and rounds the total once', () => {
    expect(aim({ strength: 9, dgStrength: 5 })).toMatchObject({ strength: 12, cost: 3 });
    expect(aim({ strength: 0, dgStrength: 1 })).toMatchObject({ strength: 1, doubts: ['half-strength'] });
    expect(() => aim({ strength: 0.25 })).toThrow('cannot fire');
  });

  it('charges for the column before the shifts', () =>
    expect(aim({ strength: 41, spotter: false }).cost).toBe(6));
});

describe('results', () => {
  it('takes a step for 1/2 on 4 to 6', () => {
    expect([3, 4].map((die) => fire({}, 11, die).stepsLost)).toEqual([0, 1]);
    expect(fire({ firer: 'air' }, 11, 4).stepsLost).toBe(1);
  });

  it('makes [1/2] a DG with no spotter or against a level 3 hedgehog', () => {
    expect(fire({ strength: 17, hedgehog: 2 }, 9, 6)).toMatchObject({ code: '[1/2]', stepsLost: 1 });
    expect(fire({ strength: 17, hedgehog: 3 }, 9)).toMatchObject({ code: '[1/2]', countsAs: 'DG' });
    expect(fire({ strength: 41, spotter: false }, 9)).toMatchObject({ code: '[1/2]', countsAs: 'DG' });
  });

  it('softens ship fire', () => {
    expect(fire({ firer: 'ship' }, 11)).toMatchObject({ code: '1/2', countsAs: 'DG' });
    expect(fire({ firer: 'ship' }, 12, 4)).toMatchObject({ code: '1', countsAs: '1/2', stepsLost: 1 });
    expect(fire({ firer: 'ship', strength: 117 }, 12)).toMatchObject({
      stepsLost: 2,
      doubts: ['ship-result'],
    });
  });

  it('counts the chances over three dice', () => {
    // On 12-16, 6 or more is DG (26 ways). 9 to 11 (9 ways) takes a step on three faces, and 12 on all six.
    expect(outOf(216, sheetOf(barrageChart(table, 4), 'strength=16').key)).toEqual({
      'DG or worse': 156,
      'Step lost': 33,
      'No effect': 60,
    });
  });
});
