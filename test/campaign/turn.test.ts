import { describe, expect, it } from 'vitest';
import { eventWords } from '../../src/campaign/event-words.ts';
import { logOf } from '../../src/campaign/log.ts';
import { changeFacts, changeSettings } from '../../src/campaign/situation.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { closeTurn, noteOf, staleSteps, openSteps, writeNote } from '../../src/campaign/turn.ts';
import { weatherOf } from '../../src/campaign/state.ts';
import { overruleWeather } from '../../src/campaign/weather/weather.ts';
import { typedTotal } from '../../src/kernel/dice.ts';
import { axis, soviet } from '../ocs/situation.ts';
import { caseBlue } from '../support/games.ts';
import {
  overruleRepls,
  overruleSupply,
  replsOf,
  reworkRepls,
  reworkSupply,
  rollRepls,
  rollSupply,
  rollWeather,
  supplyOf,
} from './commands.ts';
import { table } from './play.ts';

const two = (total) => typedTotal(total, 2);
const one = (face) => typedTotal(face, 1);
const hold =
  (...facts) =>
  (before) => ({ ...before, facts });

describe('set-up', () => {
  it.each([
    [{ first: '1942-07-09' }, /9 Jul 1942 is not a turn/],
    [{ first: '1942-07-08', last: '1942-07-05' }, /before the start/],
    [{ name: '  ' }, /name/],
    [{ facts: { axis: { facts: [], rail: {}, status: -1 } } }, /supply status must be a whole number/],
    [{ facts: { axis: { facts: ['baku'], rail: {} } } }, /Unknown fact "baku"/],
  ])('refuses %j', (setup, message) => expect(() => table(setup)).toThrow(message));
});

describe('a turn', () => {
  it("plays the booklet's example", () => {
    const game = table({ first: '1942-07-08', maps: 'gbii:partial,eatg,cb:short' }).on(
      rollSupply,
      axis,
      two(9),
    );
    expect(supplyOf(game.now, axis)).toMatchObject({ status: 7, sp: 12, roll: { total: 9, typed: true } });
  });

  it('rolls each zone in play, or once for both by option', () => {
    const zones = (setup) =>
      table(setup)
        .on(rollWeather)
        .now.events.flatMap((event) => event.zones?.join('+') ?? []);
    expect(zones({})).toEqual(['north', 'south']);
    expect(zones({ maps: 'cb' })).toEqual(['south']);
    expect(zones({ options: ['one-weather-roll'] })).toEqual(['north+south']);
  });

  it('needs no ground die on an Auto row', () => {
    expect(weatherOf(table().on(rollWeather).now, 'north')).toMatchObject({
      groundRoll: null,
      ground: 'dry',
    });
  });

  it('gives the same dice whatever the order of the steps', () => {
    const results = (game) => [
      weatherOf(game.now, 'south'),
      supplyOf(game.now, axis),
      replsOf(game.now, axis, 0),
    ];
    const setup = { first: '1941-11-01', maps: 'eatg,cb' };
    const backwards = table(setup).on(rollRepls, axis, 0).on(rollSupply, axis).on(rollWeather);
    expect(results(backwards)).toEqual(results(table(setup).on(rollTheRest)));
  });

  it('does nothing on a repeated tap, and refuses a roll meant for a turn that is over', () => {
    const game = table().on(rollTheRest).on(closeTurn);
    const { length } = game.replay.entries;
    game.do(closeTurn('1941-10-01'));
    expect(() => game.do(rollSupply('1941-10-01', axis))).toThrow(/campaign is at 5 Oct 1941/);
    expect(game.replay.entries).toHaveLength(length);
    expect(game.on(rollTheRest).replay).toBe(game.on(rollTheRest).replay);
  });

  it('can be ended unrolled, and says so', () => {
    const game = table().on(rollSupply, axis).on(closeTurn);
    const { closed } = game.state.records[0];
    expect(closed.skipped).toEqual(['weather:north', 'weather:south', 'repls:axis']);
    expect(eventWords(caseBlue, closed)).toMatchObject({ text: 'Rail GBII 9, EatG 2, CB 0; sea none' });
    expect(eventWords(caseBlue, closed).details.at(-1)).toBe(
      'Skipped: Weather (North), Weather (South) and Repls',
    );
  });

  it('has no repl roll when no set is counted', () => {
    expect(openSteps(table({ maps: 'cb:partial' }).state)).toEqual(['weather:south', 'supply:axis']);
  });

  it('takes typed allocation dice, rolls the rest, and refuses too many', () => {
    const game = table({ first: '1942-08-01', maps: 'cb' });
    const tooMany = { roll: two(5), allocation: [one(6), one(6)] };
    expect(() => game.on(rollRepls, axis, 0, tooMany)).toThrow(/takes 1 allocation die, but 2/);
    const { dice, allocation } = replsOf(
      game.on(rollRepls, axis, 0, { roll: two(7), allocation: [one(6)] }).now,
      axis,
      0,
    );
    expect(dice.map(({ typed }) => typed)).toEqual([true, false, false]);
    expect(allocation[0]).toEqual({ kind: 'fighter', die: 6, to: 'cb', kept: true });
  });

  it('can be overruled at every step', () => {
    const game = table()
      .on(rollTheRest)
      .on(overruleWeather, [{ zones: ['south'], ground: 'mud', flight: 'limited' }])
      .on(overruleSupply, axis, 40)
      .on(overruleRepls, axis, 0, { eq: 9 });
    expect(['north', 'south'].map((zone) => weatherOf(game.now, zone).ground)).toEqual(['dry', 'mud']);
    expect(game.now.events.slice(-2).map((event) => eventWords(caseBlue, event).text)).toEqual([
      '40 SP (overruled)',
      '9 Eq (overruled)',
    ]);
    expect(staleSteps(game.on(changeFacts, axis, hold('maikop')).state)).toEqual([]);
    expect(() => game.on(overruleSupply, axis, -1)).toThrow(/must be from 0/);
  });

  it('takes a note on any turn so far', () => {
    const game = table().playTo('1941-10-08').do(writeNote('1941-10-01', ' Typhoon '));
    expect(game.state.records.map(noteOf)).toEqual(['Typhoon', '', '']);
    expect(() => game.do(writeNote('1941-10-12', 'x'))).toThrow(/not reached/);
    expect(() => game.on(writeNote, 'x'.repeat(20_001))).toThrow(/20000 characters/);
  });

  it('ends the campaign on the last turn, and can go on if the player wants', () => {
    const game = table({ last: '1941-10-05' }).playTo('1941-10-05').on(rollTheRest).on(closeTurn);
    expect([game.turn, game.now.closed?.type]).toEqual(['1941-10-05', 'close']);
    expect(() => game.on(rollSupply, axis)).toThrow(/campaign is over/);
    expect(game.do(changeSettings({ last: '1941-10-12' })).turn).toBe('1941-10-08');
  });
});

