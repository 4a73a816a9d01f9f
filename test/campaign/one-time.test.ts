import { describe, expect, it } from 'vitest';
import { oneTimesOn, settleOneTime } from '../../src/campaign/weather/one-time.ts';
import { closeTurn, openSteps } from '../../src/campaign/turn.ts';
import { overruleWeather } from '../../src/campaign/weather/weather.ts';
import { typedFaces } from '../../src/kernel/dice.ts';
import { table } from './play.ts';

const due = (game) =>
  oneTimesOn(game.state, game.now)
    .map(({ rule }) => rule.id)
    .join(' ');
const weather = (game, ground, zone = 'north') =>
  game.on(overruleWeather, [{ zones: [zone], ground, flight: 'normal' }]);

/** What comes due on each of a run of turns with these grounds. */
function season(game, grounds) {
  return grounds.map((ground) => {
    const now = due(weather(game, ground));
    game.on(closeTurn);
    return now;
  });
}

describe('the one-time rules of 1941', () => {
  it('each come once, when due', () => {
    const grounds = [
      'dry',
      'lt-mud',
      'lt-mud',
      'mud',
      'mud',
      'lt-freeze',
      'lt-freeze',
      'deep-freeze',
      'mod-freeze',
    ];
    expect(season(table({ maps: 'gbii' }), grounds)).toEqual([
      '',
      'panje-lt-mud',
      '',
      'panje-mud',
      '',
      'truck-attrition frostbite',
      '',
      'frozen-engines',
      '',
    ]);
  });

  it('come to each zone on its own turn', () => {
    const game = weather(table(), 'lt-mud').on(closeTurn);
    weather(weather(game, 'lt-mud'), 'lt-mud', 'south');
    expect(oneTimesOn(game.state, game.now).map(({ zone }) => zone)).toEqual(['south']);
  });

  it('do not come in 1942, or when set-up says that they are past', () => {
    expect(season(table({ first: '1942-01-01' }), ['deep-freeze', 'mud'])).toEqual(['', '']);
    expect(
      season(table({ first: '1941-12-01', doneBefore: ['frostbite', 'truck-attrition'] }), ['mod-freeze']),
    ).toEqual(['frozen-engines']);
  });

  it('say when no mud came first, and can wait for it', () => {
    const game = weather(table({ maps: 'gbii' }), 'lt-freeze');
    expect(oneTimesOn(game.state, game.now).map(({ early }) => early)).toEqual([true, false]);
    game.on(settleOneTime, 'north', 'truck-attrition', { outcome: 'postponed' }).on(closeTurn);
    expect(season(game, ['lt-freeze', 'mud', 'lt-freeze', 'lt-freeze'])).toEqual([
      '',
      'panje-mud',
      'truck-attrition',
      '',
    ]);
  });

  it.each([
    ['truck-attrition', 1],
    ['frostbite', 3],
    ['frozen-engines', 2],
  ])('%s strikes on %d of the six faces', (rule, hits) => {
    const game = weather(table({ maps: 'gbii' }), 'deep-freeze');
    expect(openSteps(game.state)).toContain(`${rule}:north`);
    game.on(settleOneTime, 'north', rule, { typed: typedFaces([1, 2, 3, 4, 5, 6]) });
    expect(game.now.events.at(-1).hits).toBe(hits);
    expect(openSteps(game.state)).not.toContain(`${rule}:north`);
  });

  it('roll as many dice as the player says', () => {
    const game = weather(table({ maps: 'gbii' }), 'lt-freeze');
    expect(() => game.on(settleOneTime, 'north', 'frostbite', { count: 0 })).toThrow(/from 1 to 300/);
    expect(
      game.on(settleOneTime, 'north', 'frostbite', { count: 37 }).now.events.at(-1).roll.faces,
    ).toHaveLength(37);
  });
});
