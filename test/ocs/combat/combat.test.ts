import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { combatTable } from '../../../src/data/charts.table.ts';
import { combatChances, openCombat } from '../../../src/ocs/combat/combat.ts';
import { columnFor, nextColumn, oddsOf, parseStrength } from '../../../src/ocs/combat/odds.ts';
import { quickEngagement } from '../../../src/ocs/combat/weigh.ts';
import { combatSheet } from '../../../src/ocs/combat/words.ts';
import { combat, fought, start } from './support.ts';

describe("the rulebook's examples", () => {
  it('rounds 15 against 6 up to 3:1', () => expect(start(15, 6)).toEqual(['3:1', '3:1']));

  it('keeps fractions until the ratio', () => {
    expect(parseStrength('2.5+3.25+4').toString()).toBe('9.75');
    expect(start('2.5+3.25+4', 2)).toEqual(['5:1', '5:1']);
  });

  it('shifts 1:12 from the 1:5 column', () => {
    expect(start(1, 12)).toEqual(['1:12', '1:5']);
    expect(fought(combat(1, 12), 12, 6, 7).column).toBe('3:1');
  });

  it('plays the overrun with surprise', () => {
    const overrun = combat(4, 1, { attackerAr: 5, defenderAr: 0, overrun: true });
    expect(fought(overrun, 8, 3, 7)).toMatchObject({
      surpriseRoll: 13,
      surprise: 'attacker',
      column: '9:1',
      combatRoll: 12,
      code: 'Ae3/DL2o2DG',
    });
  });

  it('reads 12 and 2 on an unshifted 4:1', () => {
    expect(fought(combat(4, 1), 7, 12).code).toBe('Ae4/DL1o2');
    expect(fought(combat(4, 1), 7, 2).code).toBe('AL1o1/Do1');
  });

  it('plays 17 against 10, whose roll is 6 although the book calls it 7', () => {
    expect(start(17, 10)[0]).toBe('2:1');
    expect(fought(combat(17, 10, { attackerAr: 5, defenderAr: 2 }), 8, 2, 3)).toMatchObject({
      surpriseRoll: 11,
      surprise: 'attacker',
      column: '4:1',
      combatRoll: 6,
      code: 'Ao1/Do1',
    });
  });
});

describe('mistakes of other aids', () => {
  it('makes 9 against 10 a 1:1', () => expect(start(9, 10)).toEqual(['1:1', '1:1']));

  it.each([
    [6, 15, 'open', '1:3', '1:3'],
    [2, 3, 'open', '1:2', '1:2'],
    [5, 21, 'open', '1:4', '1:4'],
    [5, 21, 'close', '1:4', '1:4'],
    [5, 21, 'very-close', '1:4', '1:3'],
    [5, 21, 'extremely-close', '1:4', '1:2'],
  ])('puts %d against %d on the %s line at %s, column %s', (attack, defence, line, odds, column) => {
    expect(start(attack, defence, line)).toEqual([odds, column]);
  });

  it.each([1, 2, 3, 4])(
    'takes 1 from surprise and %d from combat for a hedgehog of that level',
    (hedgehog) => {
      expect(fought(combat(3, 1, { hedgehog }), 8, 9)).toMatchObject({
        surpriseRoll: 7,
        combatRoll: 9 - hedgehog,
      });
    },
  );

  it('weighs two dice as a sum, not as eleven equal numbers', () => {
    const { surprise } = combatChances(combatTable, openCombat(combatTable, combat(3, 1)));
    expect(surprise.get('attacker')).toBeCloseTo(6 / 36, 12);
    expect(surprise.get('defender')).toBeCloseTo(10 / 36, 12);
  });
});

describe('odds and columns', () => {
  it('takes the highest heading that the odds reach', () => {
    expect(start(6, 1)).toEqual(['6:1', '5:1']);
    expect(start(7, 1, 'extremely-close')).toEqual(['7:1', '4:1']);
    expect(start(99, 1)).toEqual(['99:1', '13:1']);
  });

  it('places zero strengths', () => {
    expect([start(1, 0)[1], start(0, 1)[1], start(0, 0)[1]]).toEqual(['13:1', '1:5', '1:1']);
  });

  it('lands on the right side of a half', () => {
    expect(start('0.35', '0.14')[0]).toBe('3:1');
    expect(start('8 1/3', '10/3')[0]).toBe('3:1');
    expect(start('8.333', '10/3')[0]).toBe('2:1');
  });

  it.each([
    [false, 5, 'defender'],
    [false, 6, null],
    [false, 9, null],
    [false, 10, 'attacker'],
    [true, 6, 'defender'],
    [true, 7, null],
    [true, 8, null],
    [true, 9, 'attacker'],
  ])('with overrun %s, gives a surprise roll of %d to %s', (overrun, roll, side) => {
    expect(fought(combat(3, 1, { overrun }), roll, 3, 7).surprise).toBe(side);
  });

  it('stops shifts and rolls at the edges', () => {
    expect(fought(combat(11, 1, { attackerAr: 5, defenderAr: -1 }), 12, 6, 12)).toMatchObject({
      column: '13:1',
      code: 'Ae2/DL2o3DG',
      cell: { row: '15 or more' },
    });
    expect(fought(combat(1, 4, { hedgehog: 4 }), 2, 6, 2)).toMatchObject({ column: '1:5', code: 'AL2/-' });
  });

  it.each([
    ['9,75', '39/4'],
    ['.5', '1/2'],
    ['12.', '12'],
    ['007', '7'],
    [' 3 1/3 + 2 ', '16/3'],
  ])('reads the strength "%s"', (text, value) => expect(parseStrength(text).toFraction()).toBe(value));

  it.each(['', '-1', '1/0', '4+', '1e3', 'ten', '1.2.3'])('refuses the strength "%s"', (text) => {
    expect(() => parseStrength(text)).toThrow('is not a strength');
  });
});

