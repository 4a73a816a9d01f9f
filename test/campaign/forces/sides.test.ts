import { expect, test } from 'vitest';
import { checklistOf, pointsArriving } from '../../../src/campaign/arrivals/checklist.ts';
import { ledgerOf } from '../../../src/campaign/forces/ledger.ts';
import { recordLosses, setStock } from '../../../src/campaign/forces/losses.ts';
import { barOf, hasOwnRule, rebuildLoss, restoreLoss } from '../../../src/campaign/forces/rebuilds.ts';
import { forcesTables } from '../../../src/campaign/forces/tables.ts';
import { unitName } from '../../../src/ocs/arrivals/words.ts';
import { caseBlue, smolensk } from '../../support/games.ts';
import { typedUnit } from '../../../src/campaign/forces/stored-units.ts';
import { overruleSlot } from '../../../src/campaign/steps/overrule.ts';
import { slot, table } from '../play.ts';

const [axis, soviet] = smolensk.sides;
const ledger = (game, side) => ledgerOf(forcesTables(side, smolensk.reference), game.state);
const losses = (game, side) =>
  ledger(game, side).losses.map(({ unit, steps }) => `${unitName(unit)} ${steps}`);

test('each side has its own checklist and scheduled points', () => {
  const game = table({ game: smolensk, first: '1941-07-29' });
  const places = (side) => checklistOf(game.state, game.now, side).map(({ order }) => order.entry.at);
  expect(places(axis)).toEqual(['Entry I or J', undefined]);
  expect(places(soviet)).toEqual([undefined, 'Entry B or C', 'Entry D']);
  expect(pointsArriving(game.state, game.now, axis)).toEqual([]);
  expect(pointsArriving(game.state, game.now, soviet)).toMatchObject([
    { point: 'marker', count: 1 },
    { point: 'truck', count: 2 },
  ]);
});

test("a rebuild spends one side's stock at that side's price", () => {
  const game = table({ game: smolensk, first: '1941-07-22' });
  expect(losses(game, soviet)).toEqual(['18-1-3 Tk Div (110) 1']);
  game.do(setStock(ledger(game, soviet), { pax: 3, eq: 1 }));
  game.do(rebuildLoss(ledger(game, soviet), ledger(game, soviet).losses[0].id, { row: 'tank-div-step' }));
  expect(ledger(game, soviet)).toMatchObject({ losses: [], stock: { pax: 2, eq: 0 } });
  expect(ledger(game, axis)).toMatchObject({ entries: [], stock: { pax: 0, eq: 0 } });
});

test('counters that arrive dead or short of steps are on the books', () => {
  expect(losses(table({ game: smolensk, first: '1941-08-19' }), axis)).toEqual([
    '20-4-3 Inf Div (162) 2',
    '20-4-3 Inf Div (267) 2',
    '14 Mtr Div (54 Krd) 1',
    '14 Mtr Div (53 Inf) 1',
  ]);
});

test('a motorcycle battalion comes back by its special rule, and not from the stock', () => {
  const books = ledger(table({ game: smolensk, first: '1941-08-19' }), axis);
  const [division, , krd] = books.losses;
  expect([barOf(books, krd), hasOwnRule(books, krd)]).toEqual(['Special (1.6c)', true]);
  expect([barOf(books, division), hasOwnRule(books, division)]).toEqual([undefined, false]);
});

test('a Soviet Artillery repl brings back one artillery or Katyusha brigade, and no regiment', () => {
  const [, side] = caseBlue.sides;
  const game = table({ first: '1942-11-19', sides: ['soviet'] });
  const books = () => ledgerOf(forcesTables(side, caseBlue.reference), game.state);
  const dead = ['Arty Rgt', 'Katy Bde', 'Arty Bde'].map((type) =>
    typedUnit(side.schedule, { type, designation: '', formation: '', nation: 'soviet' }),
  );
  const restore = (type) =>
    game.do(restoreLoss(books(), books().losses.find(({ unit }) => unit.type === type).id));
  game.do(recordLosses(books(), dead, {}));
  game.do(setStock(books(), { pax: 0, eq: 2 }));
  game.on(overruleSlot, slot('soviet', 'repls'), { artillery: 1 });
  expect(() => restore('Arty Rgt')).toThrow('cannot be rebuilt');
  restore('Katy Bde');
  expect(books().losses.map(({ unit }) => unit.type)).toEqual(['Arty Rgt', 'Arty Bde']);
  expect(books().stock).toEqual({ pax: 0, eq: 2 });
  expect(() => restore('Arty Bde')).toThrow('No Artillery repl is left this turn');
});
