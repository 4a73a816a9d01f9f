import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashOf, sameJson } from '../../src/kernel/hash.ts';

it.each([
  [{ a: 1, b: [2, { c: null }] }, { b: [2, { c: null }], a: 1 }, true],
  [{ a: 1, b: undefined }, { a: 1 }, true],
  [{ a: 1, b: null }, { a: 1 }, false],
  [[1, 2], [2, 1], false],
  [[1], [1, 1], false],
  [[], {}, false],
  [1, '1', false],
  [JSON.parse('{"__proto__":{}}'), {}, false],
])('%j and %j make the same JSON: %s', (a, b, same) => {
  expect([sameJson(a, b), sameJson(b, a)]).toEqual([same, same]);
});

it('two values are the same JSON exactly when they have one hash', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, 0, ''),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a'), tie('value')),
    ),
  }));
  fc.assert(
    fc.property(value, value, (a, b) => sameJson(a, b) === (hashOf(a) === hashOf(b))),
    { seed: 1942, numRuns: 2000 },
  );
});
