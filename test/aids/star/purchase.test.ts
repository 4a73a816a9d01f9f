import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseAmount } from '../../../src/aids/star/rules/amounts.ts';
import * as c from '../../../src/aids/star/rules/commands.ts';
import { billOf } from '../../../src/aids/star/rules/purchase.ts';
import { armorLeaderOf, elrOf } from '../../../src/aids/star/rules/troops.ts';
import { breachText } from '../../../src/aids/star/rules/words.ts';
import { line, play, shown, situation, tables } from './support.ts';

const MEETING = shown('attack', 'attack');
const ATTACKER = shown('attack', 'idle');
const DEFENDER = shown('idle', 'attack');
const STATIC = shown('idle', 'idle');

const buy = (...args) => c.putLine(tables.purchase, 'axis', line(...args));
const set = (change) => c.choose('axis', change);
const objectives = (...points) =>
  points.map((spent, i) => c.putObjective('axis', { id: `o${i}`, name: `Hex ${i}`, points: spent }));
const sheet = (match, ...commands) => play(match, ...commands).state.sheets.axis;
function bill(match, ...commands) {
  const { scenario, sides } = situation(match);
  return billOf(tables.purchase, scenario, sides.axis, sheet(match, ...commands)).value;
}
const spent = (...args) => bill(...args).caps[0].used;
const faults = (...args) => bill(...args).breaches.map(breachText);

describe('prices', () => {
  test('R1.14 example: SAN 5 costs an IDLE side 15; an ATTACK side pays 30', () => {
    expect(spent(DEFENDER, set({ sanSteps: 3 }))).toBe(15);
    expect(spent(ATTACKER, set({ sanSteps: 3 }))).toBe(30);
  });

  test.each([
    [null, 100],
    [2, 80],
    [3, 70],
    [4, 60],
    [5, 50],
  ])('R2.0 example: 100 points of infantry on turn %s cost %i', (turn, cost) => {
    expect(spent(MEETING, buy('infantry', 10, 10, { turn }))).toBe(cost);
  });

  test.each([
    ['infantry', 1],
    ['infantry', 6],
    ['afv', 3],
  ])('%s cannot be a reinforcement on turn %i', (kind, turn) => {
    expect(() => play(MEETING, buy(kind, 1, 10, { turn }))).toThrow(
      'infantry, and arrive on turn 2, 3, 4 or 5',
    );
  });

  test.each([
    [120, 60],
    [140, 80],
    [119, 59.5],
    [121, 61],
  ])('P1.6 example: vehicles worth %i cost %d', (listed, cost) => {
    expect(spent(MEETING, buy('afv', 1, listed - 20), buy('vehicle', 2, 10))).toBe(cost);
  });

  test('Guns are never doubled', () => {
    expect(spent(MEETING, buy('gun', 2, 30))).toBe(60);
  });

  test.each([
    ['other', '10-3', 30],
    ['other', '10-2', 20],
    ['other', '9-2', 15],
    ['japanese', '10-2', 25],
    ['japanese', '10-1', 18],
    ['japanese', '10-0', 10],
    ['finnish', '10-1', 15],
    ['finnish', '10-0', 10],
  ])('an extra leader (%s, %s) costs %i', (nation, leader, cost) => {
    expect(spent(MEETING, set({ nation }), set({ leader }))).toBe(cost);
  });

  test('a new nationality gives up the extra leader', () => {
    expect(sheet(MEETING, set({ leader: '10-2' }), set({ nation: 'japanese' })).choices.leader).toBeNull();
  });

  test('a line sent twice is bought once, can be changed, and can be struck', () => {
    const twice = buy('infantry', 2, 10, { id: 'x' });
    expect(spent(MEETING, twice, twice)).toBe(20);
    expect(spent(MEETING, twice, buy('infantry', 3, 10, { id: 'x' }))).toBe(30);
    expect(spent(MEETING, twice, c.strikeFromSheet('axis', 'x'))).toBe(0);
  });

  test('prices in hundredths add up with no binary noise', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 9999 }), { maxLength: 5 }), (cents) => {
        const lines = cents.map((price) => buy('infantry', 3, price / 100, { turn: 3 }));
        expect(spent(MEETING, ...lines)).toBe(cents.reduce((sum, price) => sum + price * 21, 0) / 1000);
      }),
      { numRuns: 40 },
    );
  });

  test('typed amounts', () => {
    expect(['12', ' 6,5 ', '.5', '0', '9999'].map((text) => parseAmount(text, 'It'))).toEqual([
      12, 6.5, 0.5, 0, 9999,
    ]);
    for (const text of ['-1', 'ten', '1e3', '10000', '1,500']) {
      expect(() => parseAmount(text, 'The price')).toThrow(`The price cannot be "${text}": give a number`);
    }
    expect(() => parseAmount(' ', 'The price')).toThrow('The price is missing');
  });
});

