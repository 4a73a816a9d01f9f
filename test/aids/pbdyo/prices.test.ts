import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nextPrice } from '../../../src/aids/pbdyo/rules/price.ts';
import { roundHalf } from '../../../src/aids/pbdyo/rules/rounding.ts';
import { shareSupport } from '../../../src/aids/pbdyo/rules/support.ts';
import { build, buy, module, options, own, ruling, side } from './support.ts';

const ss = own('german-1945', 'ss');

it('rounds to the nearest half, ties upward', () => {
  expect([1.3, 2.6, 10.5 * 1.5, 1.24, 1.25].map((value) => roundHalf(value))).toEqual([1.5, 2.5, 16, 1, 1.5]);
});

describe('conditions', () => {
  it('SS A11 needs 5 I1 for the StuG, 6 for the Hetzer and 11 for both', () => {
    const [stug, hetzer] = [buy(1, 'A11'), buy(1, 'A11', { variant: 1 })];
    expect([4, 5].flatMap((n) => build(ss, buy(n, 'I1'), stug).prices('A11'))).toEqual([28, 18.5]);
    expect([5, 6].flatMap((n) => build(ss, buy(n, 'I1'), hetzer).prices('A11'))).toEqual([24, 16]);
    expect(build(ss, buy(11, 'I1'), stug, hetzer).prices('A11')).toEqual([18.5, 16]);
    expect(build(ss, buy(10, 'I1'), hetzer, stug).prices('A11')).toEqual([24, 18.5]);
  });

  it('two Volkssturm I7 need 8 I3, and only the unsupported one pays more', () => {
    const prices = (n: number) =>
      build(own('german-1945', 'volkssturm'), buy(n, 'I3'), buy(2, 'I7', { variant: 1 })).prices('I7');
    expect([8, 7, 3].map(prices)).toEqual([
      [7, 7],
      [7, 10.5],
      [10.5, 10.5],
    ]);
  });

  it('five I1 support both G1 and A12', () => {
    const force = build(ss, buy(5, 'I1'), buy(1, 'G1'), buy(1, 'A12'));
    expect([...force.prices('G1'), ...force.prices('A12')]).toEqual([6, 19.5]);
  });

  it('an unsupported PzJg III/IV costs 17.5, and says why', () => {
    expect(build(ss, buy(1, 'A10')).purchases[0]!.price).toMatchObject({
      value: 17.5,
      steps: [
        { rule: 'list', value: 11.5 },
        { rule: 'surcharge', value: 6 },
      ],
    });
  });

  it('counts free groups and reinforcements, but not another column', () => {
    const force = build(
      ss,
      module('ss', 4, 10),
      buy(2, 'I1', { place: 'free' }),
      buy(2, 'I1', { place: 4 }),
      buy(1, 'G1'),
    );
    expect([force.prices('G1'), force.left.value]).toEqual([[6], 484]);
    const split = build(
      side('tac-3', 'russian'),
      buy(4, 'I1'),
      buy(1, 'G2'),
      buy(1, 'G2', { column: 'tank' }),
    );
    expect(split.prices('G2')).toEqual([6, 9]);
    expect([...split.shares]).toEqual([
      ['motorized', 14],
      ['tank', 9],
    ]);
  });

  it('lets each French T3 lean on either two G6 or one G12', () => {
    const force = build(own('french-tunisia', 'infantry'), buy(3, 'G6'), buy(1, 'G12'), buy(3, 'T3'));
    expect(force.prices('T3')).toEqual([2, 2, 3]);
  });

  it('lets only the 105 support the Japanese T2', () => {
    const price = (variant: number) =>
      build(own('japanese-china', 'infantry'), buy(1, 'G7', { variant }), buy(1, 'T2')).prices('T2');
    expect([0, 1].flatMap(price)).toEqual([2.5, 4]);
  });

  it('quotes the next copy at what it would add', () => {
    const quote = (infantry: number) => {
      const { roster } = build(ss, buy(infantry, 'I1'), buy(1, 'G1'));
      return nextPrice(roster, roster.lines[1]!);
    };
    expect([7, 8].map(quote)).toEqual([9, 6]);
  });

  it('shares support as well as trying every choice would', () => {
    const claim = fc.record({
      count: fc.integer({ min: 1, max: 8 }),
      saving: fc.integer({ min: 1, max: 12 }),
    });
    fc.assert(
      fc.property(fc.array(claim, { maxLength: 7 }), fc.nat(25), (claims, held) => {
        const worth = (met: boolean[]) => {
          const chosen = claims.filter((_, i) => met[i]);
          return chosen.reduce((n, c) => n + c.count, 0) > held
            ? -1
            : chosen.reduce((n, c) => n + c.saving, 0);
        };
        const all = Array.from({ length: 2 ** claims.length }, (_, bits) =>
          worth(claims.map((_, i) => Boolean(bits & (1 << i)))),
        );
        const met = shareSupport(
          claims.map(({ count, saving }) => ({ saving, needs: [{ count, pool: [], label: 'I1' }] })),
          () => held,
        );
        expect(worth(met)).toBe(Math.max(...all));
      }),
    );
  });
});

