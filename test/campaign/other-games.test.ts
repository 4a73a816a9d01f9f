import { describe, expect, it } from 'vitest';
import { changesOn } from '../../src/campaign/changes.ts';
import { changeFacts } from '../../src/campaign/situation.ts';
import { resultOf } from '../../src/campaign/steps/slots.ts';
import { weatherOf } from '../../src/campaign/state.ts';
import { nextThrow, rollSlot, rollTheRest } from '../../src/campaign/steps/roll.ts';
import { overruleSlot } from '../../src/campaign/steps/overrule.ts';
import { reworkSlot } from '../../src/campaign/steps/rework.ts';
import { closeTurn, hasUnrolled, openSteps, staleSteps } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { overruleWeather, streaksOn } from '../../src/campaign/weather/weather.ts';
import { loadGame } from '../../src/ocs/load-game.ts';
import { editedFiles } from '../support/game-files.ts';
import { beyondTheRhine, smolensk, thirdWinter } from '../support/games.ts';
import { slot, table } from './play.ts';

const typed = (total) => [{ faces: [], total, typed: true }];
const edited = (id, change) => loadGame(editedFiles(id, change));
const ground = (game, id) => game.on(overruleWeather, [{ zones: ['map'], ground: id, flight: 'limited' }]);
const slotIn = (game, side, id) => slot(side, id, 0, game.state.game);
const roll = (game, side, id, total) => game.on(rollSlot, slotIn(game, side, id), { [id]: typed(total) });
const result = (game, side, id) => resultOf(game.now, slotIn(game, side, id));

it.each([smolensk, beyondTheRhine, thirdWinter])(
  '$name plays to its end, skips nothing and verifies',
  (played) => {
    const game = table({ game: played }).playTo(played.turns.at(-1)).on(rollTheRest).on(closeTurn);
    expect(game.state.records.map(({ closed }) => closed.skipped)).toEqual(played.turns.map(() => []));
    expect(discrepancies(game.replay)).toEqual([]);
  },
);

describe('a roll that the weather shifts', () => {
  const allied = (game) => ['american-supply', 'commonwealth-supply'].map((id) => result(game, 'allies', id));

  it('is two columns lower in Mud for both Allies, and is worked out again when the weather changes', () => {
    const game = ground(table({ game: beyondTheRhine, first: '1944-11-19' }), 'dry');
    roll(roll(game, 'allies', 'american-supply', 7), 'allies', 'commonwealth-supply', 7).on(rollTheRest);
    expect(allied(game)).toMatchObject([
      { status: 10, sp: 10 },
      { status: 8, sp: 4 },
    ]);
    expect(staleSteps(ground(game, 'mud').state)).toEqual([
      'american-supply:allies',
      'commonwealth-supply:allies',
    ]);
    for (const change of changesOn(game.state, game.now)) game.on(reworkSlot, change.slot);
    expect(allied(game)).toMatchObject([
      { status: 8, sp: 8 },
      { status: 6, sp: 3 },
    ]);
  });

  it('has the weather rolled first', () => {
    const game = roll(table({ game: beyondTheRhine }), 'german', 'supply', 7);
    expect(game.now.events.map(({ type }) => type)).toEqual(['setup', 'weather', 'supply']);
  });

  it('waits for weather that is entered by hand', () => {
    const played = edited('beyond-the-rhine', ({ weather }) =>
      Object.assign(weather, { columns: [], rows: {} }),
    );
    const game = table({ game: played }).on(rollTheRest);
    expect(hasUnrolled(game.state)).toBe(false);
    expect(() => roll(game, 'german', 'supply', 7)).toThrow('enter the weather first');
    expect(openSteps(ground(game, 'mud').on(rollTheRest).state)).toEqual([]);
  });
});

