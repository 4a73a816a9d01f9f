import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { entryWarnings } from '../../../src/ocs/combat/entry-words.ts';
import { attackMultiplier, combatEffects } from '../../../src/ocs/terrain/combat-effects.ts';
import { combatGrid, movementGrid } from '../../../src/ocs/terrain/grids.ts';
import { moveCost } from '../../../src/ocs/terrain/movement.ts';
import { terrainNamed } from '../../../src/ocs/terrain/names.ts';
import { routeCost } from '../../../src/ocs/terrain/route-cost.ts';
import { parseRoute } from '../../../src/ocs/terrain/route.ts';
import { costColumns } from '../../../src/ocs/terrain/today.ts';
import { groundUnder } from '../../../src/ocs/weather/streaks.ts';
import { groundNamed } from '../../../src/ocs/weather/weather.ts';
import { beyondTheRhine, smolensk, thirdWinter } from '../../support/games.ts';
import { TRANSCRIBED } from './transcribed.ts';

const MOBILITIES = ['track', 'truck', 'leg'];

function on(
  game,
  weather,
  { iced = false, flight = undefined, side = game.sides[0].id, supply = false } = {},
) {
  const tables = game.reference.terrain;
  const ice = game.weather.streaks.map((streak) => ({ streak, iced }));
  const ground = { ...groundUnder(groundNamed(game.weather, weather), ice), flight };
  const feature = (name) => (typeof name === 'string' ? terrainNamed(tables, name, ground) : name);
  const move = (name, mobility) => moveCost(tables, feature(name), ground, { mobility, side, supply });
  const fight = (name) => combatEffects(tables, feature(name), ground);
  return {
    tables,
    ground,
    feature,
    move,
    fight,
    costs: (name) => MOBILITIES.map((mobility) => move(name, mobility).value.printed).join(' '),
    effects: (name) => ['armor', 'mech', 'other'].map((of) => fight(name).value[of].printed).join('|'),
    route: (text, allowance) =>
      routeCost(
        { tables, ground, mover: { mobility: 'truck', side, supply } },
        parseRoute(tables, text, ground),
        new Fraction(allowance),
      ),
  };
}

describe.each([
  [smolensk, ['dry']],
  [beyondTheRhine, ['dry', 'mud', 'snow']],
  [thirdWinter, ['dry', 'mud', 'freeze']],
])('$id', (game, grounds) => {
  const { movement, combat } = TRANSCRIBED[game.id];
  const { features } = game.reference.terrain;

  test('every movement cell is reached by some feature, and is as transcribed', () => {
    grounds.forEach((weather, block) => {
      const today = on(game, weather);
      const read = features
        .map((one) => [today.move(one, 'leg').cell?.row, today.costs(one)])
        .filter(([row]) => row);
      const printed = Object.entries(movement)
        .map(([row, cells]) => [
          row,
          cells
            .replaceAll('**', '')
            .split(' ')
            .slice(block * 3, block * 3 + 3)
            .join(' '),
        ])
        .filter(([, cells]) => cells !== 'ot ot ot');
      expect(Object.fromEntries(read)).toEqual(Object.fromEntries(printed));
    });
  });

  test('every combat cell is reached by some feature, and is as transcribed', () => {
    // Smolensk's source stars a whole row, not its cells.
    const plain = (cells) => (game === smolensk ? cells.replaceAll('**', '') : cells);
    const read = grounds.flatMap((weather) => {
      const today = on(game, weather);
      return features.map((one) => {
        const { cell, value } = today.fight(one);
        return [cell?.row, `${value.line?.replace('-', ' ') ?? 'ot'}|${plain(today.effects(one))}`];
      });
    });
    const printed = Object.entries(combat).filter(([, cells]) => cells !== 'ot|ot|ot|ot');
    expect(Object.fromEntries(read)).toMatchObject(
      Object.fromEntries(printed.map(([row, cells]) => [row, cells.toLowerCase()])),
    );
  });

  test('the drawn tables have every row, and nothing of Case Blue', () => {
    const grids = [movementGrid, combatGrid].map((grid) =>
      grid(game.reference.terrain, game.weather.grounds),
    );
    expect(
      grids[0].rows.map(({ cells }) =>
        cells
          .join(' ')
          .replaceAll(' · ', ' ')
          .replace(/^(ot ?)+$/, 'ot'),
      ),
    ).toEqual(Object.values(movement).map((cells) => cells.replace(/^(ot ?)+$/, 'ot')));
    expect(JSON.stringify(grids)).not.toMatch(/Soviet|pontoon|Stuck trucks|extenders|Cannot occur/);
  });
});

