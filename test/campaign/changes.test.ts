import { describe, expect, it } from 'vitest';
import { checklistOf, ruleOnOrder } from '../../src/campaign/arrivals/checklist.ts';
import { releaseCounter, addToPool } from '../../src/campaign/forces/pool.ts';
import { logOf } from '../../src/campaign/log.ts';
import { oneTimesOn, parseFaces, settleOneTime } from '../../src/campaign/weather/one-time.ts';
import { knownIn, planFor } from '../../src/campaign/forecast/plan.ts';
import { logReport } from '../../src/campaign/report/log.ts';
import { turnReport } from '../../src/campaign/report/turn.ts';
import { goToPhase } from '../../src/campaign/sequence.ts';
import { changeFacts, changeSettings } from '../../src/campaign/situation.ts';
import { NO_FACTS } from '../../src/ocs/situation.ts';
import { closeTurn, noteOf, openSteps, staleSteps, writeNote } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { overruleWeather } from '../../src/campaign/weather/weather.ts';
import { typedTotal } from '../../src/kernel/dice.ts';
import { redoTo, undoable, undoTo } from '../../src/kernel/replay.ts';
import { forecastTimeline, scheduledTotal } from '../../src/ocs/forecast/timeline.ts';
import { parseMaps } from '../../src/ocs/maps.ts';
import { caseBlue } from '../support/games.ts';
import { replsOf, reworkRepls, reworkSupply, rollRepls, rollSupply } from './commands.ts';
import { axis, playForces, unit } from './forces/play-forces.ts';
import { table } from './play.ts';

const weather = (game, ground) => game.on(overruleWeather, [{ zones: ['north'], ground, flight: 'normal' }]);
const due = (game) => oneTimesOn(game.state, game.now).map(({ rule }) => rule.id);
const log = (game, format = 'text') => logReport('Game', game.replay, format);
const sheet = (game) => turnReport('Game', game.state, game.now, 'text');
const maikop = (before) => ({ ...before, facts: ['maikop'] });
const holding = (game, test) =>
  checklistOf(game.state, game.now).filter(({ order }) => order.counters.some(test));

describe('a one-time rule', () => {
  it('that needs no dice is asked about and logged when it is passed over', () => {
    const game = weather(table({ first: '1941-10-12', maps: 'gbii' }), 'lt-mud');
    game.on(settleOneTime, 'north', 'panje-lt-mud', { outcome: 'done' }).undo();
    expect(openSteps(game.state)).toContain('panje-lt-mud:north');
    expect(log(game.on(closeTurn))).toMatch(/Skipped: .*Panje wagons/);
  });

  const frostbitten = () => {
    const game = weather(table({ first: '1941-11-01', maps: 'gbii' }), 'lt-freeze');
    return weather(game.on(settleOneTime, 'north', 'frostbite', { count: 4 }), 'lt-mud');
  };

  it('stands when its weather is overruled, says so, and does not come again', () => {
    const game = frostbitten();
    expect(staleSteps(game.state)).toEqual(['frostbite:north']);
    for (const text of [sheet(game), log(game)])
      expect(text).toContain('weather that called for this has changed');
    expect(due(weather(game.on(closeTurn), 'lt-freeze'))).toEqual(['truck-attrition']);
  });

  it('comes again if it is then taken back', () => {
    const game = frostbitten().on(settleOneTime, 'north', 'frostbite', { outcome: 'withdrawn' });
    expect(log(game)).toContain('Frostbite (North) (replaced)');
    expect(due(weather(game.on(closeTurn), 'lt-freeze'))).toEqual(['truck-attrition', 'frostbite']);
  });

  // The Weather Table's last mud of 1941 is in the row Nov 12-15.
  it.each([
    [{ first: '1941-11-12' }, true],
    [{ first: '1941-11-15' }, false],
    [{ first: '1941-11-01', doneBefore: ['panje-mud'] }, false],
  ])('can wait for mud only while that is still to come: %o', (setup, canWait) => {
    const game = weather(table({ ...setup, maps: 'gbii' }), 'lt-freeze');
    const wait = () => game.on(settleOneTime, 'north', 'truck-attrition', { outcome: 'postponed' });
    if (canWait) expect(wait().now.events.at(-1).outcome).toBe('postponed');
    else expect(wait).toThrow('cannot wait');
  });

  it('that waited for mud in vain comes back, once', () => {
    const game = weather(table({ first: '1941-11-12', maps: 'gbii' }), 'lt-freeze');
    game.on(settleOneTime, 'north', 'truck-attrition', { outcome: 'postponed' });
    expect(due(weather(game.on(closeTurn), 'lt-freeze'))).toEqual(['truck-attrition']);
    expect(due(weather(game.on(closeTurn), 'lt-freeze'))).toEqual([]);
  });

  it('takes one typed face for each counter', () => {
    expect([parseFaces('12', 2).faces, parseFaces('1 2', 2).faces]).toEqual([
      [1, 2],
      [1, 2],
    ]);
    expect(() => parseFaces('12', 12)).toThrow('2 dice for 12 counters');
  });
});

