import { describe, expect, it } from 'vitest';
import { anyWeather } from '../../src/data/any-weather.table.ts';
import { anyGameFiles } from '../../src/ocs/any-game.ts';
import { loadOwnGame } from '../../src/ocs/load-game.ts';

const TYPED = { name: 'Korea', sides: 'UN, 人民军', first: '26 Jun 1950', last: '1950-07-08', days: '' };
const game = (change = {}) => loadOwnGame(anyGameFiles({ ...TYPED, ...change }, anyWeather));

describe('any OCS game', () => {
  it('has the usual days, or those given', () => {
    expect(game().turns).toEqual(['1950-06-26', '1950-06-29', '1950-07-01', '1950-07-05', '1950-07-08']);
    expect(game({ days: '26; 8 2' }).turns).toEqual(['1950-06-26', '1950-07-02', '1950-07-08']);
  });

  it('takes the sides as people write them', () => {
    for (const sides of ['UN, 人民军', 'UN / 人民军', 'UN vs. 人民军'])
      expect(game({ sides }).sides.map(({ name }) => name)).toEqual(['UN', '人民军']);
  });

  it.each([
    [{ name: ' ' }, 'Give the name'],
    [{ sides: 'UN, un' }, 'two different sides'],
    [{ last: '' }, 'the first and the last turn'],
    [{ first: '25 Jun 1950' }, '25 Jun 1950 is not a turn'],
    [{ last: '29 Feb 1951' }, '29 Feb 1951 is not a turn'],
    [{ last: '1 Jun 1950' }, 'is before the start'],
    [{ last: '1 Jun 9950' }, '10 years at most'],
    [{ days: '1, x' }, 'numbers from 1 to 31'],
  ])('refuses %o', (change, message) => expect(() => game(change)).toThrow(message));
});
