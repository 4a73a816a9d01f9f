import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { anyWeather } from '../../../src/data/any-weather.table.ts';
import { anyGameFiles } from '../../../src/ocs/any-game.ts';
import { loadGame } from '../../../src/ocs/load-game.ts';
import { pasteTable } from '../../../src/ocs/paste/paste.ts';

const blank = anyGameFiles(
  { name: 'Mine', sides: 'Red, Blue', first: '1 Oct 41', last: '29 May 43', days: '' },
  anyWeather,
);
const paste = (files, file, text, options) =>
  pasteTable(files, loadGame(files), { file }, text, options).files;
const names = (things) => things.map(({ name }) => name);

describe.each([
  ['tabs', '\t'],
  ['spaces', ' '],
])('the booklet’s tables in a game without any, with %s', (_, gap) => {
  const printed = (name) =>
    readFileSync(`test/fixtures/pasted/${name}.tsv`, 'utf8').replace(/\t+/g, (tabs) =>
      gap === ' ' ? gap : tabs,
    );

  it('give the weather its states and dice', () => {
    const files = paste(blank, 'weather', printed('weather'));
    const { grounds, flights, tables } = loadGame(files).weather;
    expect(names(grounds)).toEqual(['Dry', 'Lt Mud', 'Mud', 'Lt Frze', 'Mod Frze', 'Dp Frze']);
    expect(names(flights)).toEqual(['Limited', 'Normal']);
    expect(files.weather.dice).toEqual({ ground: '1d6', flight: '1d6' });
    expect(tables[0].rows).toHaveLength(22);
  });

  it('ask for the status of a supply table', () => {
    const text = printed('supply').replace(/\s13\n/, '\n');
    expect(() => paste(blank, 'first/supply', text)).toThrow('Give the status');
    const supply = paste(blank, 'first/supply', text, { status: 5 })['first/supply'];
    expect(supply).toMatchObject({ dice: '2d6', status: { rows: { map: [5] } } });
    expect(supply.columns).toHaveLength(13);
    expect(supply.rows['6-8']).toEqual([2, 3, 4, 5, 6, 8, 10, 11, 12, 13, 15, 18, 21]);
  });

  it('give repls their kinds', () => {
    const files = { ...blank, 'first/supply': { ...blank['first/supply'], kind: 'repls' } };
    expect(paste(files, 'first/supply', printed('repls'))['first/supply']).toMatchObject({
      dice: '2d6',
      columns: ['Fighter', 'Other Air', 'Pax', 'Eq', 'Truck', 'Emergency'],
      rows: { 11: [2, 1, 2, 2, 1, 1] },
    });
  });

  it('give caps their periods', () => {
    const text = printed('caps')
      .replace('GBII ', '')
      .replace(/^(EatG|Case|Schw).*\n/gm, '');
    expect(paste(blank, 'first/caps', text)['first/caps']).toMatchObject({
      from: ['1941-10-01', '1941-12-01', '1942-02-01', '1942-04-01'],
      rows: { map: [4, 0, 4, 5], shipping: [1, 1, 1, 1] },
    });
  });

  it('give terrain its features, and each ground its costs', () => {
    const files = paste(
      paste(blank, 'terrain-movement', printed('terrain-movement')),
      'terrain-combat',
      printed('terrain-combat'),
    );
    const { weather, reference } = loadGame(files);
    const kinds = Object.fromEntries(reference.terrain.features.map(({ name, kind }) => [name, kind]));
    expect(kinds).toMatchObject({ Hills: 'hex', Village: 'hex', Railroad: 'road', 'Minor River': 'hexside' });
    expect(weather.grounds.slice(0, 2).map(({ movement }) => movement)).toEqual(['normal', 'mud']);
    expect(reference.terrain.combat.rows.Rough).toEqual(['Very Close', '[x1/2]', '[x1/2]', 'x1']);
  });

  it('give rebuilds from both lists', () => {
    expect(paste(blank, 'rebuild', printed('rebuild')).rebuild.rows).toMatchObject({
      Aerosan: 'No Rebuild',
      'Mech Infantry Bde (Soviet)': '1x Eq, 1x Pax',
    });
  });
});

it.each([
  ['Supply\nRoll SP\n2-6 1\n7-12 2½', { dice: '2d6', columns: ['SP'], rows: { '7-12': [2.5] } }],
  [
    'Throw;North;South\n1-3;1;0\n4-6;2,5;1',
    { dice: '1d6', columns: ['North', 'South'], rows: { '4-6': [2.5, 1] } },
  ],
  ['1941 1942+\n1-3 1 2\n4-6 2 3', { from: ['1941-10-01', '1942-01-01'] }],
  ['Oct 41-Feb 42, Mar 42+\n1-3, 1, 2\n4-6, 2, 3', { from: ['1941-10-01', '1942-03-01'] }],
])('reads a new supply table: %j', (text, expected) => {
  expect(paste(blank, 'first/supply', text)['first/supply']).toMatchObject(expected);
});

it('reads results of several words, and takes a missing last row for a gap', () => {
  const files = { ...blank, 'first/supply': { ...blank['first/supply'], kind: 'extra' } };
  expect(
    paste(files, 'first/supply', 'Convoy table\nDie Result\n4 or less Held up, 2 turns\n5-6 It arrives')[
      'first/supply'
    ].rows,
  ).toEqual({
    '4 or less': ['Held up, 2 turns'],
    '5-6': ['It arrives'],
  });
  expect(() => paste(blank, 'first/supply', 'Roll SP\n2-6 1\n7-10 2')).toThrow('nothing covers 11');
});

it('gives a village no cost of its own where the table sends the reader to the other terrain', () => {
  const moved = paste(blank, 'terrain-movement', 'Track Truck Leg\nOpen 1 1 1\nVillage ot ot ot');
  const files = paste(moved, 'terrain-combat', 'Line Armor Mech Other\nVillage Close x1 x1 x1');
  expect(loadGame(files).reference.terrain.features[1].rows.usual).toEqual({
    movement: null,
    combat: 'Village',
  });
});
