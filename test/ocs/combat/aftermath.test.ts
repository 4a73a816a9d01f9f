import { describe, expect, it } from 'vitest';
import { settle, spreadLosses } from '../../../src/ocs/combat/aftermath.ts';
import { resultSentences } from '../../../src/ocs/combat/result-words.ts';
import { quickEngagement } from '../../../src/ocs/combat/weigh.ts';
import { combat, result, weigh } from './support.ts';

describe("the rulebook's examples", () => {
  it.each([
    ['Ao1/DL1o2', { attackerRetreats: true }, { defenderLoss: 1, defenderOptions: 0 }],
    ['AL1o1/Do1', { attackerSteps: 1 }, { attackerLoss: 1, attackerDestroyed: true, defenderOptions: 0 }],
    ['Ao1e4/DL1o2', {}, { attackerLoss: 1, exploit: true, defenderLoss: 1, defenderOptions: 2 }],
    ['AL1/Do1', {}, { attackerLoss: 1, defenderOptions: 1 }],
    ['Ao1/DL1o1', { defenderSteps: 1 }, { attackerLoss: 1, defenderDestroyed: true }],
  ])('settles %s with %o', (code, choice, aftermath) => {
    expect(settle(result(code), { attackerRetreats: false, ...choice })).toMatchObject(aftermath);
  });

  it('ignores a fourth loss on three steps', () => expect(spreadLosses([3], 0, 4)).toEqual([3]));

  it('gives every unit a loss before any takes a second', () => {
    expect(spreadLosses([3, 1], 0, 2)).toEqual([1, 1]);
    expect(spreadLosses([1, 3], 1, 1)).toEqual([0, 1]);
  });
});

describe('a result in words', () => {
  const quick = (code, more = {}) =>
    resultSentences(result(code), quickEngagement(combat(3, 1, { attackerAr: 4, ...more })));

  it('says what each side does, and what a retreat forfeits', () => {
    expect(quick('AL2/-')).toEqual(['The attacker loses 2 steps.', 'The defender is unharmed.']);
    expect(quick('Ao1e4/DL1o2').at(-1)).toBe(
      'If the attacker retreats, the defender may ignore its options and no unit exploits.',
    );
    expect(quick('Ae3/DL2o2DG', { overrun: true })).toEqual([
      'The attacker is unharmed.',
      'The defender loses 2 steps, becomes DG and takes 2 options (each a step lost or a hex of retreat).',
      'An overrun earns no Exploit Mode.',
    ]);
  });

  it('uses the counters when it has them', () => {
    const { engagement } = weigh(['4.ar3'], '9.ar2.steps3_2.ar4');
    expect(resultSentences(result('AL1o1/Do1'), engagement)).toEqual([
      'The attacker loses its last step and is destroyed.',
      'The defender is unharmed.',
      'The attacker cannot pay its option, so the defender may ignore its own.',
    ]);
    expect(resultSentences(result('Ae3/DL2o2DG'), engagement).at(-1)).toBe(
      "The defender's first loss comes from its AR unit, the 2-4 Other, and the next from another unit.",
    );
  });
});