describe('extras', () => {
  const rifle = own('russian-1945', 'rifle');
  const o3 = (extras: object, ...more: ReturnType<typeof buy>[]) =>
    build(rifle, buy(6, 'I1'), buy(1, 'O3', {}, extras), ...more).prices('O3')[0];

  it.each([
    [{}, 8.5],
    [{ ammunition: 'plentiful' }, 10],
    [{ ammunition: 'scarce' }, 7],
    [{ registered: 2 }, 12.5],
    [{ observer: true }, 9.5],
    [{ plane: true }, 11],
    [{ opTank: 4.5 }, 13],
    [{ barrage: 'creeping' }, 17],
    [{ barrage: 'converting' }, 21.5],
  ])('an OBA module of 8.5 with %o costs %d', (extras, price) => expect(o3(extras)).toBe(price));

  it('stacks percentages as the players rule', () => {
    const extras = { ammunition: 'plentiful', barrage: 'creeping' };
    expect([o3(extras), o3(extras, ruling('compound'))]).toEqual([18.5, 20]);
  });

  it('German modules start Scarce, and never have Plentiful', () => {
    const force = (ammunition: 'scarce' | 'normal' | 'plentiful') =>
      build(ss, buy(6, 'I1'), buy(1, 'O2', {}, { ammunition }));
    expect([...force('scarce').prices('O2'), ...force('normal').prices('O2')]).toEqual([7.5, 9]);
    expect(force('plentiful').complaints).toEqual(['O2 cannot have this extra: Ammunition.']);
  });

  it('prices PF, MOL and horses', () => {
    const force = build(rifle, buy(12, 'I1'), buy(4, 'I3', {}, { capability: true }), buy(2, 'C'));
    expect([force.prices('I3'), force.prices('C')]).toEqual([
      [3, 2, 2, 2],
      [1.5, 2.5],
    ]);
    expect(build(side('tac-3', 'japanese'), buy(1, 'I1', {}, { capability: true })).prices('I1')).toEqual([
      4.5,
    ]);
  });
});

describe('the budget', () => {
  const italian = side('tac-1', 'italian');

  it('grows with balance', () => {
    expect([5, 10, 15].map((balance) => build(italian, options({ balance })).left.value)).toEqual([
      47.5, 49.5, 52,
    ]);
  });

  it('pays 1 for a step of SAN and a fifth, rounded down, for ELR', () => {
    expect(build(italian, options({ san: 3, elr: 1 })).left.value).toBe(33);
    const raised = options({ balance: 15, elr: 1 });
    expect(
      [build(italian, raised), build(italian, raised, ruling('balanced'))].map(({ left }) => left.value),
    ).toEqual([43, 42]);
  });

  it('pays a tenth to move from Tank to Gds Tank, whose conditions then hold', () => {
    const force = build(side('tac-2', 'russian'), options({ upgraded: true }), buy(1, 'I2'));
    expect([force.left.value, force.prices('I2')]).toEqual([104.5, [3.5]]);
    expect(build(side('tac-2', 'russian'), buy(1, 'I1'), options({ upgraded: true })).complaints).toEqual([
      'I1: not available on this column.',
    ]);
  });

  it('may be spent to the last half point, and no further', () => {
    expect(build(italian, buy(18, 'I3')).complaints).toEqual([]);
    expect(build(italian, buy(18, 'I3'), options({ san: 1 })).complaints).toEqual([
      'The force is 1 SPP over its budget.',
    ]);
  });
});
