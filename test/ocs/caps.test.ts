import { describe, expect, it } from 'vitest';
import { capsFor } from '../../src/ocs/caps/caps.ts';
import { railText, seaText } from '../../src/ocs/caps/words.ts';
import { caseBlue as game } from '../support/games.ts';
import { axis, situation, soviet, turnsIn } from './situation.ts';

const caps = (...args) => capsFor(game, axis, situation(...args));

describe('rail and sea caps', () => {
  it.each([
    ['1941-10', '1941-11', [4, 2, 0], 5],
    ['1941-12', '1942-01', [0, 0, 0], 3],
    ['1942-02', '1942-03', [4, 2, 1], 3],
    ['1942-04', '1943-05', [5, 4, 2], 4],
  ])('are as printed from %s to %s, with the bonus on the Schwerpunkt alone', (from, to, base, bonus) => {
    for (const turn of turnsIn(from, to)) {
      ['gbii', 'eatg', 'cb'].forEach((focus, at) => {
        const { rail, shipping } = caps(turn, undefined, { focus, facts: ['sevastopol'] });
        expect(rail.map(({ cap }) => cap)).toEqual(base.map((cap, i) => (i === at ? cap + bonus : cap)));
        expect(shipping).toBe(1);
      });
    }
  });

  it("leaves a partial set to the scenario, and takes the scenario's own caps", () => {
    const maps = 'gbii:partial,eatg';
    expect(railText(game, axis, caps('1942-07-01', maps))).toBe('GBII see scenario, EatG 8');
    expect(railText(game, axis, caps('1942-07-01', maps, { rail: { gbii: 2, eatg: 0 } }))).toBe(
      'GBII 2, EatG 0',
    );
  });

  it('needs Sevastopol for any shipping, and Kerch too for the Sea of Azov', () => {
    const sea = (facts) => seaText(caps('1942-07-01', undefined, { facts }));
    expect([[], ['kerch'], ['sevastopol'], ['sevastopol', 'kerch']].map(sea)).toEqual([
      'none',
      'none',
      '1 (Black Sea)',
      '1 (Black Sea and Sea of Azov)',
    ]);
  });

  it('invents no Soviet cap', () => {
    const typed = capsFor(game, soviet, situation('1942-07-01', 'gbii,eatg', { rail: { eatg: 9 } }, soviet));
    expect(railText(game, soviet, typed)).toBe('GBII not given, EatG 9');
  });
});
