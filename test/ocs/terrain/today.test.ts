import { describe, expect, test } from 'vitest';
import { caseBlue as game } from '../../support/games.ts';
import { fullMaps } from '../../../src/ocs/maps.ts';
import { combatGrid, movementGrid } from '../../../src/ocs/terrain/grids.ts';
import { moveCost } from '../../../src/ocs/terrain/movement.ts';
import { combatNotes, movementNotes } from '../../../src/ocs/terrain/notes.ts';
import { costColumns, linesToday } from '../../../src/ocs/terrain/today.ts';
import { weatherShown } from '../../../src/ui/game/weather-picker/weather-shown.ts';
import { COMBAT } from './printed.ts';
import { at, ground, tables } from './support.ts';

test('the lakes share a line until only the small ones freeze', () => {
  const lakes = (weather: string) =>
    linesToday(tables, 'movement', 'hex', ground(weather))
      .filter(({ terrain }) => terrain.family === 'Lake')
      .map(({ name, state }) => `${name} ${state}`);
  expect(lakes('lt-freeze')).toEqual(['Lake usual']);
  expect(lakes('mod-freeze')).toEqual(['Small Lake frozen', 'Large Lake usual']);
  expect(lakes('deep-freeze')).toEqual(['Lake frozen']);
});

test.each([
  ['dry', ['All', 'P', '+', 'Roads', 'Not listed']],
  ['mud', ['All', 'P', '+', 'Tracks in mud', 'Stuck trucks', 'Roads', 'Not listed', 'Supply']],
  ['mod-freeze', ['All', 'P', 'ne', '+', 'Roads', 'Not listed', 'Supply']],
])('%s has only the movement notes that apply', (weather, terms) => {
  const notes = movementNotes(
    tables,
    tables.features,
    [ground(weather)],
    costColumns(tables, ground(weather)),
  );
  expect(notes.map(({ term }) => term)).toEqual(terms);
});

test('a swamp is road only until it freezes', () => {
  const terms = (weather: string) =>
    combatNotes(tables, [at('swamp', weather)[1]], [ground(weather)]).map(({ term }) => term);
  expect(terms('dry')).toEqual(['Road only', 'Entry']);
  expect(terms('mod-freeze')).toEqual(['Brackets', 'Entry']);
});

test('a cost names its cell in the drawn table', () => {
  const grid = movementGrid(tables, game.weather.grounds);
  const { cell } = moveCost(...at('light woods', 'mud'), { mobility: 'leg', side: 'axis' });
  const cells = (row?: string) => grid.rows.find(({ label }) => label === row)?.cells;
  expect(cells(cell?.row)?.[grid.columns.indexOf(cell?.column ?? '')]).toBe('All—6 · All · 4');
  expect(cells('Frozen Lake')).toEqual(['P · 1 · 1', 'NA', 'NA']);
});

test('the drawn combat table is the printed one', () => {
  const { rows } = combatGrid(tables, game.weather.grounds);
  expect(rows.map(({ label, cells }) => [label, ...cells])).toEqual(COMBAT);
});

describe('the weather shown', () => {
  const turn = '1941-10-26';
  const campaign = (north: string, south: string, rolled = turn) => ({
    fromCampaign: true,
    turn,
    maps: fullMaps(game),
    weather: [
      { zone: 'north', ground: north, flight: 'normal', turn: rolled },
      { zone: 'south', ground: south, flight: 'normal', turn: rolled },
    ],
  });

  test('offers both zones only when they differ', () => {
    expect(weatherShown(game, campaign('mud', 'mud'), {})).toMatchObject({
      source: 'Mud in the North and South, 26 Oct 1941.',
      doubtful: false,
      zones: [],
    });
    expect(weatherShown(game, campaign('mud', 'dry'), { zone: 'South' })).toMatchObject({
      ground: { id: 'dry' },
      zones: [{ label: 'North: Mud' }, { label: 'South: Dry' }],
    });
  });

  test.each([
    ['1941-10-22', /last turn’s weather/],
    ['1941-10-19', /from 19 Oct 1941/],
  ])('warns of weather rolled on %s', (rolled, words) => {
    const { source, doubtful } = weatherShown(game, campaign('dry', 'dry', rolled), {});
    expect([source, doubtful]).toEqual([expect.stringMatching(words), true]);
  });

  test('is the player’s pick first, with a way back to the campaign’s', () => {
    const shown = weatherShown(game, campaign('mud', 'mud'), { ground: ground('dry') });
    expect([shown.ground.id, shown.zone, shown.zones.length]).toEqual(['dry', undefined, 2]);
  });

  test('with none rolled is automatic, remembered or an admitted default', () => {
    const none = { ...campaign('', ''), weather: [] };
    const remembered = { remembered: 'mud' };
    expect(weatherShown(game, { ...none, turn: '1942-01-05' }, {}).source).toBe(
      'Deep Freeze is automatic on 5 Jan 1942.',
    );
    expect(weatherShown(game, none, remembered)).toMatchObject({ ground: { id: 'dry' }, doubtful: true });
    expect(weatherShown(game, { ...none, fromCampaign: false }, remembered).ground.id).toBe('mud');
  });
});