describe('Beyond the Rhine', () => {
  const german = { side: 'german', flight: 'normal' };

  test('thirds of a point add up exactly', () => {
    const route = (hexes) => on(beyondTheRhine, 'dry').route(Array(hexes).fill('autobahn').join('_'), 2);
    expect(route(4).total.printed).toBe('1⅓');
    expect(route(7)).toMatchObject({ reach: 6 });
  });

  test('Normal flight slows the Germans alone, on the starred costs alone', () => {
    expect(on(beyondTheRhine, 'dry', german).costs('autobahn')).toBe('1 1 1');
    expect(on(beyondTheRhine, 'snow', german).costs('autobahn')).toBe('1 1 1');
    expect(on(beyondTheRhine, 'mud', german).costs('road')).toBe('1 2 1');
    expect(on(beyondTheRhine, 'dry', { ...german, side: 'allies' }).costs('road')).toBe('1/2 1/2 1/2');
    expect(on(beyondTheRhine, 'dry', { ...german, flight: 'limited' }).costs('road')).toBe('1/2 1/2 1/2');
    const { tables, ground } = on(beyondTheRhine, 'dry', german);
    expect(costColumns(tables, ground)).toHaveLength(6);
  });

  test('snow lets Other cross a minor river at full strength', () => {
    expect(on(beyondTheRhine, 'mud').effects('minor river')).toBe('[x1/2]|[x1/2]|[x1/2]');
    expect(on(beyondTheRhine, 'snow').effects('minor river')).toBe('[x1/2]|[x1/2]|x1');
  });

  test('a swamp needs a road only while it is prohibited, and no road takes armor over a ferry', () => {
    const warnings = (weather) => {
      const { tables, ground, feature } = on(beyondTheRhine, weather);
      return entryWarnings(
        tables,
        { ground, hex: [feature('swamp')], overrun: false },
        { hexside: null, approach: 'cross-country' },
      );
    };
    const { tables, fight } = on(beyondTheRhine, 'snow');
    expect(warnings('dry').join()).toContain('track and truck units need a road');
    expect(warnings('snow')).toEqual([]);
    expect(attackMultiplier(tables, fight('swamp').value.armor, 'cross-country').toFraction()).toBe('1/2');
    expect(attackMultiplier(tables, fight('ferry').value.armor, 'road')).toBeNull();
  });

  test('a supply path in mud is marked as unconfirmed', () => {
    expect(on(beyondTheRhine, 'mud', { supply: true }).route('road', 5).doubts).toEqual(['supply-weather']);
    expect(on(beyondTheRhine, 'dry', { supply: true }).route('road', 5).doubts).toEqual([]);
  });
});

describe('The Third Winter', () => {
  test.each(['dry', 'mud', 'freeze'])(
    'in %s, only the streak’s ice opens the Volga-class river',
    (weather) => {
      const [open, iced] = [false, true].map((ice) => on(thirdWinter, weather, { iced: ice }));
      expect([open.costs('volga'), open.effects('volga')]).toEqual(['P P P', '[x1/4]*|[x1/4]*|[x1/4]*']);
      expect([iced.costs('volga'), iced.effects('volga')]).toEqual(['P P All', '[x1/4]*|[x1/3]*|[x1/2]']);
      expect([open.effects('ferry'), iced.effects('ferry')]).toEqual([
        '-|-|[x1/4]',
        '[x1/4]*|[x1/3]*|[x1/2]',
      ]);
    },
  );

  test('a Thaw has no costs, and none is guessed', () => {
    expect(() => on(thirdWinter, 'thaw').costs('open')).toThrow('We have no movement costs for Thaw.');
  });
});
