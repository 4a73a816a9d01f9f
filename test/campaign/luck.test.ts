import { expect, test } from 'vitest';
import { overruledText, percentileText, verdictText } from '../../src/campaign/luck/words.ts';
import { facesOf } from '../../src/campaign/luck/faces.ts';
import { luckOf } from '../../src/campaign/luck/steps.ts';
import { weatherLuck } from '../../src/campaign/luck/weather.ts';
import { changeFacts } from '../../src/campaign/situation.ts';
import { rollSlot, rollSlots } from '../../src/campaign/steps/roll.ts';
import { overruleSlot } from '../../src/campaign/steps/overrule.ts';
import { reworkSlot } from '../../src/campaign/steps/rework.ts';
import { closeTurn } from '../../src/campaign/turn.ts';
import { overruleWeather } from '../../src/campaign/weather/weather.ts';
import { typedFaces, typedTotal } from '../../src/kernel/dice.ts';
import { axis, on, played, soviet } from '../ocs/forecast/support.ts';
import { slot } from './play.ts';

const [ONE, TWO] = ['1941-10-01', '1941-10-05'];
const die = (face: number) => typedFaces([face]);
const [SUPPLY, REPLS] = [slot('axis', 'supply'), slot('axis', 'repls')];
const supply = (turn: string, total: number) => rollSlot(turn, SUPPLY, { supply: [typedTotal(total, 2)] });
const close = (value: number) => expect.closeTo(value, 10);

test('nothing rolled is par', () => {
  expect(luckOf(played({}), axis)).toMatchObject([
    { total: { rolls: 0, percentile: 0.5 } },
    { total: { rolls: 0 } },
  ]);
  expect(weatherLuck(played({})).measures).toEqual([]);
});

test('the same good roll means more when it is repeated', () => {
  // At status 10, 11-12 gives the best result, 18 SP, in 3 throws of 36.
  const once = luckOf(played({}, supply(ONE, 12)), axis)[0].total;
  expect(once).toMatchObject({ rolls: 1, actual: 18, mean: close(471 / 36), percentile: close(1 - 1 / 24) });
  const twice = luckOf(played({}, supply(ONE, 12), closeTurn(ONE), supply(TWO, 11)), axis)[0].total;
  expect(twice).toMatchObject({ rolls: 2, actual: 36, percentile: close(1 - 1 / 288) });
  expect(verdictText(twice)).toBe('above the usual range');
});

test('overruled results are left out and counted, with the dice that they replaced', () => {
  const campaign = played(
    {},
    rollSlot(ONE, SUPPLY, { supply: [typedFaces([6, 6])] }),
    overruleSlot(ONE, SUPPLY, { sp: 40 }),
    overruleSlot(ONE, REPLS, { pax: 9 }),
    overruleWeather(ONE, [{ zones: ['north', 'south'], ground: 'mud', flight: 'limited' }]),
    closeTurn(ONE),
    supply(TWO, 7),
  );
  expect(luckOf(campaign, axis)).toMatchObject([
    { total: { rolls: 1, actual: 13, percentile: close(0.5) }, overruled: 1 },
    { total: { rolls: 0 }, overruled: 1 },
  ]);
  expect(weatherLuck(campaign)).toEqual({ measures: [], overruled: 1 });
  expect(facesOf(campaign)).toMatchObject({ counts: [0, 0, 0, 0, 0, 0], totalsOnly: 1 });
  expect(overruledText(1)).toBe('1 overruled result is left out.');
});

test('a reworked roll counts once, at its new status, and for its own side alone', () => {
  const maikop = changeFacts(ONE, axis, (facts) => ({ ...facts, facts: ['maikop'] }));
  const campaign = played(
    {},
    rollSlot(ONE, SUPPLY, { supply: [typedFaces([3, 4])] }),
    maikop,
    reworkSlot(ONE, SUPPLY),
  );
  expect(luckOf(campaign, axis)[0].total).toMatchObject({ rolls: 1, actual: 15, percentile: close(0.5) });
  expect(luckOf(campaign, soviet)[0].total.rolls).toBe(0);
  expect(facesOf(campaign).counts).toEqual([0, 0, 1, 1, 0, 0]);
});

test('repls count allocation as luck, under the facts that held when they were rolled', () => {
  // 1942 gives 52 Pax in 36 throws. EatG alone keeps a point on 4-5, and on a 6 while it has the Schwerpunkt.
  const first = '1942-07-08';
  const roll = rollSlot(first, REPLS, { repls: [typedFaces([2, 3])], allocation: [die(6)] });
  const moved = changeFacts(first, axis, (facts) => ({ ...facts, focus: 'gbii' }));
  const pax = (...commands: (typeof roll)[]) =>
    luckOf(played({ first, maps: on('eatg') }, ...commands), axis)[1].parts.find(
      ({ name }) => name === 'Pax',
    );
  expect(pax(roll)).toMatchObject({ actual: 1, mean: close(52 / 36 / 2) });
  expect(pax(roll, moved)).toEqual(pax(roll));
  expect(pax(moved, roll)).toMatchObject({ actual: 0, mean: close(52 / 36 / 3) });
});

test('weather counts each roll once, and only where it could have gone either way', () => {
  // On 22 Oct a 6 is Mud, 1-2 is Limited flight, and nothing freezes.
  const first = '1941-10-22';
  const dice = { ground: [die(6)], flight: [die(3)] };
  const weather = (options: 'one-weather-roll'[]) =>
    weatherLuck(
      played(
        { first, options },
        rollSlots(first, ({ step }) => (step ? undefined : dice)),
      ),
    ).measures.map(({ condition, rolls, actual, percentile }) => [condition.name, rolls, actual, percentile]);
  expect(weather([])).toEqual([
    ['Mud', 2, 2, close(71 / 72)],
    ['Lt Mud or Mud', 2, 2, close(7 / 9)],
    ['Limited', 2, 0, close(2 / 9)],
  ]);
  expect(weather(['one-weather-roll'])[0]).toEqual(['Mud', 1, 1, close(11 / 12)]);
});

test('a percentile reads as an ordinal', () => {
  const texts = [0, 0.02, 0.11, 0.23, 0.5, 1].map((percentile) => percentileText({ percentile }));
  expect(texts).toEqual(['1st', '2nd', '11th', '23rd', '50th', '99th']);
});
