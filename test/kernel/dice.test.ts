import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseRoll, rollDice } from '../../src/kernel/dice.ts';

function chiSquare(counts) {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

describe('dice', () => {
  // The limits are the 99.9% points of chi-square with 5 and 35 degrees of freedom.
  it('are uniform, alone, in pairs, and from one roll to the next', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const [faces, pairs, neighbours] = [6, 36, 36].map((length) => Array(length).fill(0));
        let last = 1;
        for (let i = 0; i < 7200; i++) {
          const [a, b] = rollDice(seed, ['supply', i], 2).faces;
          faces[a - 1]++;
          pairs[(a - 1) * 6 + b - 1]++;
          neighbours[(last - 1) * 6 + a - 1]++;
          last = a;
        }
        expect(chiSquare(faces)).toBeLessThan(20.52);
        expect(Math.max(chiSquare(pairs), chiSquare(neighbours))).toBeLessThan(66.62);
      }),
      { numRuns: 5 },
    );
  });

  it('repeat for a seed and key, and tell apart seeds that only repeat each other', () => {
    const faces = (seed) => rollDice(seed, ['x'], 20).faces;
    expect(faces('1')).toEqual(faces('1'));
    expect(faces('1')).not.toEqual(faces('11'));
    expect(rollDice('a', ['b'], 20).faces).not.toEqual(rollDice('', ['ab'], 20).faces);
  });

  it('are read as a total or as faces', () => {
    expect(parseRoll('9', 2)).toEqual({ faces: [], total: 9, typed: true });
    expect(parseRoll(' 4 + 5', 2)).toEqual({ faces: [4, 5], total: 9, typed: true });
  });

  it.each([
    ['13', /13 cannot be rolled on two dice/],
    ['1', /from 2 to 12/],
    ['7,1', /7 cannot be rolled on one die/],
    ['1,2,3', /3 numbers/],
    ['4.5', /not a roll/],
    ['', /roll is missing/],
  ])('refuse "%s" on two dice', (text, message) => expect(() => parseRoll(text, 2)).toThrow(message));
});
