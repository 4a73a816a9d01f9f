import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/kernel/lists.ts';
import { advance, playSeeded, thrownSchema, type Rolling } from '../../src/kernel/procedure.ts';
import { everyOutcome, throwTotals } from '../../src/kernel/outcomes.ts';

/** A D10, and on a 10 an average die too. */
function* rule(): Rolling<number> {
  const first = yield { name: 'first', count: 1, die: range(1, 10) };
  return first < 10 ? first : first + (yield { name: 'second', count: 1, die: [2, 3, 3, 4, 4, 5] });
}

describe('dice that a rule asks for one by one', () => {
  it('takes typed dice first and rolls the rest', () => {
    const { result, throws } = playSeeded(rule, 'seed', [1], [10]);
    expect(throws).toMatchObject([
      { name: 'first', roll: { total: 10, typed: true } },
      { name: 'second', die: [2, 3, 3, 4, 4, 5], roll: { typed: false } },
    ]);
    expect([12, 13, 14, 15]).toContain(result);
  });

  it('repeats for one key, and is even across keys', () => {
    const rolls = () =>
      range(1, 2000).map((key) => playSeeded(rule, 'seed', [key], []).throws[0]!.roll.total);
    const first = rolls();
    expect(rolls()).toEqual(first);
    for (const face of range(1, 10)) {
      expect(Math.abs(first.filter((value) => value === face).length - 200)).toBeLessThan(55);
    }
  });

  it('names the next die, which depends on those before it', () => {
    expect(advance(rule, []).value).toMatchObject({ name: 'first' });
    expect(advance(rule, [9])).toEqual({ done: true, value: 9 });
    expect(advance(rule, [10]).value).toMatchObject({ name: 'second' });
  });

  it('refuses a face that the die lacks, and spare dice', () => {
    expect(() => playSeeded(rule, 's', [], [11])).toThrow(
      '11 is not on this die: give a whole number from 1 to 10',
    );
    expect(() => playSeeded(rule, 's', [], [10, 6])).toThrow('from 2 to 5');
    expect(() => playSeeded(rule, 's', [], [3, 3])).toThrow('takes 1 throw, not 2');
    const stored = (faces: number[], total: number, die?: number[]) =>
      v.is(thrownSchema(['a']), [{ name: 'a', die, roll: { faces, total, typed: false } }]);
    expect([stored([7], 7, range(1, 10)), stored([7], 7), stored([3], 4)]).toEqual([true, false, false]);
  });

  it('weighs repeated faces', () => {
    expect(Object.fromEntries(throwTotals({ count: 1, die: [2, 3, 3, 4, 4, 5] }))).toEqual({
      2: 1 / 6,
      3: 1 / 3,
      4: 1 / 3,
      5: 1 / 6,
    });
    expect(everyOutcome(rule).get(13)).toBeCloseTo(1 / 30, 12);
  });
});