describe('limits', () => {
  test.each([
    ['Purchase points', MEETING, (more) => [buy('infantry', 1, 390 + more), set({ sanSteps: 1 })]],
    ['Fortification points', DEFENDER, (more) => [buy('fortification', 1, 100 + more), buy('other', 1, 300)]],
    ['Fortification points', MEETING, (more) => [buy('fortification', 1, more)]],
    ['Vehicles and Guns', MEETING, (more) => [buy('afv', 2, 110), buy('gun', 1, 40 + more)]],
    ['Vehicles and Guns', DEFENDER, (more) => [buy('gun', 1, 150 + more)]],
    ['Reinforcements', MEETING, (more) => [buy('infantry', 1, 200 + 2 * more, { turn: 5 })]],
    ['Objectives', MEETING, (more) => objectives(40 + more)],
    ['Objectives', STATIC, (more) => objectives(30, 5 + more)],
    ['Objectives', shown('idle', 'attack', { ratings: [1500, 1900] }), (more) => objectives(34 + more)],
  ])('%s may be met but not passed (%#)', (name, match, purchase) => {
    expect(faults(match, ...purchase(0))).toEqual([]);
    expect(faults(match, ...purchase(0.5))).toEqual([`${name}: 0.5 points over the limit.`]);
  });

  test('purchase points pay for further fortifications when the director allows it', () => {
    const result = bill(STATIC, buy('fortification', 7, 10), set({ fortifyWithPoints: true }));
    expect(result).toMatchObject({ left: 330, breaches: [] });
  });

  test.each([
    [MEETING, 1],
    [ATTACKER, 0],
    [DEFENDER, 5],
    [STATIC, 3],
  ])('the number of objectives is limited (%#)', (match, most) => {
    expect(faults(match, ...objectives(...Array(most).fill(5)))).toEqual([]);
    expect(faults(match, ...objectives(...Array(most + 1).fill(5)))).toContain('1 objective too many.');
  });

  test('an objective costs at least 5, except in a Meeting Engagement', () => {
    for (const match of [DEFENDER, STATIC]) {
      expect(faults(match, ...objectives(4))).toEqual(['The objective Hex 0 needs at least 5 points.']);
    }
    expect(faults(MEETING, ...objectives(1))).toEqual([]);
  });

  test('engineers need ATTACK', () => {
    expect(faults(ATTACKER, buy('engineers', 1, 20))).toEqual([]);
    expect(faults(DEFENDER, buy('engineers', 1, 20))).toEqual([
      expect.stringContaining('need an ATTACK chit'),
    ]);
  });

  test('spare crews need IDLE or the Japanese', () => {
    const guns = [buy('gun', 1, 20), buy('gun', 1, 20, { crews: 2 })];
    expect(faults(ATTACKER, ...guns, buy('crew', 3, 5))).toEqual([]);
    expect(faults(ATTACKER, ...guns, buy('crew', 4, 5))).toEqual([expect.stringMatching(/^1 crew more/)]);
    expect(faults(ATTACKER, buy('crew', 4, 5), set({ nation: 'japanese' }))).toEqual([]);
    expect(faults(DEFENDER, buy('crew', 4, 5))).toEqual([]);
  });
});

describe('troops', () => {
  test.each([
    [3, 'elite', false, 4],
    [5, 'elite', false, 5],
    [3, 'first-line', false, 3],
    [3, 'second-line', false, 2],
    [1, 'second-line', false, 1],
    [4, 'green', false, 2],
    [2, 'green', false, 1],
    [4, 'first-line', true, 2],
    [2, 'first-line', true, 1],
    [5, 'elite', true, 3],
  ])('base ELR %i, %s, facing AFVs %s: %i', (baseElr, squads, facingAfvs, elr) => {
    expect(elrOf(tables.purchase, sheet(MEETING, set({ baseElr, squads, facingAfvs }))).value).toBe(elr);
  });

  test('ELR is unknown without a base, and only an AFV of your own saves it', () => {
    expect(elrOf(tables.purchase, sheet(MEETING))).toBeUndefined();
    const withOne = (kind) => sheet(MEETING, set({ baseElr: 4, facingAfvs: true }), buy(kind, 1, 20));
    expect(['afv', 'vehicle'].map((kind) => elrOf(tables.purchase, withOne(kind)).value)).toEqual([4, 2]);
  });

  test.each([
    [2, 'None'],
    [3, '8-1'],
    [4, '9-1'],
    [5, '9-2'],
    [12, '9-2'],
  ])('%i AFVs bring armor leader %s', (count, leader) => {
    expect(armorLeaderOf(tables.purchase, sheet(MEETING, buy('afv', count, 9), buy('vehicle', 1, 9)))).toBe(
      leader,
    );
  });
});
