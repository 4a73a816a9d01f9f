import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import type { Mover } from '../../../src/ocs/terrain/movement.ts';
import { routeCost } from '../../../src/ocs/terrain/route-cost.ts';
import { hopWorking, verdictText } from '../../../src/ocs/terrain/route-words.ts';
import { extendRoute, formatRoute, parseRoute, type Hop } from '../../../src/ocs/terrain/route.ts';
import { at, ground, tables } from './support.ts';

function price(route: string, mobility: Mover['mobility'], ma: number, weather = 'dry', more = {}) {
  const going = { tables, ground: ground(weather), mover: { mobility, side: 'axis', ...more } };
  return routeCost(going, parseRoute(tables, route, going.ground), new Fraction(ma));
}
const obstacles = (...args: Parameters<typeof price>) => price(...args).hops.map(({ obstacle }) => obstacle);

describe('costs', () => {
  test.each([
    ['road_road_road', 'truck', 'dry', '1½'],
    ['minor-river.light-woods', 'truck', 'dry', '8'],
    ['minor-river.light-woods', 'truck', 'mod-freeze', '6'],
    ['minor-river.light-woods', 'leg', 'mod-freeze', '1'],
    ['hills.rough.light-woods', 'truck', 'dry', '5'],
    ['hills.light-woods', 'truck', 'lt-mud', 'All'],
    ['mountain.swamp.open', 'truck', 'dry', 'P'],
    ['major-city.hills', 'truck', 'dry', '2'],
    ['railroad.volga.mountain', 'truck', 'dry', '1'],
    ['major-river.open', 'track', 'dry', 'P'],
    ['major-river.open.engineer', 'track', 'dry', '4'],
    ['major-river.open.engineer', 'truck', 'mud', 'P'],
    ['minor-river.open.engineer', 'truck', 'dry', '1'],
    ['volga.open.engineer', 'leg', 'dry', 'P'],
    ['small-lake-hexside.open', 'leg', 'dry', 'P'],
    ['small-lake-hexside.open', 'leg', 'mod-freeze', '3'],
    ['open.trainbusting_open.near-trainbusting', 'track', 'dry', '4'],
    ['open.trainbusting_open.near-trainbusting', 'leg', 'dry', '3'],
    ['road.trainbusting', 'truck', 'dry', '1½'],
  ] as const)('%s by %s in %s is %s', (route, mobility, weather, total) => {
    expect(price(route, mobility, 20, weather).total.printed).toBe(total);
  });

  test('German and Soviet tracks differ in Mud', () => {
    expect(price('open_road', 'track', 20, 'mud').total.printed).toBe('11');
    expect(price('open_road', 'track', 20, 'mud', { side: 'soviet' }).total.printed).toBe('4');
  });

  test('the working names the dearest terrain and the bridge', () => {
    expect(price('minor-river.hills.rough_road.volga_open', 'truck', 20).hops.map(hopWorking)).toEqual([
      'hexside +5 · Rough 5, the dearest in the hex',
      'road 1/2 · bridge over the Volga-Class River',
      '',
    ]);
  });

  test.each(['village', 'minor-river', '.'])('"%s" alone has no cost yet, and is never free', (route) => {
    const { hops, reach } = price(route, 'leg', 5);
    expect([hops[0]?.cost.value, hops[0]?.obstacle, reach]).toEqual([null, 'needs-terrain', 0]);
  });
});

describe('the allowance', () => {
  test('can be spent to the last half point, and no further', () => {
    expect(verdictText(tables, price('open_road', 'truck', 1.5))).toBe('2 hexes, 0 MP left.');
    expect(verdictText(tables, price('open_road_road', 'truck', 1.75))).toBe(
      'Stops after hex 2. Beyond the allowance.',
    );
  });

  test('always buys one hex, unless it is zero or the hex is prohibited', () => {
    expect(verdictText(tables, price('minor-river.rough', 'truck', 2))).toBe(
      'Allowed as the one-hex minimum move.',
    );
    expect(obstacles('rough_road', 'truck', 2)).toEqual([undefined, 'too-far']);
    expect(obstacles('open', 'truck', 0)).toEqual(['too-far']);
    expect(obstacles('mountain', 'leg', 0)).toEqual(['too-far']);
    expect(obstacles('swamp', 'truck', 20)).toEqual(['prohibited']);
  });

  test('an All hex is the only one, which is marked as unconfirmed', () => {
    const alone = price('mountain', 'leg', 5);
    expect([alone.reach, alone.left.toFraction(), alone.doubts]).toEqual([1, '0', ['all']]);
    expect(price('minor-river.mountain', 'leg', 5).doubts).toEqual(['all', 'all-plus']);
    expect(obstacles('open_mountain', 'leg', 5)).toEqual([undefined, 'all-not-alone']);
    expect(obstacles('mountain_road', 'leg', 5)).toEqual([undefined, 'all-not-alone']);
  });

  test('a unit leaves a prohibited hex only by road', () => {
    expect(obstacles('road.swamp_open', 'truck', 9)).toEqual([undefined, 'no-way-back']);
    expect(obstacles('road.swamp_road_open', 'truck', 9)).toEqual([undefined, undefined, undefined]);
  });
});

