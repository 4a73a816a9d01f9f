import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { dieChances, drawFor, drawnSchema, nextAsk, type Draw } from '../../src/kernel/draws.ts';
import { range } from '../../src/kernel/lists.ts';

/** A D10, and on a 10 an average die too. */
const rule = (draw: Draw) => {
  const first = draw({ purpose: 'first', faces: range(1, 10) });
  return first < 10 ? first : first + draw({ purpose: 'second', faces: [2, 3, 3, 4, 4, 5] });
};

describe('dice that a rule asks for one by one', () => {
  it('takes typed dice first and rolls the rest', () => {
    const { result, dice } = drawFor(rule, 'seed', [1], [10]);
    expect(dice).toMatchObject([
      { purpose: 'first', sides: 10, value: 10, typed: true },
      { purpose: 'second', sides: 6, typed: false },
    ]);
    expect([12, 13, 14, 15]).toContain(result);
  });

  it('repeats for one key, and is even across keys', () => {
    const rolls = () => range(1, 2000).map((key) => drawFor(rule, 'seed', [key], []).dice[0]!.value);
    const first = rolls();
    expect(rolls()).toEqual(first);
    for (const face of range(1, 10)) {
      expect(Math.abs(first.filter((value) => value === face).length - 200)).toBeLessThan(55);
    }
  });

  it('names the next die, which depends on those before it', () => {
    expect(nextAsk(rule, [])?.purpose).toBe('first');
    expect(nextAsk(rule, [9])).toBeUndefined();
    expect(nextAsk(rule, [10])?.purpose).toBe('second');
  });

  it('refuses a face that the die lacks, and spare dice', () => {
    expect(() => drawFor(rule, 's', [], [11])).toThrow(
      '11 is not on this die: give a whole number from 1 to 10',
    );
    expect(() => drawFor(rule, 's', [], [10, 6])).toThrow('from 2 to 5');
    expect(() => drawFor(rule, 's', [], [3, 3])).toThrow('takes 1 die, not 2');
    expect(v.is(drawnSchema(['a']), [{ purpose: 'a', sides: 6, value: 7, typed: false }])).toBe(false);
  });

  it('weighs repeated faces', () => {
    expect(Object.fromEntries(dieChances([2, 3, 3, 4, 4, 5]))).toEqual({
      2: 1 / 6,
      3: 1 / 3,
      4: 1 / 3,
      5: 1 / 6,
    });
  });
});
