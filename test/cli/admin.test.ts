import { describe, expect, it } from 'vitest';
import { arrivals, caps, repls, supply, weather } from '../../src/index.ts';
import { refused } from '../kernel/file-support.ts';
import { adjutant, json, refusal } from './run.ts';

const JULY = '--date 1942-07-08';

describe('weather', () => {
  it.each([
    ['1941-10-12 --roll 4 --flight-roll 1', 'dry', 'limited'],
    ['1941-10-12 --roll 5 --flight-roll 2', 'lt-mud', 'normal'],
    ['1942-11-15 --roll 3 --flight-roll 4', 'mud', 'normal'],
    ['1942-11-19 --roll 5 --flight-roll 4', 'mod-freeze', 'limited'],
    ['1943-01-01 --flight-roll 6', 'deep-freeze', 'normal'],
    ['1942-03-01 --roll 1 --flight-roll 3', 'lt-freeze', 'limited'],
  ])('%s', async (flags, ground, flight) => {
    expect(await json(`weather --date ${flags}`)).toMatchObject({ ground, flight });
  });

  it('says what freezes, and reminds of the one-time rules in 1941 alone', async () => {
    const { out } = await adjutant('weather --date 1941-12-22');
    expect(out).toMatch(/Deep Freeze.*needs no die.*Frozen: minor rivers.*Frostbite.*printed page rules/s);
    expect((await adjutant('weather --date 1942-12-22')).out).not.toContain('Frostbite');
  });
});

describe('supply', () => {
  it("gives the booklet's example", async () => {
    const example = [
      'supply',
      '--date',
      '8 Jul 42',
      '--maps',
      'gbii:partial,eatg,Case Blue:short',
      '--roll',
      '9',
    ];
    expect(await json(example)).toMatchObject({ status: 7, sp: 12, side: 'axis', unverified: false });
    expect((await adjutant(example)).out).toMatch(/12 SP.*Status 7 = 3 EatG \+ 2 CB \+ 2 Schwerpunkt/s);
  });

  it.each([
    ['--roll 7', 12, 18],
    ['--roll 3,4 --maikop', 13, 21],
    ['--roll 12 --maikop --grozny', 14, 28],
    ['--roll 7 --maps cb', 2, 3],
    ['--roll 7 --maps cb --schwerpunkt CB', 4, 5],
    ['--roll 7 --maps eatg:partial', 0, 2],
    ['--roll 7 --maps eatg:partial --options partial-focus', 2, 3],
    ['--roll 7 --status 5 --maikop', 5, 6],
    ['--roll 2', 12, 12],
    ['--roll 2 --options other-supply-row,partial-focus', 12, 11],
    ['--roll 7 --side Soviet', 14, 24],
    ['--roll 7 --side soviet --moscow --grozny --stalingrad', 9, 18],
  ])('%s', async (flags, status, sp) => {
    expect(await json(`supply ${JULY} ${flags}`)).toMatchObject({ status, sp });
  });

  it.each([
    ['--roll 2', /damaged.*11 SP/],
    ['--maps gbii:partial', /scenario should give its own supply/],
    ['--side soviet', /Soviet supply \(unverified\).*Main Effort/s],
    ['--side soviet --stalingrad', /does not count on this turn/],
  ])('cautions with %s', async (flags, caution) => {
    expect((await adjutant(`supply ${JULY} ${flags}`)).out).toMatch(caution);
  });
});

describe('repls', () => {
  it('allocates each point in the order of the kinds', async () => {
    const result = await json(`repls ${JULY} --maps eatg,cb --roll 7 --allocation 3,4,6`);
    expect(result.points).toEqual({ fighter: 1, otherAir: 0, pax: 2, eq: 0, truck: 0, emergency: 0 });
    expect(result.allocation).toEqual([
      { kind: 'fighter', die: 3, to: 'gbii', kept: false },
      { kind: 'pax', die: 4, to: 'eatg', kept: true },
      { kind: 'pax', die: 6, to: 'eatg', kept: true },
    ]);
  });

  it.each([
    ['1941-10-01 --roll 2', { modifiedRoll: 1, points: { truck: -2 }, allocation: [] }],
    ['1941-10-01 --roll 2 --maps cb', { points: { truck: 0 } }],
    ['1943-01-01 --roll 12', { modifiedRoll: 13, points: { pax: 3, emergency: 2 }, allocation: [] }],
    ['1942-07-08 --roll 5 --maps cb --allocation 6', { allocation: [{ to: 'cb', kept: true }] }],
    ['1942-07-08 --roll 9 --maps cb:partial', { modifiedRoll: null, points: { pax: 0 }, allocation: [] }],
    ['1942-07-08 --roll 12 --side soviet --moscow', { modifiedRoll: 9, points: { pax: 4, artillery: 1 } }],
  ])('%s', async (flags, expected) => {
    expect(await json(`repls --date ${flags}`)).toMatchObject(expected);
  });

  it('says so when it is given too few or too many allocation dice', async () => {
    const few = await json(`repls ${JULY} --maps gbii --roll 7 --allocation 1`);
    expect(few.allocation).toMatchObject([{ die: 1 }, { kind: 'pax' }, { kind: 'pax' }]);
    expect(few.cautions[0]).toMatch(/takes 3 allocation dice and you gave 1.*rolled for you/);
    expect((await json(`repls ${JULY} --roll 7 --allocation 1,2`)).cautions[0]).toMatch(/not used/);
  });
});