describe('overruns', () => {
  test('two into open ground cost 6, as in the rulebook', () => {
    const { total, reach } = price('open.overrun_open.overrun', 'track', 6);
    expect([total.printed, reach]).toEqual(['6', 2]);
  });

  test.each([
    ['heavy-woods', 'track', 3, 'dry', 'allowed'],
    ['heavy-woods', 'truck', 9, 'dry', 'too-dear'],
    ['heavy-woods.trainbusting', 'track', 9, 'dry', 'too-dear'],
    ['road.minor-river.open', 'track', 9, 'dry', 'too-dear'],
    ['minor-river.open.engineer', 'track', 9, 'dry', 'too-dear'],
    ['minor-river.open', 'track', 9, 'mod-freeze', 'allowed'],
    ['mountain', 'leg', 9, 'dry', 'too-dear'],
    ['open', 'track', 9, 'lt-mud', 'allowed'],
    ['open', 'track', 9, 'mud', 'too-dear'],
    ['open', 'track', 2, 'dry', 'too-few-points'],
    ['road_open', 'track', 3, 'dry', 'too-few-points'],
    ['road', 'track', 9, 'dry', 'needs-terrain'],
    ['swamp_open', 'track', 9, 'dry', 'out-of-reach'],
    ['road.swamp_open', 'track', 9, 'dry', 'out-of-reach'],
  ] as const)('%s by %s with %d MP in %s: %s', (route, mobility, ma, weather, verdict) => {
    const last = price(`${route}.overrun`, mobility, ma, weather).hops.at(-1);
    expect(last?.overrun?.verdict).toBe(verdict);
    expect(last?.obstacle).toBe(verdict === 'allowed' ? undefined : 'no-overrun');
  });
});

describe('supply', () => {
  const supply = { supply: true };

  test('ignores mud, and uses the frozen rows', () => {
    expect(price('light-woods_road', 'truck', 5, 'mud', supply).total.printed).toBe('3½');
    expect(price('large-lake', 'truck', 5, 'deep-freeze', supply).total.printed).toBe('1');
    expect(price('large-lake', 'truck', 5, 'mod-freeze', supply).total.printed).toBe('P');
  });

  test('has no minimum move and no overrun', () => {
    expect(obstacles('minor-river.open', 'truck', 5, 'dry', supply)).toEqual(['too-far']);
    expect(price('open.overrun', 'truck', 5, 'dry', supply).total.printed).toBe('1');
  });
});

test('what the rules leave open is marked', () => {
  expect(price('major-river.open.engineer', 'leg', 5, 'deep-freeze').doubts).toEqual(['frozen-bridge']);
  expect(price('open.trainbusting', 'truck', 5, 'dry', { supply: true }).doubts).toEqual([
    'supply-trainbusting',
  ]);
  expect(price('major-river.open.engineer.trainbusting', 'leg', 5).doubts).toEqual([]);
});

describe('notation', () => {
  test('a hexside waits for its hex or road', () => {
    const taps = ['open', 'minor river', 'hills', 'volga', 'railroad', 'minor river', 'major river'];
    const route = taps.reduce((hops: Hop[], name) => extendRoute(hops, at(name, 'dry')[1]), []);
    expect(formatRoute(route)).toBe('open_minor-river.hills_railroad.volga-class-river_major-river');
  });

  test('any tapped route survives its URL in any weather', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...tables.features)),
        fc.constantFrom('mud', 'mod-freeze'),
        (taps, weather) => {
          const route = taps.reduce((hops: Hop[], terrain) => extendRoute(hops, terrain), []);
          expect(parseRoute(tables, formatRoute(route), ground(weather))).toEqual(route);
        },
      ),
    );
  });

  test.each([
    ['open_hils', /Unknown terrain "hils". Did you mean Hill/],
    ['volga.minor-river.open', /more than one hexside/],
    ['open_'.repeat(201), /at most 200 hexes/],
  ])('a bad route is refused (%#)', (route, message) => {
    expect(() => parseRoute(tables, route, ground('dry'))).toThrow(message);
  });
});
