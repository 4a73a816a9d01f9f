import { describe, expect, it } from 'vitest';
import { tables } from '../../../src/aids/panzer-gruppe/panzer.table.ts';
import { compare, fight } from '../../../src/aids/panzer-gruppe/rules/combat.ts';
import type { Engagement, Unit } from '../../../src/aids/panzer-gruppe/rules/events.ts';
import { odds } from '../../../src/aids/panzer-gruppe/rules/odds.ts';
import { muster, strength } from '../../../src/aids/panzer-gruppe/rules/strength.ts';
import { verdictText } from '../../../src/aids/panzer-gruppe/rules/words.ts';
import { withDice } from '../support.ts';
import { gameWith, unit } from './support.ts';

type Options = Partial<Engagement> & { still?: string[]; outside?: string[] };

function battle(units: Unit[], { still = [], outside = [], ...fields }: Options = {}) {
  const picks = units.map(({ id }) => ({
    unit: id,
    stationary: still.includes(id),
    supporting: outside.includes(id),
  }));
  return muster(tables, gameWith(...units).state, {
    attacker: 'blue',
    ground: 'open',
    fortified: false,
    attackerInOpen: true,
    trapped: [],
    units: picks,
    ...fields,
  });
}

const after = (units: Unit[], options: Options, ...rolled: number[]) =>
  withDice(fight(tables, battle(units, options)), ...rolled).changes.map(({ to, fate }) => `${to} ${fate}`);

describe('the strength of a 3 SP unit', () => {
  it.each<[string, Partial<Unit>, Options, number]>([
    ['b', { arm: 'armour' }, {}, 6],
    ['b', { arm: 'armour' }, { attackerInOpen: false }, 3],
    ['b', { arm: 'armour' }, { ground: 'difficult' }, 3],
    ['b', { arm: 'armour' }, { fortified: true }, 3],
    ['b', { arm: 'armour', supply: 'low' }, {}, 3],
    ['b', { supply: 'low' }, {}, 1.5],
    ['b', {}, { ground: 'river' }, 3],
    ['b', { arm: 'heavy-artillery' }, { fortified: true }, 6],
    ['b', { arm: 'heavy-artillery' }, {}, 3],
    ['b', { arm: 'field-artillery' }, { fortified: true }, 3],
    ['b', { arm: 'support' }, { still: ['b'] }, 3],
    ['r', { arm: 'armour' }, { still: ['r'] }, 6],
    ['r', { arm: 'armour' }, { still: ['r'], ground: 'river' }, 6],
    ['r', { arm: 'armour' }, { still: ['r'], fortified: true }, 3],
    ['r', {}, {}, 3],
    ['r', {}, { still: ['r'] }, 6],
    ['r', {}, { ground: 'difficult' }, 6],
    ['r', {}, { still: ['r'], ground: 'difficult' }, 9],
    ['r', { arm: 'support' }, { still: ['r'], ground: 'river' }, 9],
    ['r', {}, { still: ['r'], ground: 'difficult', fortified: true }, 9],
    ['r', { supply: 'low' }, {}, 3],
    ['r', { supply: 'isolated' }, { still: ['r'], fortified: true }, 4.5],
    ['r', { arm: 'support' }, { still: ['r'], outside: ['r'], ground: 'difficult' }, 3],
    ['r', { arm: 'field-artillery', supply: 'low' }, {}, 3],
    ['r', { arm: 'logistic' }, { ground: 'difficult' }, 0],
  ])('%s %j in %j is %d', (id, fields, options, adds) => {
    const ready = battle([unit(id, 3, fields), unit('b0', 1), unit('r0', 1)], options);
    expect(strength(tables, ready, ready.fighters[0]!).adds).toBe(adds);
  });
});

