import { describe, expect, it } from 'vitest';
import { FACES } from '../../src/kernel/dice.ts';
import { rollWeather, sureGround } from '../../src/ocs/weather/roll.ts';
import { groundNamed } from '../../src/ocs/weather/weather.ts';
import { weatherChanges, weatherEffects } from '../../src/ocs/weather/words.ts';
import { playOn } from '../support/dice.ts';
import { caseBlue as game } from '../support/games.ts';

const table = game.weather;
const rolled = (turn, die) =>
  playOn(() => rollWeather(game, { turn, zone: 'north' }), { ground: die, flight: die }).result;
const COLUMNS = ['dry', 'lt-mud', 'mud', 'lt-freeze', 'mod-freeze', 'deep-freeze', 'limited', 'normal'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

// The figures of the printed Weather Table.
const PRINTED = `
Jan 1-8 | - | - | - | - | - | Auto | 1-3 | 4-6
Jan 12-19 | - | - | - | - | 1-2 | 3-6 | 1-3 | 4-6
Jan 22-29 | - | - | - | 1-2 | 3-4 | 5-6 | 1-3 | 4-6
Feb 1-8 | - | - | - | 1-2 | 3-5 | 6 | 1-3 | 4-6
Feb 12-19 | - | - | - | 1-3 | 4-6 | - | 1-4 | 5-6
Feb 22-26 | - | - | - | 1-5 | 6 | - | 1-4 | 5-6
March 1-8 | - | - | - | Auto | - | - | 1-3 | 4-6
March 12-19 | - | 1 | 2-3 | 4-6 | - | - | 1-3 | 4-6
March 22-29 | - | 1-3 | 4-5 | 6 | - | - | 1-3 | 4-6
April 1-8 | - | 1-4 | 5-6 | - | - | - | 1-2 | 3-6
April 12-19 | 1 | 2-4 | 5-6 | - | - | - | 1-2 | 3-6
April 22-29 | 1-3 | 4-6 | - | - | - | - | 1-2 | 3-6
May through Sept | Auto | - | - | - | - | - | 1 | 2-6
Oct 1-8 | Auto | - | - | - | - | - | 1 | 2-6
Oct 12-19 | 1-4 | 5-6 | - | - | - | - | 1 | 2-6
Oct 22-29 | 1-2 | 3-5 | 6 | - | - | - | 1-2 | 3-6
Nov 1-8 | - | 1-3 | 4 | 5-6 | - | - | 1-3 | 4-6
Nov 12-15 | - | 1-2 | 3 | 4-6 | - | - | 1-3 | 4-6
Nov 19-29 | - | - | - | 1-4 | 5 | 6 | 1-4 | 5-6
Dec 1-8 | - | - | - | 1-2 | 3-4 | 5-6 | 1-4 | 5-6
Dec 12-19 | - | - | - | 1 | 2-3 | 4-6 | 1-4 | 5-6
Dec 22-29 | - | - | - | - | - | Auto | 1-4 | 5-6
`
  .trim()
  .split('\n')
  .map((line) => line.split(' | '));

function turnsOf(label) {
  const [month, days] = label.split(' ');
  const [first, last] = days === 'through' ? [1, 31] : days.split('-').map(Number);
  const months = days === 'through' ? [5, 6, 7, 8, 9] : [MONTHS.indexOf(month.slice(0, 3)) + 1];
  return game.turns.filter((turn) => {
    const [, m, d] = turn.split('-').map(Number);
    return months.includes(m) && d >= first && d <= last;
  });
}

function holds(cell, die) {
  const [low, high = low] = cell.split('-').map(Number);
  return cell === 'Auto' || (cell !== '-' && die >= low && die <= high);
}

describe('the weather table', () => {
  it('has a printed row for each of the 178 turns', () => {
    expect(PRINTED.flatMap(([label]) => turnsOf(label)).sort()).toEqual(game.turns);
  });

  it.each(PRINTED)('gives the printed result for every die on %s', (label, ...cells) => {
    for (const turn of turnsOf(label)) {
      for (const die of FACES) {
        const printed = COLUMNS.filter((_, i) => holds(cells[i], die));
        expect(Object.values(rolled(turn, die))).toEqual(printed);
      }
      expect(sureGround(game, { turn, zone: 'north' })).toBe(COLUMNS[cells.indexOf('Auto')]);
    }
  });

  it('refuses a 7', () => {
    expect(() => rolled('1941-10-12', 7)).toThrow(/7 cannot be rolled on one die/);
  });
});

describe('weather effects', () => {
  it.each([
    ['Dry', [], []],
    ['light mud', [], []],
    ['Mud', [], []],
    ['Lt Freeze', [], ['volga-class-river']],
    ['Mod Freeze', ['kerch-strait', 'minor-river', 'small-lake', 'swamp'], ['volga-class-river']],
    [
      'Deep Freeze',
      [
        'kerch-strait',
        'large-lake',
        'major-river',
        'minor-river',
        'small-lake',
        'swamp',
        'volga-class-river',
      ],
      [],
    ],
  ])('%s freezes what the booklet says', (name, frozen, icePak) => {
    const ground = groundNamed(table, name);
    expect([ground.frozen.toSorted(), ground.icePak]).toEqual([frozen, icePak]);
    expect(ground.halfRefit).toBe(name === 'Deep Freeze');
  });

  it('has nothing to say of dry ground and normal flight', () => {
    expect(weatherEffects(table, { ground: 'dry', flight: 'normal' })).toEqual([]);
    expect(weatherEffects(table, { ground: 'mud', flight: 'limited' }).join(' ')).toMatch(
      /Mud costs.*Movement Phase/,
    );
  });

  it('says what thawed', () => {
    expect(
      weatherChanges(
        table,
        { ground: 'deep-freeze', flight: 'normal' },
        { ground: 'mod-freeze', flight: 'normal' },
      ),
    ).toEqual(['Was Deep Freeze.', 'Thawed: major rivers, Volga-class rivers and large lakes.']);
  });

  it('does not list every water when all have thawed', () => {
    const now = { ground: 'lt-freeze', flight: 'normal' };
    expect(weatherChanges(table, { ...now, ground: 'deep-freeze' }, now)).toEqual([
      'Was Deep Freeze.',
      'Nothing is frozen now.',
    ]);
    expect(weatherChanges(table, { ...now, ground: 'mud' }, now)).toEqual(['Was Mud.']);
  });
});
