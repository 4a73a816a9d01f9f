import { describe, expect, it } from 'vitest';
import { adjutant, json, refusal } from './run.ts';

describe('combat', () => {
  const line = 'combat --attack 17 --defence 10 --line open --attacker-ar 5 --defender-ar 2';

  it('plays given dice', async () => {
    expect(await json(`${line} --dice 8,2,3`)).toMatchObject({
      odds: '2:1',
      finalColumn: '4:1',
      result: 'Ao1/Do1',
    });
    expect((await adjutant(`${line} --dice 8,2,3`)).out).toMatch(
      /^Combat: Ao1\/Do1\nThe attacker takes 1 option/,
    );
  });

  it('ignores the shift die without surprise, and gives the odds apart from the column', async () => {
    expect(await json(`${line} --attack 60 --hedgehog 3 --dice 7,6,7`)).toMatchObject({
      odds: '6:1',
      surprise: null,
      finalColumn: '5:1',
      combatRoll: 7,
      result: 'Ao1/DL1o1',
    });
  });

  it('takes an overrun, fractions, a negative rating and any spelling of a line', async () => {
    const args =
      'combat --attack 25/3 --defence 10/3 --attacker-ar 0 --defender-ar -1 --overrun --dice 8,1,7';
    expect(await json([...args.split(' '), '--line', 'Very Close'])).toMatchObject({
      odds: '3:1',
      finalColumn: '4:1',
    });
  });

  it('gives the chances without dice', async () => {
    const { outcomes, nextColumn } = await json(line);
    expect(outcomes.reduce((total, { probability }) => total + probability, 0)).toBeCloseTo(1, 12);
    // AL2 needs a surprise roll of 2, and then: shift 2 and a 2; 3, and 2 or 3; 4 to 6, and 2 or 3.
    expect(outcomes[0]).toEqual({ result: 'AL2/-', probability: expect.closeTo((1 + 3 * 3) / 7776, 12) });
    expect(nextColumn).toEqual({ column: '3:1', more: '8', mustExceed: false });
    expect((await adjutant(line)).out).toMatch(/Attacker gains surprise +58%/);
  });

  it.each([
    ['--dice 8,3', 'not three numbers'],
    ['--dice 8,7,3', '7 cannot be rolled on one die'],
    ['--dice 1,1,3', '1 cannot be rolled on two dice'],
    ['--attack -3', '--attack: "-3" is not a strength'],
    ['--line swamp', 'Use Open, Close, Very Close or Extremely Close'],
    ['--hedgehog 5', 'from 0 to 4'],
    ['--attacker-ar 6', 'from -1 to 5'],
  ])('refuses %s', async (flags, cause) => expect(await refusal(`${line} ${flags}`)).toContain(cause));

  it('names a missing flag', async () => expect(await refusal('combat --attack 3')).toContain('--defence'));
});

describe('barrage', () => {
  const line = 'barrage --strength 16 --re 8 --line close --hedgehog 1';

  it('gives the column, the cost and the printed result', async () => {
    expect(await json(`${line} --roll 8 --loss-roll 4`)).toMatchObject({
      finalColumn: '25-40',
      cost: 3,
      result: '[1/2]',
      stepsLost: 1,
    });
    expect(await json(`${line} --air --no-spotter --roll 10`)).toMatchObject({
      finalColumn: '8-11',
      cost: 0,
      result: '[1/2]',
      countsAs: 'DG',
      lossRoll: null,
    });
  });

  it('rolls from a seed', async () => {
    const rolls = async () =>
      Promise.all([...'abcdef'].map(async (seed) => (await json(`${line} --seed ${seed}`)).roll));
    expect(await rolls()).toEqual(await rolls());
    expect(new Set(await rolls()).size).toBeGreaterThan(1);
  });

  it('marks an unconfirmed reading', async () => {
    expect((await adjutant('barrage --strength 1 --re 1 --line open --roll 2')).out).toContain(
      'Unconfirmed: The shifts',
    );
  });

  it.each([
    ['--strength 0', 'cannot fire'],
    ['--re many', '"many" is not a size in RE'],
    ['--roll 13', '13 cannot be rolled'],
    ['--air --ship', 'one kind of firer'],
    ['--short-range', '--air: Short range'],
  ])('refuses %s', async (flags, cause) => expect(await refusal(`${line} ${flags}`)).toContain(cause));
});