describe('a streak', () => {
  const GROUNDS = { D: 'dry', M: 'mud', F: 'freeze', T: 'thaw' };
  const season = (setup, grounds, id, part) => {
    const game = table({ game: thirdWinter, ...setup });
    return Array.from(grounds, (letter) => {
      const state = streaksOn(ground(game, GROUNDS[letter]).state, game.now, 'map').find(
        ({ streak }) => streak.id === id,
      );
      game.on(closeTurn);
      return state[part] ? '#' : '.';
    }).join('');
  };

  it.each([
    ['FFDFFFD', '......#'],
    ['FFFDMFTMDFFFF', '...######...#'],
    ['FFFFFFDDDD', '...######.'],
  ])('ices the river from the turn after a third Freeze, until three other turns: %s', (grounds, iced) => {
    expect(season({}, grounds, 'river-ice', 'iced')).toBe(iced);
  });

  it('melts ice that was there at the start', () => {
    expect(season({ doneBefore: ['river-ice'] }, 'MMMM', 'river-ice', 'iced')).toBe('###.');
  });

  it('counts only the Mud of April towards the end of the game', () => {
    expect(season({ first: '1944-03-26' }, 'MMMMDMMM', 'april-mud', 'reached')).toBe('.......#');
  });
});

it('freezes for good after the one Thaw of a scenario', () => {
  const game = ground(table({ game: thirdWinter, scenario: '8' }).on(closeTurn).on(closeTurn), 'thaw');
  game.on(closeTurn).playTo('1944-02-19').on(rollTheRest);
  expect(game.state.records.slice(3).map((record) => weatherOf(record, 'map'))).toMatchObject(
    Array(5).fill({ ground: 'freeze', groundRoll: null }),
  );
});

describe('a roll that another calls for', () => {
  it('is due only after that result, and gives nothing once the result has gone', () => {
    const game = table({ game: thirdWinter });
    const special = () => openSteps(game.state).filter((step) => step.startsWith('special'));
    expect(special()).toEqual([]);
    roll(roll(game, 'soviet', 'repls', 7), 'axis', 'repls', 7);
    expect(special()).toEqual(['special-repls:axis']);
    roll(game, 'axis', 'special-repls', 3).on(overruleSlot, slotIn(game, 'axis', 'repls'), { pax: 1 });
    expect(staleSteps(game.state)).toEqual(['special-repls:axis']);
    const reworked = () =>
      result(game.on(reworkSlot, slotIn(game, 'axis', 'special-repls')), 'axis', 'special-repls');
    expect(reworked().text).toBeUndefined();
    game.on(overruleSlot, slotIn(game, 'axis', 'repls'), { sr: 1 });
    expect(reworked().text).toBe('HQ');
  });

  it('can follow the words of an extra roll, and take 11-66', () => {
    const played = edited('third-winter', (files) => {
      files.game.steps.push('rare');
      const when = { after: { step: 'event-check', award: 'rare-table' } };
      files.rare = {
        ...files['event-check'],
        when,
        dice: '11-66',
        rows: { '11-36': ['Low'], '41-66': ['High'] },
      };
    });
    const checked = (die) => roll(table({ game: played }), undefined, 'event-check', die);
    expect([4, 5].map((die) => openSteps(checked(die).state).includes('rare:'))).toEqual([false, true]);
    expect(result(roll(checked(5), undefined, 'rare', 41), undefined, 'rare').text).toBe('High');
    expect(() => roll(checked(5), undefined, 'rare', 37)).toThrow('not on this die');
    expect(discrepancies(checked(5).on(rollTheRest).replay)).toEqual([]);
  });
});

