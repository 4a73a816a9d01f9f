// Many seeded campaigns, played with the turn sheet's own commands, against the exact forecast.
import { expect, test } from 'vitest';
import { luckOf } from '../../../src/campaign/luck/steps.ts';
import type { Premises } from '../../../src/campaign/forecast/plan.ts';
import { eventsOf, weatherOf, type Campaign } from '../../../src/campaign/state.ts';
import { rollTheRest } from '../../../src/campaign/steps/roll.ts';
import { closeTurn } from '../../../src/campaign/turn.ts';
import { range, sum } from '../../../src/kernel/lists.ts';
import { turnsBetween } from '../../../src/ocs/calendar.ts';
import { keptPoints } from '../../../src/ocs/steps/allocation.ts';
import { ahead, begin, counted, game, kind, on, premises, soviet } from './support.ts';

const GAMES = 500;
const ERRORS = 4;

/** The commands' events are folded as they are: hashing them into a chain would only slow this down. */
function playMany({ side, first, last, maps, options, facts }: Premises): Campaign[] {
  const start = begin({ first, last, maps, options, sides: [side.id], facts: { [side.id]: facts } });
  const commands = turnsBetween(game, first, last).flatMap((turn) => [rollTheRest(turn), closeTurn(turn)]);
  return range(1, GAMES).map((seed) => {
    const events = [...start.state.current.events];
    const fold = () =>
      kind.fold(
        events.map((event, n) => ({ n, tap: n, event, hash: '' })),
        `game ${seed}`,
      );
    for (const command of commands) events.push(...command(fold(), start));
    return fold();
  });
}

function expectShare(seen: number, p: number) {
  expect(Math.abs(seen - p)).toBeLessThanOrEqual(ERRORS * Math.sqrt(Math.max(0, p * (1 - p)) / GAMES) + 1e-9);
}

function expectAgreement(distribution: ReadonlyMap<number, number>, values: number[]) {
  const exact = [...distribution];
  const mean = sum(exact.map(([value, p]) => value * p));
  const variance = sum(exact.map(([value, p]) => (value - mean) ** 2 * p));
  expect(Math.abs(sum(values) / GAMES - mean)).toBeLessThanOrEqual(ERRORS * Math.sqrt(variance / GAMES));
  for (const [value] of counted(values)) {
    expect(distribution.has(value)).toBe(true);
    const seen = values.filter((other) => other <= value).length / GAMES;
    const chance = sum(exact.map(([other, p]) => (other <= value ? p : 0)));
    // Kolmogorov's bound, which chance alone passes once in a thousand.
    expect(Math.abs(seen - chance)).toBeLessThan(1.95 / Math.sqrt(GAMES));
  }
}

test.each<[string, Parameters<typeof premises>]>([
  ['EatG and CB into December 1941', ['1941-11-15', '1941-12-01', { maps: on('eatg,cb') }]],
  [
    'the Soviets in the thaw, with one weather roll and rerolled repls',
    [
      '1942-03-29',
      '1942-04-01',
      {
        side: soviet,
        maps: on('gbii,cb'),
        options: ['one-weather-roll', 'reroll-lost-repls', 'allocate-losses'],
        facts: { facts: ['don'], rail: {} },
      },
    ],
  ],
])('%s', { timeout: 120_000 }, (_, given) => {
  const { plan, supply, repls, weather } = ahead(...given);
  const games = playMany(premises(...given));
  const own = <Type extends 'supply' | 'repls'>({ records }: Campaign, type: Type) =>
    records
      .flatMap((record) => eventsOf(record, type))
      .filter((event) => 'side' in event && event.side === plan.side.id);

  expectAgreement(
    supply.distribution,
    games.map((one) => sum(own(one, 'supply').map(({ sp }) => sp))),
  );
  for (const { kind, distribution } of repls.kinds) {
    const kept = (one: Campaign) =>
      own(one, 'repls').map(({ points, allocation }) => keptPoints(points, allocation)[kind]);
    expectAgreement(
      distribution,
      games.map((one) => sum(kept(one))),
    );
  }
  for (const { condition, when, byZone, either } of weather.answers) {
    const share = (zones: readonly string[]) =>
      games.filter(({ records }) =>
        records
          .slice(when === 'last' ? -1 : 0)
          .some((record) =>
            zones.some((zone) => condition.results.includes(weatherOf(record, zone)![condition.part])),
          ),
      ).length / GAMES;
    weather.zones.forEach((zone, i) => expectShare(share([zone]), byZone[i]));
    expectShare(share(weather.zones), either);
  }

  // Fair dice put the luck of many games around par. A percentile's variance is at most 1/12.
  const lucks = games.slice(0, 200).map((one) => luckOf(one, plan.side));
  for (const measure of [0, 1]) {
    const average = sum(lucks.map((luck) => luck[measure].total.percentile)) / lucks.length;
    expect(Math.abs(average - 0.5)).toBeLessThan(ERRORS * Math.sqrt(1 / 12 / lucks.length));
  }
});
