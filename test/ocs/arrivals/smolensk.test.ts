import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fetchGameFiles } from '../../../src/data/on-demand.ts';
import { groupBy } from '../../../src/kernel/lists.ts';
import { scheduledOrders } from '../../../src/ocs/arrivals/orders.ts';
import { findUnit } from '../../../src/ocs/arrivals/search.ts';
import { whereaboutsText } from '../../../src/ocs/arrivals/unit-words.ts';
import { whereabouts } from '../../../src/ocs/arrivals/whereabouts.ts';
import { countersText, orderHeading } from '../../../src/ocs/arrivals/words.ts';
import { loadGame } from '../../../src/ocs/load-game.ts';
import { smolensk } from '../../support/games.ts';

const [axis, soviet] = smolensk.sides;
const files = await fetchGameFiles('smolensk');
const without = (pattern) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !pattern.test(name)));
const ordersOf = (game, side) => game.turns.flatMap((turn) => scheduledOrders(game, side.schedule, turn));

const FIGURES = readFileSync(new URL('smolensk-figures.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /^\w/.test(line));

const figuresOf = (game) =>
  game.sides.flatMap((side) =>
    ordersOf(game, side).map(({ turn, effect, entry, counters }) => {
      const values = [...groupBy(counters.flatMap((one) => one.values ?? []).sort(), String)];
      const heading = effect === 'remove' ? effect : (entry.at ?? 'markers').toLowerCase();
      return [
        `${side.id} ${turn} ${heading}: ${counters.length}`,
        ...values.map(([key, { length }]) => `${length}x ${key}`),
      ].join(', ');
    }),
  );

test('every entry has the turn, place, count and values of the transcription', () => {
  expect(figuresOf(smolensk)).toEqual(FIGURES);
});

test('an entry says where it enters, and in what state', () => {
  const said = scheduledOrders(smolensk, axis.schedule, '1941-08-19')
    .slice(0, 3)
    .map((order) => `${orderHeading(smolensk, order)}. ${countersText(order.counters)}`);
  expect(said).toEqual([
    'Arrive: Entry F. 20-4-3 Inf Div (162, 267) [less 2 steps]',
    'Arrive: Entry K or L. 14 Mtr Div (14 Aufk, 11 Inf, 14 Arty, F Truck)',
    'Arrive: Dead pile. 14 Mtr Div (54 Krd [to the dead pile], 53 Inf [to the dead pile])',
  ]);
  expect(scheduledOrders(smolensk, axis.schedule, '1941-07-12')[1].entry.note).toMatch(/^Two of these/);
});

test.each([
  [axis, '19 panzer', '1941-08-19', 'Out of the game since 19 Aug 1941.'],
  [axis, 'PJ Bn (611)', '1941-09-01', 'On the map since 1 Sep 1941.'],
  [axis, '54 Krd', '1941-08-22', 'In the dead pile since 19 Aug 1941, unless rebuilt.'],
  [soviet, '30 Army', '1941-07-08', 'Not yet in the game: due on the map on 12 Jul 1941.'],
])('the search finds a unit, and where it is: %#', (side, name, turn, text) => {
  const places = whereabouts(smolensk, side.schedule, findUnit(side.schedule, name), turn);
  expect(places.map((place) => whereaboutsText(smolensk, place))).toEqual([text]);
});

describe('as a player might write it', () => {
  const month = (days) => ({ source: 'Mine', confidence: 'own', month: '1941-08', days });
  const bare = without(/arrivals|vocabulary|rebuild-types/);

  test('without vocabularies it gives the same counters', () => {
    const game = loadGame(without(/vocabulary|rebuild-types/));
    expect(figuresOf(game)).toEqual(FIGURES);
    const drawn = (name) => findUnit(game.sides[0].schedule, name).units[0];
    expect(drawn('Hs.123')).toMatchObject({ kind: 'air' });
    expect(drawn('19 Krd')).toMatchObject({ formation: '19 Pz Div', symbol: 'motorcycle' });
    expect(drawn('Wagon Point')).toMatchObject({ kind: 'point', symbol: 'wagon' });
    expect(drawn('53 Corps HQ')).toMatchObject({ symbol: 'hq', size: 'Corps', nation: 'axis' });
  });

  test('an entry needs only its items', () => {
    const game = loadGame({
      ...bare,
      'soviet/arrivals/aug': month({ 5: [{ items: ['2 SPs', '1-1-1 Sled Bn (4)'] }] }),
    });
    expect(ordersOf(game, game.sides[1])[0].counters.map(({ id, symbol }) => `${id} ${symbol}`)).toEqual([
      'soviet-1941-08-05-1.1 sp',
      'soviet-1941-08-05-1.2 sp',
      'soviet-1941-08-05-1.3 unknown',
    ]);
  });

  test('two sides cannot share an id', () => {
    const one = month({ 5: [{ id: 'e1', items: ['SP'] }] });
    expect(() => loadGame({ ...bare, 'axis/arrivals/aug': one, 'soviet/arrivals/aug': one })).toThrow(
      'soviet/arrivals: 5 Aug 1941: entry e1: axis/arrivals has this id too',
    );
  });
});
