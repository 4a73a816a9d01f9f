import { describe, expect, it } from 'vitest';
import { clearsMines, gpShot, knockOut, scatter } from '../../../src/aids/tank-house-rules/rules/gp-fire.ts';
import {
  panic,
  panicChances,
  withoutAttack,
  type Panicking,
} from '../../../src/aids/tank-house-rules/rules/panic.ts';
import { loadingCost, machineGun, ride } from '../../../src/aids/tank-house-rules/rules/troops.ts';
import { turretChances, turretHit } from '../../../src/aids/tank-house-rules/rules/turret.ts';
import { pointsGrid } from '../../../src/aids/tank-house-rules/rules/words.ts';
import { tables } from '../../../src/aids/tank-house-rules/tank.table.ts';
import { range } from '../../../src/kernel/lists.ts';
import { withDice } from '../support.ts';

describe('turret facing', () => {
  it.each([
    ['F', 'TF or GM', 3],
    ['S', 'TS', null],
    ['R', 'TR', null],
  ])('%s is %s without a die', (aspect, location, htTimes) => {
    expect(withDice(turretHit(tables, { aspect, returningFire: false })).value).toEqual({
      location,
      angle: 0,
      htTimes,
    });
  });

  it.each([
    [30, 8],
    [45, 5],
    [60, 2],
  ])('at %i° the side is hit above %i', (angle, last) => {
    for (const die of range(1, 10)) {
      const hit = (face: string) =>
        withDice(turretHit(tables, { aspect: face + angle, returningFire: false }), die).value;
      const side = { location: 'TS', angle, htTimes: null };
      expect(hit('FS')).toEqual(die > last ? side : { location: 'TF or GM', angle, htTimes: 3 });
      expect(hit('RS')).toEqual(die > last ? side : { location: 'TR', angle, htTimes: null });
    }
    expect(turretChances(tables, { aspect: `FS${angle}`, returningFire: false }).get('TS')).toBeCloseTo(
      1 - last / 10,
    );
  });

  it('treats a target that returns fire as facing the firer', () => {
    const { value } = withDice(turretHit(tables, { aspect: 'RS60', returningFire: true }));
    expect(value).toEqual({ location: 'TF or GM', angle: 0, htTimes: 3 });
  });

  it('refuses an unknown aspect', () => {
    expect(() => withDice(turretHit(tables, { aspect: 'FS50', returningFire: false }))).toThrow(
      'Unknown aspect "FS50"',
    );
  });
});

describe('GP fire', () => {
  it('starts beyond 16 hexes, with the NM factor at 17 and 18', () => {
    expect([16, 17, 18, 19].map((hexes) => gpShot(tables, hexes, true).value)).toEqual([
      null,
      { modifier: -10, nmFactor: true },
      { modifier: -10, nmFactor: true },
      { modifier: -10, nmFactor: false },
    ]);
    expect(gpShot(tables, 17, false).value?.modifier).toBe(0);
    expect(() => gpShot(tables, 17.5, false)).toThrow(
      'The range must be a whole number from 1 to 999, not 17.5.',
    );
  });

  it('scatters 1 hex at Short range and 2 at Long', () => {
    expect(withDice(scatter(tables, { hexes: 17, band: 'short' }), 6)).toEqual({ hexes: 1, direction: 6 });
    expect(withDice(scatter(tables, { hexes: 30, band: 'long' }), 1)).toEqual({ hexes: 2, direction: 1 });
    expect(() => withDice(scatter(tables, { hexes: 16, band: 'long' }))).toThrow('At 16 hexes or less');
  });

  it.each([
    [29, 0],
    [30, 1],
    [49, 1],
    [49.5, 1],
    [50, 2],
    [74, 2],
    [75, 3],
    [76.2, 3],
    [99, 3],
    [100, 4],
    [124, 4],
    [125, 5],
    [380, 5],
  ])('%d mm knocks out a defense of up to %i', (calibre, highest) => {
    for (const defence of range(1, 6)) {
      expect(knockOut(tables, calibre, defence).value).toEqual({ possible: defence <= highest, highest });
    }
  });

  it('clears mines from 105 mm, or from off the board', () => {
    expect([
      clearsMines(tables, 104, false),
      clearsMines(tables, 105, false),
      clearsMines(tables, 75, true),
    ]).toEqual([false, true, true]);
  });
});