describe('an entry left for later', () => {
  const isGd = ({ formation }) => formation === 'GD Mtr Div';

  it('lapses when its counters are withdrawn, on the sheet and in the log', () => {
    const game = table({ first: '1942-07-26', maps: 'cb' });
    game.on(ruleOnOrder, holding(game, isGd)[0].order.id, { mark: 'later' }).playTo('1942-08-19');
    expect(holding(game, isGd)).toEqual([]);
    for (const text of [sheet(game), log(game)])
      expect(text).toMatch(/lapsed for GD Mtr Div.*on 15 Aug 1942/);
    expect(log(game)).toMatch(/Carried forward: GD Mtr Div/);
    expect(discrepancies(game.on(closeTurn).replay)).toEqual([]);
  });

  it.each(['later', 'skipped'])('is not counted by the forecast: %s', (mark) => {
    const game = table({ first: '1941-10-12', maps: 'cb' });
    const scheduled = () => {
      const { maps, options } = game.now.settings;
      const known = knownIn(game.state, axis);
      const premises = {
        side: axis,
        first: game.turn,
        last: game.turn,
        maps,
        options,
        facts: NO_FACTS,
        known,
      };
      return scheduledTotal(forecastTimeline(caseBlue, planFor(caseBlue, premises)).turns, 'sp');
    };
    expect(scheduled()).toBe(2);
    game.on(ruleOnOrder, holding(game, ({ symbol }) => symbol === 'sp')[0].order.id, { mark });
    expect(scheduled()).toBe(0);
  });
});

describe('repls', () => {
  it('that are reworked with further dice take typed ones, and get a roll number', () => {
    // An 11 in 1942 gives 2 Pax, 2 Eq and 1 Emergency.
    const game = table({ first: '1942-03-05' }).on(rollRepls, axis, 0, { roll: typedTotal(11, 2) });
    game.do(changeSettings({ maps: parseMaps(caseBlue, 'gbii') }));
    expect(sheet(game)).toContain('needs more dice');
    game.on(reworkRepls, axis, 0, [typedTotal(1, 1)]);
    expect(replsOf(game.now, axis, 0).dice[0]).toEqual(typedTotal(1, 1));
    expect(logOf(game.replay)[0].lines.flatMap(({ rollNumber }) => rollNumber ?? [])).toEqual([1, 2]);
    expect([staleSteps(game.state), discrepancies(game.replay)]).toEqual([[], []]);
  });

  it('that are overruled away leave their release marked as unpaid', () => {
    const books = playForces('1941-10-01')
      .write(addToPool, 'gbii', [unit('Inf Div', '122')])
      .repls({ emergency: 1 });
    books.write(releaseCounter, books.idOf('122'));
    expect(staleSteps(books.game.state)).toEqual([]);
    const { game } = books.repls({});
    expect(staleSteps(game.state)).toEqual(['repls:axis']);
    for (const text of [sheet(game), log(game)]) expect(text).toContain('GBII pool is not paid for');
  });
});

describe('the log', () => {
  it('has one supply row for a turn that was reworked', () => {
    const game = table().on(rollSupply, axis).on(changeFacts, axis, maikop).on(reworkSupply, axis);
    expect(
      log(game, 'csv')
        .match(/,Supply[^,]*,\d+ SP/g)
        .map((row) => row.split(',')[1]),
    ).toEqual(['Supply (replaced)', 'Supply']);
  });

  it('says that a turn ended on a stale roll', () => {
    const game = table().on(rollSupply, axis).on(changeFacts, axis, maikop).on(closeTurn);
    expect(log(game)).toContain('The situation has changed since this roll');
  });

  it('ends on the side that goes first, after two swaps', () => {
    const game = table();
    for (const first of ['axis', 'soviet', 'axis'])
      game.on(goToPhase, { first, side: first, phase: 'refit' });
    expect(log(game).match(/Sequence of play: .*/g)).toEqual([
      'Sequence of play: Axis refit phase (Axis first)',
    ]);
  });
});

describe('notes', () => {
  it('on turns that still stand outlast an undo, which can be redone', () => {
    const game = table().playTo('1941-10-08').do(writeNote('1941-10-01', 'Typhoon')).on(writeNote, 'Vyazma');
    const taps = undoable(game.replay);
    expect(game.do(undoTo(taps[1].tap)).state.records.map(noteOf)).toEqual(['Typhoon']);
    expect(game.do(redoTo(taps.at(-1).tap)).state.records.map(noteOf)).toEqual(['Typhoon', '', 'Vyazma']);
    expect(undoable(game.replay)).toEqual(taps);
  });

  it('from two tabs are both kept, once', () => {
    const game = table()
      .on(writeNote, 'Rain', '')
      .on(writeNote, 'Bridge out', '')
      .on(writeNote, 'Bridge out', '');
    expect(noteOf(game.now)).toBe('Rain\nBridge out');
    expect(noteOf(game.on(writeNote, 'Dry', 'Rain\nBridge out').now)).toBe('Dry');
  });
});
