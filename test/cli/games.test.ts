import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { games, playTurns, startCampaign, supply, weather } from '../../src/index.ts';
import { scratch } from './campaign-support.ts';
import { adjutant, json, refusal } from './run.ts';

const path = scratch();
const RHINE = '--game beyond-the-rhine --date 1944-11-01';
const WINTER = '--game third-winter';

async function started(flags: string) {
  const file = path();
  await json(`new ${file} --seed s ${flags}`);
  return file;
}

describe('the shipped games', () => {
  it('are listed, the default first', async () => {
    const listed = (await json('games')).games;
    expect(listed).toMatchObject([
      { id: 'case-blue', first: '1941-10-01', last: '1943-05-29', sides: ['axis', 'soviet'] },
      { id: 'smolensk', first: '1941-07-08', last: '1941-09-08', turns: 19 },
      { id: 'third-winter', first: '1943-09-26', last: '1944-04-26', turns: 63 },
      { id: 'beyond-the-rhine', first: '1944-09-05', last: '1945-04-29', turns: 70 },
    ]);
    expect(games()).toEqual(listed);
  });

  it.each([
    ['smolensk', 19],
    ['third-winter', 63],
    ['beyond-the-rhine', 70],
  ])('%s plays to its end, and verifies', async (game, count) => {
    const file = await started(`--game ${game}`);
    const { turns, next } = await json(`turn ${file} --count 999`);
    expect([turns.length, next]).toEqual([count, null]);
    for (const { steps } of turns) {
      expect(new Set(steps.filter(({ step }) => step === 'supply').map(({ side }) => side)).size).toBe(2);
    }
    expect(await json(`verify ${file}`)).toMatchObject({ journals: [{ turns: count }], warnings: [] });
    expect((await adjutant(`log ${file}`)).out).not.toMatch(/undefined|NaN|\bMap\b/);
  });

  it.each([
    ['supply --game sicily --date 1943-07-10', /Unknown game "sicily".*smolensk/],
    ['new north.json --scenario north', /Several scenarios are called "North".*7\.1, 7\.3/],
    ['supply --game smolensk --campaign x.json', /x\.json|cannot be used with/],
    ['supply --game smolensk --date 1941-07-08 --maikop', /no fact of the Axis side/],
    ['supply --game smolensk --date 1941-07-08 --shift 1', /No events shift/],
    [`supply ${RHINE}`, /--weather: .*shifts American supply.*dry, mud or snow/],
    [`supply ${RHINE} --weather thaw`, /--weather: Unknown weather/],
    [`supply ${RHINE} --weather dry --for french`, /American or Commonwealth/],
    [`supply ${RHINE} --side soviet`, /Allied or German/],
    [`weather ${RHINE} --flight-roll 1`, /--flight-roll: 1 cannot be rolled on two dice/],
    [`arrivals ${RHINE}`, /no Allied order of arrival/],
    [`weather ${WINTER} --date 1944-02-29`, /26 Feb 1944 and 1 Mar 1944/],
    ['weather --date 1942-07-08 --zone east', /--zone: .*North or South/],
  ])('refuses %s', async (line, message) => {
    expect(await refusal(line)).toMatch(message);
  });
});

describe('Smolensk', () => {
  it('rolls only flight', async () => {
    const result = await json('weather --game Smolensk --date 1941-07-08 --flight-roll 1');
    expect(result).toMatchObject({ ground: 'dry', flight: 'limited', roll: null });
  });

  it('has one rail cap, which a scenario can replace', async () => {
    expect(Object.values((await json('caps --game smolensk --date 1941-07-08 --rail 9')).rail)).toEqual([9]);
  });
});