describe('caps', () => {
  it.each([
    ['1941-10-01', { gbii: 9, eatg: 2, cb: 0 }, 0],
    ['1941-12-01 --schwerpunkt cb --kerch', { gbii: 0, eatg: 0, cb: 3 }, 0],
    ['1942-07-08 --maps gbii:partial,eatg,cb:short --sevastopol', { eatg: 8, cb: 2 }, 1],
    ['1943-05-29 --maps gbii:partial,cb --rail GBII:3 --sevastopol --kerch', { gbii: 3, cb: 2 }, 1],
    ['1942-07-08 --side soviet', {}, null],
  ])('%s', async (flags, rail, shipping) => {
    const result = await json(`caps --date ${flags}`);
    expect([result.rail, result.shipping]).toEqual([rail, shipping]);
  });
});

describe('any look-up', () => {
  it.each(['weather --date 1941-10-22', `supply ${JULY}`, `repls ${JULY} --maps cb`])(
    '%s rolls the same from a seed, and not from every seed',
    async (line) => {
      const results = (seeds: string) =>
        Promise.all([...seeds].map((seed) => json(`${line} --seed ${seed}`)));
      const first = await results('abcdef');
      expect(await results('abcdef')).toEqual(first);
      expect(new Set(first.map(({ roll }) => roll)).size).toBeGreaterThan(1);
    },
  );

  it.each([
    [`supply ${JULY} --roll 13`, /13 cannot be rolled on two dice.*2 to 12/],
    [`supply ${JULY} --roll 7.5`, /not a roll/],
    [`weather ${JULY} --roll 7`, /--roll: 7 cannot be rolled on one die/],
    [`weather ${JULY} --flight-roll 0`, /--flight-roll/],
    [`repls ${JULY} --allocation 1,9`, /--allocation: 9/],
    ['supply --date 1942-07-09', /8 Jul 1942 and 12 Jul 1942/],
    ['caps --date 5/8/42', /ambiguous/],
    ['supply', /--date/],
    [`supply ${JULY} --maps gbii:out`, /No map set/],
    [`supply ${JULY} --schwerpunkt berlin`, /Unknown map set "berlin"/],
    [`supply ${JULY} --side finnish`, /Axis or Soviet/],
    [`supply ${JULY} --moscow`, /no fact of the Axis side/],
    [`supply ${JULY} --side soviet --maikop`, /no fact of the Soviet side/],
    [`supply ${JULY} --options partial`, /Unknown option "partial".*partial-focus/],
    [`supply ${JULY} --status 100`, /0 to 99/],
    [`caps ${JULY} --rail 3`, /gbii:3/],
    [`supply ${JULY} --sed 1`, /--seed/],
  ])('refuses %s', async (line, message) => {
    expect(await refusal(line)).toMatch(message);
  });
});

describe('the library', () => {
  it('gives what the commands print', async () => {
    const maps = { gbii: 'partial', eatg: 'full' };
    const flags = `${JULY} --maps gbii:partial,eatg`;
    const date = 'July 8, 1942';
    expect(weather({ date, seed: 's' })).toEqual(await json(`weather ${JULY} --seed s`));
    expect(supply({ date, maps, roll: [4, 5], facts: { maikop: true } })).toEqual(
      await json(`supply ${flags} --roll 4,5 --maikop`),
    );
    expect(repls({ date, maps, seed: 's' })).toEqual(await json(`repls ${flags} --seed s`));
    expect(caps({ date, maps })).toEqual(await json(`caps ${flags}`));
    expect(await json(`arrivals ${flags} --to 1942-12-29`)).toMatchObject(
      arrivals({ date, maps, to: '29 Dec 42' }),
    );
  });

  it.each([
    [{ date: '1942-07-08', rol: 9 }, /rol: give an object with only date/],
    [{ date: 19420708 }, /date: .*string/],
    [{ date: '1942-07-08', roll: '9' }, /roll/],
    [{ date: '1942-07-08', roll: [1, 2, 3] }, /two dice/],
    [{ date: '1942-07-08', seed: '' }, /seed: it is empty/],
    [{}, /Give a date/],
    [undefined, /give an object/],
  ])('refuses %j with an InputError', (input, message) => {
    expect(refused(() => supply(input)).message).toMatch(message);
  });
});
