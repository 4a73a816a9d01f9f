import { describe, expect, it } from 'vitest';
import { turnAfter, turnsBetween, turnText } from '../../src/ocs/calendar.ts';
import { parseTurn } from '../../src/ocs/dates.ts';
import { formatMaps, mapsText, parseMaps, zonesInPlay } from '../../src/ocs/maps.ts';
import { caseBlue as game } from '../support/games.ts';

describe('the calendar', () => {
  it('has 178 turns, and no 29 February', () => {
    expect(game.turns).toHaveLength(178);
    expect([game.turns[0], game.turns.at(-1)]).toEqual(['1941-10-01', '1943-05-29']);
    expect(turnAfter(game, '1942-02-26')).toBe('1942-03-01');
    expect(turnAfter(game, '1943-05-29')).toBeUndefined();
  });

  it.each(['1942-07-08', '8 Jul 42', 'July 8, 1942', '8th july 1942', '1942/7/8', " 8 Jul '42 ", '8Jul42'])(
    'reads %s',
    (text) => expect(parseTurn(game, text)).toBe('1942-07-08'),
  );

  it('reads all-number dates only when the order is plain', () => {
    expect(parseTurn(game, '22/7/42')).toBe('1942-07-22');
    expect(parseTurn(game, '7/22/1942')).toBe('1942-07-22');
    expect(() => parseTurn(game, '5/8/42')).toThrow(/ambiguous/);
  });

  it.each([
    ['9 Jul 42', /9 Jul 1942 is not a turn.*8 Jul 1942 and 12 Jul 1942/],
    ['1942-02-29', /does not exist.*26 Feb 1942 and 1 Mar 1942/],
    ['1 Sep 41', /starts on 1 Oct 1941/],
    ['1 June 43', /ends on 29 May 1943/],
    ['8 Foo 42', /not a date/],
    ['July 42', /not a date/],
    ['', /not a date/],
  ])('refuses "%s"', (text, message) => expect(() => parseTurn(game, text)).toThrow(message));

  it('reads back every turn that it prints', () => {
    for (const turn of game.turns) expect(parseTurn(game, turnText(turn))).toBe(turn);
  });

  it('refuses an end before the start', () => {
    expect(() => turnsBetween(game, '1942-07-08', '1942-07-05')).toThrow(/before the start/);
  });
});

describe('map sets', () => {
  it('reads names without regard to case, spaces or hyphens', () => {
    const maps = parseMaps(game, 'GBII:partial, eatg, Case Blue:Short-Sheet');
    expect(maps).toEqual({ gbii: 'partial', eatg: 'full', cb: 'short' });
    expect(formatMaps(game, maps)).toBe('gbii:partial,eatg,cb:short');
    expect(mapsText(game, maps)).toBe('GBII (partial), EatG, CB (short-sheet)');
  });

  it('puts GBII and EatG in the North, and CB in the South', () => {
    const zones = (text) => zonesInPlay(game, parseMaps(game, text)).map(({ id }) => id);
    expect([zones('gbii,eatg'), zones('cb'), zones('eatg:partial,cb')]).toEqual([
      ['north'],
      ['south'],
      ['north', 'south'],
    ]);
  });

  it.each([
    ['', /No map set/],
    ['cb:out', /No map set/],
    ['dak', /Unknown map set "dak". Use GBII, EatG or CB/],
    ['cb:half', /Unknown coverage/],
    ['cb,cb:short', /twice/],
  ])('refuses "%s"', (text, message) => expect(() => parseMaps(game, text)).toThrow(message));
});
