import { describe, expect, it } from 'vitest';
import {
  checklistOf,
  pointsArriving,
  ruleOnOrder,
  tickCounters,
  ticksOf,
} from '../../src/campaign/arrivals/checklist.ts';
import { changeSettings } from '../../src/campaign/situation.ts';
import { closeTurn } from '../../src/campaign/turn.ts';
import { countersText } from '../../src/ocs/arrivals/words.ts';
import { table } from './play.ts';

const items = (game, record = game.now) => checklistOf(game.state, record);
const item = (game, text) => items(game).find(({ order }) => countersText(order.counters).includes(text));
const carried = (game) =>
  items(game)
    .filter(({ order }) => order.turn !== game.turn)
    .map(({ order }) => countersText(order.counters));
const applied = (game) => game.state.records.at(-2).closed.applied;

describe('the checklist', () => {
  it('counts ordinary entries as done, ticked or not, and carries only the open question', () => {
    const game = table({ first: '1941-10-12' }).on(closeTurn);
    expect(applied(game).map(({ effect, sets, counters }) => [effect, sets, counters.length])).toEqual([
      ['remove', ['eatg'], 2],
      ['arrive', ['cb'], 5],
    ]);
    expect(carried(game)).toEqual(['20-5-4 Spanish Inf Div (250 Sp)']);
  });

  it('records an answer on the turn when it is given', () => {
    const game = table({ first: '1941-10-12' }).playTo('1941-10-19');
    const { id } = item(game, 'Spanish').order;
    expect(() => game.on(ruleOnOrder, id, { choice: 'maybe' })).toThrow(/not an answer/);
    game.on(ruleOnOrder, id, { choice: 'take' }).on(closeTurn);
    expect([applied(game), carried(game)]).toMatchObject([
      [{ order: id, effect: 'arrive', sets: ['gbii'] }],
      [],
    ]);
  });

  it('carries what is left for later, with its ticks, until it is done or dismissed', () => {
    const game = table({ maps: 'eatg' });
    const { id, counters } = item(game, '102 Hun').order;
    game.on(tickCounters, [counters[0].id], true).on(ruleOnOrder, id, { mark: 'later' }).playTo('1941-10-08');
    expect([carried(game).length, [...ticksOf(game.state, game.now)]]).toEqual([1, [counters[0].id]]);
    game.on(ruleOnOrder, id, { mark: 'open' }).on(closeTurn);
    expect([applied(game)[0].order, carried(game)]).toEqual([id, []]);
    game.undo().undo().on(ruleOnOrder, id, { mark: 'skipped' }).on(closeTurn);
    expect([
      applied(game)
        .map(({ order }) => order)
        .includes(id),
      carried(game),
    ]).toEqual([false, []]);
  });

  it('keeps the meaning of a carried entry when the maps change', () => {
    const game = table({ first: '1941-10-05', maps: 'cb' });
    game.on(ruleOnOrder, item(game, 'Inf Div (24)').order.id, { mark: 'later' }).on(closeTurn);
    game.do(changeSettings({ maps: { eatg: 'full', cb: 'full' } }));
    expect(item(game, 'Inf Div (24)').order.effect).toBe('arrive');
  });

  it('lets the player apply an entry that the maps leave aside', () => {
    const game = table({ first: '1941-10-12' });
    game.on(ruleOnOrder, item(game, 'LAH').order.id, { effect: 'arrive' }).on(closeTurn);
    expect(applied(game).at(-1)).toMatchObject({ effect: 'arrive', sets: ['eatg'] });
  });

  it('starts mid-war with nothing pending but the offers that never expire', () => {
    expect(carried(table({ first: '1942-01-05' }))).toEqual([
      '20-5-4 Spanish Inf Div (250 Sp)',
      '(10)-5-0 Sec KG (Scherer)',
    ]);
    expect(carried(table({ first: '1942-07-08', maps: 'gbii' }))).toEqual([
      '20-5-4 Spanish Inf Div (250 Sp)',
    ]);
    expect(carried(table({ first: '1942-07-26', maps: 'cb' }))).toEqual([]);
  });

  it("ends Scherer's offer when the schedule removes him", () => {
    const game = table({ first: '1942-04-29', maps: 'gbii' }).playTo('1942-06-01');
    expect(carried(game).join()).not.toContain('Scherer');
  });

  it('brings SPs that were left for later on the turn when they are taken', () => {
    const sps = (game) => pointsArriving(game.state, game.now).filter(({ point }) => point === 'sp');
    const game = table({ first: '1941-10-12' });
    const { id } = item(game, 'Inf Div (132)').order;
    expect(sps(game.on(ruleOnOrder, id, { mark: 'later' }))).toEqual([]);
    expect(sps(game.on(closeTurn))).toEqual([]);
    expect(sps(game.on(ruleOnOrder, id, { mark: 'open' }))).toMatchObject([{ count: 2, sets: ['cb'] }]);
    expect(sps(game.on(closeTurn))).toEqual([]);
  });

  it('brings the points of an entry that is applied by hand', () => {
    const game = table({ first: '1941-10-12', maps: 'gbii' });
    expect(pointsArriving(game.state, game.now)).toEqual([]);
    game.on(ruleOnOrder, item(game, 'Inf Div (132)').order.id, { effect: 'arrive' });
    expect(pointsArriving(game.state, game.now)).toMatchObject([
      { point: 'wagon', count: 2 },
      { point: 'sp', count: 2 },
    ]);
  });

  it('brings scheduled SPs, unless they are already on the map', () => {
    const sps = (game) => pointsArriving(game.state, game.now).filter(({ point }) => point === 'sp');
    expect(sps(table({ first: '1941-10-12' }))).toMatchObject([{ count: 2, sets: ['cb'] }]);
    const game = table({ first: '1941-10-12', arrivalsOnMap: true });
    expect(sps(game)).toEqual([]);
    expect(applied(game.on(closeTurn))).toEqual([]);
  });
});
