import { expect, it } from 'vitest';
import { caseBlue as game } from '../../support/games.ts';
import { entryWarnings } from '../../../src/ocs/combat/entry-words.ts';
import { groundNamed } from '../../../src/ocs/weather/weather.ts';
import { feature, terrainTables } from './support.ts';

const warning = (weather, hex, hexside, { overrun = false, approach = 'cross-country' } = {}) =>
  entryWarnings(
    terrainTables,
    { ground: groundNamed(game.weather, weather), hex: [feature(hex)], overrun },
    { hexside: hexside && feature(hexside), approach },
  ).join();

it.each([
  ['mod-freeze', 'open', 'major-river', 'track and truck'],
  ['dry', 'village', 'major-river', 'track and truck'],
  ['mud', 'heavy-woods', null, 'German track and truck'],
  ['mud', 'open', 'minor-river', 'truck'],
])('in %s, names who cannot attack %s across %s without a road', (weather, hex, hexside, kinds) => {
  expect(warning(weather, hex, hexside)).toContain(`, ${kinds} units need a road or bridge`);
  expect(warning(weather, hex, hexside, { approach: 'road' })).toBe('');
});

it('is silent where every unit can move in', () => {
  expect(warning('deep-freeze', 'open', 'major-river')).toBe('');
  expect(warning('mud', 'open', null)).toBe('');
  expect(warning('dry', 'light-woods', null, { overrun: true })).toBe('');
});

it.each([
  ['dry', 'rough', null, 'truck'],
  ['dry', 'open', 'minor-river', 'track and truck'],
  ['mud', 'open', null, 'German track and truck'],
])('in %s, names who cannot overrun %s across %s, even by road', (weather, hex, hexside, kinds) => {
  expect(warning(weather, hex, hexside, { overrun: true, approach: 'road' })).toContain(
    `, ${kinds} units cannot overrun`,
  );
});