describe('Beyond the Rhine', () => {
  it.each(['american', 'commonwealth'])('Mud lowers the %s roll by two columns', async (whose) => {
    const at = (ground) => json(`supply ${RHINE} --for ${whose} --weather ${ground} --roll 7`);
    expect((await at('dry')).status - (await at('mud')).status).toBe(2);
  });

  it.each([
    ['--weather dry', 10, 10],
    ['--weather mud', 8, 8],
    ['--weather dry --fact antwerpen --fact Rotterdam', 12, 12],
    ['--weather dry --shift -1', 9, 9],
    ['--weather dry --shift commonwealth:-1', 10, 10],
  ])('American supply with %s', async (flags, status, sp) => {
    expect(await json(`supply ${RHINE} --roll 7 ${flags}`)).toMatchObject({ status, sp });
  });

  it('slows the Germans on roads in Normal flight', async () => {
    const cost = async (flags) =>
      (await json(`move --game beyond-the-rhine --terrain road --weather dry --mobility truck ${flags}`))
        .cost;
    expect([await cost('--side german --flight normal'), await cost('--flight normal')]).toEqual([
      '1',
      '1/2',
    ]);
  });

  it('names repls by the heads of their columns', async () => {
    expect((await json(`repls ${RHINE} --roll 10`)).points).toEqual({
      ftr: 2,
      other: 2,
      pax: 1,
      eq: 2,
      misc: 1,
    });
  });

  it('plays typed dice, and carries facts and shifts until they end', async () => {
    const file = await started(`${RHINE} --fact rotterdam --shift american:1`);
    const [first] = (await json(`turn ${file} --weather-roll 6 --flight-roll 1,2 --roll 7`)).turns;
    expect(Object.values(first.weather)).toEqual([{ ground: 'mud', flight: 'none', roll: 6, flightRoll: 3 }]);
    expect(first.supply).toEqual({ status: 10, roll: 7, sp: 10 });
    expect(first.steps.map((one) => [one.side, one.for, one.step].filter(Boolean).join(' '))).toEqual([
      'weather',
      'allies american supply',
      'allies commonwealth supply',
      'allies american repls',
      'allies commonwealth repls',
      'german supply',
      'german repls',
    ]);
    expect(await refusal(`turn ${file} --flight-roll 13`)).toMatch(/--flight-roll: 13/);
    const flags = '--end-fact rotterdam --shift 0 --weather-roll 1 --for commonwealth --roll 12';
    const [second] = (await json(`turn ${file} ${flags}`)).turns;
    expect([second.supply.status, second.steps[2].roll]).toEqual([10, 12]);
  });
});

describe('The Third Winter', () => {
  it.each([
    ['1943-10-05 --roll 1', 'dry', 'normal'],
    ['1943-10-05 --roll 6', 'mud', 'limited'],
    ['1944-01-05 --roll 1', 'freeze', 'none'],
    ['1944-01-05 --roll 6', 'thaw', 'none'],
  ])('reads a flight roll of 9 by the ground: %s', async (flags, ground, flight) => {
    expect(await json(`weather ${WINTER} --flight-roll 9 --date ${flags}`)).toMatchObject({ ground, flight });
  });

  it('sums supply over its destinations', async () => {
    const result = await json(`supply ${WINTER} --date 1943-10-05 --side axis --roll 7`);
    expect(result).toMatchObject({ sp: 15, status: null, schwerpunkt: null });
  });

  it('does not take a cell that we lack for a prohibition', async () => {
    expect((await json(`terrain ${WINTER} --terrain blocked --weather dry`)).attack.armor).toBe('?');
  });

  it('goes from 26 February to 1 March', async () => {
    expect((await json(`turn ${await started(`${WINTER} --date 1944-02-26`)}`)).next).toBe('1944-03-01');
  });

  it('reports the ice after three freezes, and keeps only the sides asked for', async () => {
    const file = await started(`${WINTER} --date 1943-12-01 --sides axis`);
    const play = async () => (await adjutant(`turn ${file} --weather-roll 6`)).out;
    const reports = [await play(), await play(), await play(), await play()];
    expect(reports[2]).toMatch(/3 Freeze turns in a row/);
    expect(reports.map((out) => /Frozen: .*Volga-class/.test(out))).toEqual([false, false, false, true]);
    expect(reports[0]).not.toMatch(/Soviet supply/);
  });
});

describe('a look-up in a campaign', () => {
  it("takes the campaign's maps, facts and open turn, and changes nothing", async () => {
    const file = await started('--scenario 7.8 --maikop');
    const before = readFileSync(file, 'utf8');
    expect(await json(`supply --campaign ${file} --roll 7`)).toMatchObject({ date: '1942-07-08', status: 8 });
    expect((await json(`supply --campaign ${file} --no-maikop --maps cb`)).status).toBe(2);
    expect((await json(`arrivals --campaign ${file}`)).maps.gbii).toBe('out');
    expect(readFileSync(file, 'utf8')).toBe(before);
  });

  it('takes the weather of a turn that has it, and asks for that of another', async () => {
    const file = await started(RHINE);
    await json(`turn ${file} --weather-roll 6`);
    expect((await json(`supply --campaign ${file} --date 1944-11-01`)).status).toBe(8);
    expect(await refusal(`supply --campaign ${file}`)).toMatch(/--weather/);
  });
});

describe('the library', () => {
  const game = 'beyond-the-rhine';

  it('takes a game or a campaign', () => {
    const { campaign } = playTurns(startCampaign({ game, date: '1 Nov 44' }), { weatherRoll: [6] });
    expect(supply({ campaign, date: '1 Nov 44', roll: 7 }).sp).toBe(8);
    expect(weather({ game, date: '1 Jan 45', flightRoll: [6, 6] })).toMatchObject({
      ground: 'snow',
      flight: 'normal',
    });
    expect(() => supply({ game, campaign })).toThrow(/not both/);
    expect(() => supply({ game: {}, date: '1 Nov 44' })).toThrow(/readGame/);
  });
});