describe('facts', () => {
  it('make a roll stale, and the same dice then give the new result', () => {
    const game = table({ first: '1942-09-01', maps: 'eatg,cb' })
      .on(rollSupply, axis, two(9))
      .on(rollRepls, axis, 0, { roll: two(5), allocation: [one(6)] })
      .on(changeFacts, axis, (before) => ({ ...before, facts: ['maikop'], focus: 'cb' }));
    expect([supplyOf(game.now, axis).sp, staleSteps(game.state)]).toEqual([
      12,
      ['supply:axis', 'repls:axis'],
    ]);
    game.on(reworkSupply, axis).on(reworkRepls, axis, 0);
    expect(supplyOf(game.now, axis)).toMatchObject({
      how: 'reworked',
      status: 8,
      sp: 13,
      roll: { total: 9 },
    });
    expect(replsOf(game.now, axis, 0).allocation).toEqual([{ kind: 'pax', die: 6, to: 'cb', kept: true }]);
    expect(staleSteps(game.state)).toEqual([]);
  });

  it('carry forward, and leave earlier turns as they were', () => {
    const game = table({ first: '1942-09-01', maps: 'cb' })
      .playTo('1942-09-05')
      .on(changeFacts, axis, hold('maikop', 'sevastopol'));
    const records = game.playTo('1942-09-12').state.records.slice(0, 3);
    expect(records.map((record) => supplyOf(record, axis).status)).toEqual([2, 3, 3]);
    expect(records.map(({ closed }) => closed.caps.axis.shipping)).toEqual([0, 1, 1]);
  });

  it('cannot take every map away', () => {
    expect(() => table().do(changeSettings({ maps: { cb: 'out' } }))).toThrow(/No map set/);
  });
});

describe('the Soviet side', () => {
  it('is rolled only when switched on, and leaves the Axis dice alone', () => {
    const plain = table().on(rollTheRest);
    const both = table({ sides: ['axis', 'soviet'] }).on(rollTheRest);
    expect([supplyOf(plain.now, soviet), supplyOf(both.now, soviet).status]).toEqual([undefined, 11]);
    expect(supplyOf(both.now, axis)).toEqual(supplyOf(plain.now, axis));
  });

  it('rolls repls twice with Germans north of the Don, and gives the second roll back when that was a mistake', () => {
    const game = table({ sides: ['axis', 'soviet'] })
      .on(changeFacts, soviet, hold('don'))
      .on(rollRepls, soviet, 1, { roll: two(12) });
    expect(replsOf(game.now, soviet, 1).points.pax).toBe(6);
    game.on(changeFacts, soviet, hold()).on(reworkRepls, soviet, 1);
    expect([replsOf(game.now, soviet, 1).points, staleSteps(game.state)]).toEqual([{}, []]);
  });
});

describe('the log', () => {
  it('numbers every roll for good, and keeps the undone ones in sight', () => {
    const game = table({ maps: 'gbii' }).on(rollSupply, axis).undo().on(rollWeather).on(rollSupply, axis);
    expect(
      logOf(game.replay)[0].lines.map(({ event, rollNumber, undone }) => [event.type, rollNumber, undone]),
    ).toEqual([
      ['setup', undefined, false],
      ['supply', 1, true],
      ['weather', 2, false],
      ['supply', 3, false],
    ]);
  });
});