describe('the result', () => {
  it.each([
    [5, 5, 'Draw'],
    [5.5, 5, 'Attacker: minor victory'],
    [9.5, 5, 'Attacker: minor victory'],
    [10, 5, 'Attacker: tactical victory'],
    [14.5, 5, 'Attacker: tactical victory'],
    [15, 5, 'Attacker: major victory'],
    [3.3, 1.1, 'Attacker: major victory'],
    [5, 6, 'Defender: minor victory'],
    [5, 10, 'Defender: tactical victory'],
    [5, 15, 'Defender: major victory'],
  ])('%d against %d is %s', (attack, defence, text) => {
    expect(verdictText(compare(tables, attack, defence))).toBe(text);
  });

  it('costs every unit 1 in a draw, with no retreat', () => {
    expect(after([unit('b', 3), unit('r', 3)], {}, 2, 2)).toEqual(['2 holds', '2 holds']);
  });

  it.each([
    [4, 3, 2],
    [7, 4, 1],
    [11, 6, 0],
  ])('%i SP against 3, on equal dice of 1, is hit on %i and leaves %i', (sp, hitOn, left) => {
    const units = [unit('b', sp), unit('r', 3)];
    expect(after(units, {}, 1, 1, hitOn - 1)).toEqual([`${sp} holds`, `${left} retreats`]);
    expect(after(units, {}, 1, 1, hitOn)[0]).toBe(`${sp - 1} holds`);
  });

  it('removes a base below 0, or attacked at 0, but not an attacker at 0', () => {
    expect(after([unit('b', 11), unit('r', 2)], {}, 1, 1, 1)[1]).toBe('-1 removed');
    expect(after([unit('b', 1), unit('r0', 0), unit('r1', 1)], {}, 1, 2, 1)).toEqual([
      '0 retreats',
      '0 removed',
      '1 holds',
    ]);
    expect(after([unit('b', 0), unit('r', 1)], {}, 3, 2)[0]).toBe('-1 removed');
    expect(after([unit('b', 0), unit('r', 1)], {}, 4, 2, 2)[0]).toBe('0 holds');
  });

  it('needs no dice against trucks and spent units', () => {
    const units = [unit('b', 2), unit('r0', 0), unit('r1', 1, { arm: 'logistic' })];
    expect(after(units, {})).toEqual(['2 holds', '0 removed', '0 retreats']);
  });

  it('eliminates a loser with no retreat, but not one fortified or supporting', () => {
    const units = [
      unit('b', 12),
      unit('r0', 2),
      unit('r1', 2, { arm: 'armour' }),
      unit('r2', 2, { arm: 'rockets' }),
    ];
    const options: Options = { fortified: true, still: ['r0'], outside: ['r2'], trapped: ['defender'] };
    expect(after(units, options, 1, 1, 1)).toEqual(['12 holds', '1 holds', '1 trapped', '1 holds']);
    expect(withDice(fight(tables, battle(units, options)), 1, 1, 1).mayAdvance).toBe(false);
  });

  it('allows exploitation only after a win with a mech unit', () => {
    const exploits = (mobility: Unit['mobility'], ...rolled: number[]) =>
      withDice(fight(tables, battle([unit('b', 3, { mobility }), unit('r', 3)])), ...rolled).mayExploit;
    expect([
      exploits('motorised', 2, 1, 1),
      exploits('motorised', 1, 1),
      exploits('cavalry', 2, 1, 1),
    ]).toEqual([true, false, false]);
  });

  it('adds an average die less losses for an air strike, which goes after its sixth loss', () => {
    const strike = (sp: number, die: number) =>
      withDice(
        fight(tables, battle([unit('b', 3), unit('ba', 5, { arm: 'air', sp }), unit('r', 3)])),
        1,
        die,
        1,
        1,
        1,
      );
    expect([strike(5, 4), strike(3, 4), strike(1, 2)].map(({ scores }) => scores?.attacker.total)).toEqual([
      8, 6, 4,
    ]);
    expect([strike(1, 2), strike(0, 5)].map(({ changes }) => changes[1]?.fate)).toEqual(['holds', 'removed']);
  });

  it.each<[Unit[], string]>([
    [[unit('b', 3, { arm: 'support' }), unit('r', 3)], 'no other kind can start an assault'],
    [[unit('b', 3, { supply: 'isolated' }), unit('r', 3)], 'b: An isolated unit cannot attack'],
    [[unit('b', 3), unit('bg', 1, { arm: 'rockets', supply: 'low' }), unit('r', 3)], 'needs full supply'],
    [[unit('b', 3), unit('bt', 1, { arm: 'logistic' }), unit('r', 3)], 'Trucks and carts cannot attack'],
    [[unit('b', 3), unit('r', 5, { arm: 'air' })], 'Pick every unit in the attacked hex'],
  ])('refuses case %#', (units, message) => {
    expect(() => battle(units)).toThrow(message);
  });
});

describe('the odds', () => {
  it('follow from the 36 throws for 1 SP against 1', () => {
    // Scores run from 2 to 7. Triple: 6-2, 7-2. Double: 4-2, 5-2, 6-3, 7-3. The other 9 wins are minor.
    const { verdicts, risks } = odds(tables, battle([unit('b', 1), unit('r', 1)]));
    expect(verdicts.map(({ probability }) => Math.round(probability * 36))).toEqual([2, 4, 9, 6, 9, 4, 2]);
    expect(risks[0]?.removal).toBeCloseTo(6 / 36);
    expect(risks[0]?.meanLoss).toBeCloseTo((21 + 9 * (4 / 6) + 4 * (3 / 6) + 2 * (1 / 6)) / 36);
  });

  it('agree with fighting every throw, air strike included', () => {
    const ready = battle([
      unit('b', 3, { supply: 'low' }),
      unit('ba', 5, { arm: 'air', sp: 2 }),
      unit('r', 2),
    ]);
    const counts = new Map<string, number>();
    for (const a of [1, 2, 3, 4, 5, 6])
      for (const air of [2, 3, 3, 4, 4, 5])
        for (const d of [1, 2, 3, 4, 5, 6]) {
          const { winner, victory } = withDice(fight(tables, ready), a, air, d, 1, 1);
          counts.set(`${winner} ${victory}`, (counts.get(`${winner} ${victory}`) ?? 0) + 1);
        }
    const forecast = odds(tables, ready).verdicts.map(
      ({ verdict, probability }) =>
        [
          `${verdict?.winner ?? null} ${verdict?.victory.name ?? null}`,
          Math.round(probability * 216),
        ] as const,
    );
    expect(new Map(forecast)).toEqual(counts);
  });
});