describe('panic', () => {
  const who = (unit: Panicking['unit'], inCover = false, burning = false) => ({ unit, inCover, burning });

  it.each([
    [1, 'cover'],
    [6, 'cover'],
    [7, 'fire'],
    [8, 'fire'],
    [9, 'move'],
    [10, 'move'],
  ])('%i is %s', (die, result) => {
    expect(withDice(panic(tables, who('leg')), die).value.result).toBe(result);
  });

  it.each([
    ['leg', 'full-cover', false],
    ['towed', 'full-cover', false],
    ['vehicle', 'fire', false],
    ['open-afv', 'fire', true],
  ] as const)('Cover for %s in cover is %s', (unit, result, buttonsUp) => {
    expect(withDice(panic(tables, who(unit, true)), 6).value).toEqual({ result, buttonsUp });
  });

  it('buttons up on Cover only', () => {
    expect([6, 7, 9].map((die) => withDice(panic(tables, who('open-afv')), die).value.buttonsUp)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('chains from Cover through Fire to Move', () => {
    const chained = withoutAttack(withDice(panic(tables, who('vehicle', true)), 1));
    expect(chained.steps.map(({ value }) => value)).toEqual(['cover', 'fire', 'move']);
    expect(withoutAttack(withDice(panic(tables, who('vehicle')), 1)).value.result).toBe('cover');
    expect(panicChances(tables, who('vehicle', true)).get('fire')).toBeCloseTo(0.8);
  });

  it('moves a Leg unit, and no other, out of a burning hex', () => {
    expect(withDice(panic(tables, who('leg', true, true))).value.result).toBe('move');
    expect(withDice(panic(tables, who('towed', false, true)), 1).value.result).toBe('cover');
  });
});

describe('troops', () => {
  it.each([
    ['LMG', 1, 2],
    ['MMG', 2, 0],
    ['HMG', 3, -1],
  ])('%s has %i times the LMG values', (gun, times, defence) => {
    for (const position of range(1, 10)) {
      const { value } = machineGun(tables, { gun, position, defence: 2, german: false });
      expect(value).toEqual({ value: (11 - position) * times, defence });
    }
  });

  it('refuses a German HMG and an eleventh value', () => {
    expect(() => machineGun(tables, { gun: 'HMG', position: 1, defence: 2, german: true })).toThrow('no HMG');
    expect(() => machineGun(tables, { gun: 'MMG', position: 11, defence: 2, german: true })).toThrow(
      'from 1 to 10',
    );
  });

  it.each([
    [1, 1, 2],
    [4, 2, 6],
    [5, 3, 8],
  ])('a transport of speed %i pays %i for Leg and %i for Towed', (speed, leg, towed) => {
    expect([loadingCost(tables, 'leg', speed).value, loadingCost(tables, 'towed', speed).value]).toEqual([
      leg,
      towed,
    ]);
  });

  it('stops cavalry firing after more than 3, but not Cossacks', () => {
    expect(ride(tables, 'cavalry', 3).value).toEqual({
      left: 3,
      mayFire: true,
      mayDismount: true,
      overrun: 0,
    });
    expect(ride(tables, 'cavalry', 3.5).value).toMatchObject({ mayFire: false, mayDismount: false });
    expect(ride(tables, 'cossacks', 6).value).toEqual({
      left: 0,
      mayFire: true,
      mayDismount: false,
      overrun: 10,
    });
    expect(() => ride(tables, 'cavalry', 7)).toThrow('from 0 to 6');
  });

  it('keeps costs as printed', () => {
    expect(pointsGrid(tables).rows.map(({ cells }) => cells[0])).toEqual(
      '25-13-7 29-15-8 +1-+1-+1 30-15 35-17 4-2 4-2 9 13 17'.split(' '),
    );
  });
});