describe('a roll that is made until it happens', () => {
  const isDue = (game, step) => openSteps(game.state).includes(step);

  it('stops after that turn, whether it was rolled, overruled or before the start', () => {
    const start = (setup) => table({ game: smolensk, first: '1941-08-19', ...setup });
    const overruled = start().on(
      overruleSlot,
      slot('axis', 'variable-exit', 0, smolensk),
      'Remove 14 Mtr (all)',
    );
    const games = [
      ...[2, 1, 6].map((die) => roll(start(), 'axis', 'variable-exit', die)),
      overruled,
      start({ doneBefore: ['variable-exit'] }),
    ];
    expect(games.map((game) => isDue(game.on(closeTurn), 'variable-exit:axis'))).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
  });

  it('comes again if its last roll was not called for after all', () => {
    const game = table({ game: thirdWinter });
    const hold = (...facts) => game.on(changeFacts, thirdWinter.sides[1], (before) => ({ ...before, facts }));
    roll(hold('iasi'), 'axis', 'rumanian-collapse', 1);
    hold()
      .on(reworkSlot, slotIn(game, 'axis', 'rumanian-collapse'))
      .on(closeTurn);
    expect(isDue(hold('iasi'), 'rumanian-collapse:axis')).toBe(true);
  });

  it('can be a roll for supply', () => {
    const played = edited('smolensk', (files) => (files['axis/supply'].when = { until: ['2-3'] }));
    const after = (total) => roll(table({ game: played }), 'axis', 'supply', total).on(closeTurn);
    expect([3, 4].map((total) => isDue(after(total), 'supply:axis'))).toEqual([false, true]);
  });
});

describe('one weather roll for zones with tables of their own', () => {
  const withSouth = (dice, cells) =>
    table({
      first: '1941-10-12',
      options: ['one-weather-roll'],
      game: edited('case-blue', (files) => {
        const rows = { 'Jan through Dec': cells };
        files['weather-south'] = {
          source: '',
          confidence: 'own',
          zone: 'south',
          dice,
          columns: ['Dry', 'Mud'],
          rows,
        };
      }),
    });

  it.each(['north', 'south'])('is read on both tables, when typed for the %s', (zone) => {
    const game = withSouth({ ground: '1d6' }, ['1-2', '3-6']);
    game.on(rollSlot, { zones: [zone] }, { ground: typed(5), flight: typed(1) });
    expect(nextThrow(game.state, { zones: [zone === 'north' ? 'south' : 'north'] }, {})).toBeUndefined();
    expect(['north', 'south'].map((one) => weatherOf(game.on(rollTheRest).now, one))).toMatchObject([
      { ground: 'lt-mud', flight: 'limited', groundRoll: { total: 5, typed: true } },
      { ground: 'mud', flight: 'limited', groundRoll: { total: 5, typed: true } },
    ]);
  });

  it('is two rolls where the tables take different dice', () => {
    const game = withSouth({ ground: '2d6' }, ['2-7', '8-12']).on(
      rollSlot,
      { zones: ['north'] },
      { ground: typed(1) },
    );
    expect(weatherOf(game.on(rollTheRest).now, 'south').groundRoll.faces).toHaveLength(2);
    expect(discrepancies(game.replay)).toEqual([]);
  });
});

it('leaves a closed turn settled when its table is corrected', () => {
  const game = roll(table({ game: smolensk }), 'axis', 'supply', 7).on(rollTheRest);
  const corrected = edited('smolensk', (files) => (files['axis/supply'].rows['6-8'][0] = 8));
  const stale = () =>
    changesOn(game.state, { ...game.state.records[0], game: corrected }).map(({ step }) => step);
  expect(stale()).toEqual(['supply:axis']);
  game.on(closeTurn);
  expect(stale()).toEqual([]);
});

it('plays a game with no weather and no steps', () => {
  const own = { source: '', confidence: 'own' };
  const calendar = { first: '1943-07-12', last: '1943-07-15' };
  const played = loadGame({
    game: { ...own, id: 'bare', name: 'Bare', calendar, sides: ['red'] },
    'red/side': { ...own, name: 'Red' },
  });
  const game = table({ game: played });
  expect([hasUnrolled(game.state), openSteps(game.state)]).toEqual([false, []]);
  expect(game.on(rollTheRest).on(closeTurn).turn).toBe('1943-07-15');
});
