import { describe, expect, test } from 'vitest';
import { COMBAT, MOVEMENT, reaching } from '../ocs/terrain/printed.ts';
import { adjutant, json, refusal } from './run.ts';

const move = (terrain: string, weather: string, mobility: string, ...more: string[]) => [
  'move',
  '--terrain',
  terrain,
  '--weather',
  weather,
  '--mobility',
  mobility,
  ...more,
];
const effects = (terrain: string, weather: string) => ['terrain', '--terrain', terrain, '--weather', weather];

describe('move', () => {
  test.each([
    [move('Light Woods', 'dry', 'truck'), '3'],
    [move('LIGHT-WOODS', 'light mud', 'Truck'), 'All'],
    [move('secondary road', 'Deep Freeze', 'leg'), '1/2'],
    [move('open', 'mud', 'track'), '8'],
    [move('dry lake', 'mud', 'track', '--side', 'soviet'), '3'],
    [move('track', 'mud', 'track'), '6'],
    [move('minor river', 'lt-freeze', 'track'), '+3'],
    [move('minor river', 'mod-freeze', 'leg'), 'ne'],
    [move('lake', 'lt-freeze', 'leg'), 'P'],
    [move('lake', 'deep-freeze', 'truck'), '1'],
    [move('small lake', 'mod-freeze', 'truck'), '1'],
    [move('large lake', 'mod-freeze', 'truck'), 'P'],
    [move('lake', 'mod-freeze', 'truck'), 'P'],
    [move('lake hexside', 'mod-freeze', 'truck'), '+6'],
    [move('frozen lake', 'mod-freeze', 'truck'), '1'],
    [move('frozen lake hexside', 'mod-freeze', 'truck'), '+6'],
    [move('kerch strait', 'dry', 'leg'), 'P'],
    [move('village', 'dry', 'leg'), 'ne'],
  ])('%j costs %s', async (line, cost) => {
    expect((await json(line)).cost).toBe(cost);
  });

  test.each(MOVEMENT)('takes the row name %s', async (row) => {
    expect(await json(move(row, reaching(row)[0]!.weather, 'leg'))).toMatchObject({ row, warnings: [] });
  });

  test.each([
    ['Frozen Minor River', 'mud', '+1', 'Minor River'],
    ['Frozen Swamp', 'lt-mud', '4', 'Swamp'],
    ['Frozen Lake', 'dry', 'P', 'Lake'],
    ['Frozen Major River', 'mod-freeze', 'All', 'Major River'],
    ['Ice-Pak Volga-Class', 'deep-freeze', 'All', 'Frozen Volga-Class River'],
  ])('lets the weather pick the row for %s in %s, and says so', async (name, weather, cost, row) => {
    const line = move(name, weather, 'leg');
    const warning = expect.stringMatching(`^There is no ${name} in `);
    expect(await json(line)).toMatchObject({ cost, row, warnings: [warning] });
    expect((await adjutant(line)).out).toEqual(warning);
  });

  test('shows its working', async () => {
    const { out } = await adjutant(move('light woods', 'mud', 'track', '--side', 'soviet'));
    expect(out).toMatch(/^Light Woods in Mud, track: 6 MP\n/);
    expect(out).toContain('Soviet tracked units take their half of All—6.');
  });

  test.each([
    [move('lite wods', 'dry', 'leg'), /Unknown terrain "lite wods". Did you mean .*Light Woods/],
    [move('woods', 'dry', 'leg'), /Did you mean Light Woods, Heavy Woods or/],
    [move('Frozen Major River or Frozen Lake Hexside', 'mud', 'leg'), /Say "major river", /],
    [move('open', 'snow', 'leg'), /--weather: Unknown weather "snow". Use Dry/],
    [move('open', 'dry', 'horse'), /--mobility: .* Use Track, Truck or Leg/],
    [move('open', 'dry', 'leg', '--side', 'finns'), /--side: .* Use Axis or Soviet/],
    [['move', '--terrain', 'open', '--weather', 'dry'], /--mobility/],
  ])('refuses %j', async (line, message) => {
    expect(await refusal(line)).toMatch(message);
  });
});

describe('terrain', () => {
  test.each([
    ['open', 'mud', 'open', '2 2 1', '1 1 1'],
    ['major city', 'dry', 'extremely-close', '1/3 1/2 1', '1/3 1 1'],
    ['swamp', 'dry', 'very-close', '1/2 1/2 1', '1/2 1/2 1'],
    ['swamp', 'mod-freeze', 'close', '1/2 1/2 1', '1/2 1 1'],
    ['frozen swamp', 'mud', 'very-close', '1/2 1/2 1', '1/2 1/2 1'],
    ['major river', 'mod-freeze', null, '1/4 1/3 1/2', '1 1 1'],
    ['lake', 'deep-freeze', 'open', 'P 1/2 1/2', 'P 1 1'],
    ['lake', 'dry', 'P', 'P P P', 'P P P'],
    ['lake hexside', 'dry', null, 'P P P', 'P P P'],
    ['railroad', 'dry', null, '1 1 1', '1 1 1'],
  ])('%s in %s', async (terrain, weather, line, attack, defence) => {
    const byClass = (text: string) => {
      const [armor, mech, other] = text.split(' ');
      return { armor, mech, other };
    };
    expect(await json(effects(terrain, weather))).toMatchObject({
      line,
      attack: byClass(attack),
      defence: byClass(defence),
    });
  });

  test.each(COMBAT)('takes the row name %s', async (row) => {
    expect((await json(effects(row, reaching(row)[0]!.weather))).row).toBe(row);
  });

  test('spells out road-only and prohibited cases', async () => {
    expect((await adjutant(effects('mountain', 'dry'))).out).toContain(
      'Mech attacks at x1/2, and only along a road; defends at x1.',
    );
    expect((await adjutant(effects('volga', 'dry'))).out).toContain(
      'Other cannot attack, except at a road or pontoon bridge, at x1/4.',
    );
  });
});