it('reads a strength with all the digits of a printed float', () => {
  expect(start(String(10 / 3), 1)).toEqual(['3:1', '3:1']);
  expect(start('2.49999999999999999', 1)).toEqual(['2:1', '2:1']);
});

describe('the next column', () => {
  const advice = (attack, defence) =>
    combatSheet(combatTable, quickEngagement(combat(attack, defence))).details[1];

  it('says how much more is needed', () => {
    expect(advice(17, 10)).toBe('8 more strength reaches 3:1.');
    expect(advice(10, 2)).toBe('3 more strength reaches 7:1.');
    expect(advice(5, 10)).toBe('Over 1 2/3 more strength reaches 1:1.');
    expect(advice(2, 3)).toBe('Any more strength reaches 1:1.');
    expect(advice(13, 1)).toBe('More strength gains no column.');
  });

  it('names the exact boundary', () => {
    const twelfths = fc.integer({ min: 1, max: 600 }).map((n) => new Fraction(n, 12));
    const hair = new Fraction(1, 10 ** 6);
    fc.assert(
      fc.property(twelfths, twelfths, fc.constantFrom(...combatTable.lines), (attack, defence, line) => {
        const column = (more) => columnFor(line, oddsOf(attack.add(more), defence));
        const next = nextColumn(line, attack, defence);
        if (!next) return column(0) === 12;
        const [short, enough] = next.mustExceed
          ? [next.more, next.more.add(hair)]
          : [next.more.sub(hair), next.more];
        expect([column(short), column(enough)]).toEqual([column(0), column(0) + 1]);
      }),
    );
  });
});

describe('the chances', () => {
  /** Counts all 7,776 throws of five dice, with none of the engine's rules: only its grid of results. */
  function count(column: number, difference: number, hedgehog: number, overrun: boolean) {
    const counts: Record<string, number> = {};
    for (let n = 0; n < 6 ** 5; n++) {
      const [a, b, shift, c, d] = [0, 1, 2, 3, 4].map((place) => 1 + (Math.floor(n / 6 ** place) % 6));
      const surprise = a + b + difference - Math.min(1, hedgehog);
      const moved = surprise >= (overrun ? 9 : 10) ? shift : surprise <= (overrun ? 6 : 5) ? -shift : 0;
      const row = Math.max(1, Math.min(15, c + d + difference - hedgehog));
      const code = combatTable.rows[row - 1].cells[Math.max(0, Math.min(12, column + moved))];
      counts[code] = (counts[code] ?? 0) + 1;
    }
    return counts;
  }

  const CLOSE = ['1/4', '1/3', '1/2', 1, 2, 3, 4, 6, 8, 10, 12, 15, 18];
  const ar = fc.integer({ min: -1, max: 5 });

  it('equal a brute-force count', () => {
    fc.assert(
      fc.property(
        fc.nat(12),
        ar,
        ar,
        fc.nat(4),
        fc.boolean(),
        (column, attackerAr, defenderAr, hedgehog, overrun) => {
          const situation = combat(CLOSE[column], 1, {
            line: 'close',
            attackerAr,
            defenderAr,
            hedgehog,
            overrun,
          });
          const { results } = combatChances(combatTable, openCombat(combatTable, situation));
          const counts = Object.fromEntries(
            [...results].map(([{ code }, p]) => [code, Number((p * 7776).toFixed(6))]),
          );
          expect(counts).toEqual(count(column, attackerAr - defenderAr, hedgehog, overrun));
        },
      ),
      { numRuns: 40 },
    );
  });

  it.each([
    [4, false, /e[234]/],
    [3, false, /e[23]/],
    [4, true, /never/],
  ])('are summed up for AR %d, overrun %s', (attackerAr, overrun, exploits) => {
    const counts = Object.entries(count(7, attackerAr - 2, 1, overrun));
    const share = (pattern) =>
      counts.reduce((n, [code, times]) => n + (pattern.test(code) ? times : 0), 0) / 7776;
    const situation = combat(4, 1, { attackerAr, defenderAr: 2, hedgehog: 1, overrun });
    expect(
      combatSheet(combatTable, quickEngagement(situation)).key.map(({ probability }) => probability),
    ).toEqual([/DL/, /D.*o/, /AL/, exploits].map((pattern) => expect.closeTo(share(pattern), 12)));
  });
});
