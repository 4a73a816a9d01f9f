import { describe, expect, test } from 'vitest';
import { checklistOf, ruleOnOrder } from '../../../src/campaign/arrivals/checklist.ts';
import { awaySince } from '../../../src/campaign/forces/books.ts';
import { exceptionLines, historyByFormation } from '../../../src/campaign/forces/history.ts';
import { recordLosses, setStock } from '../../../src/campaign/forces/losses.ts';
import {
  convertToRepls,
  partsToConvert,
  recordShortfall,
  reorganise,
  substitute,
  suggestedYield,
} from '../../../src/campaign/forces/orders.ts';
import { addToPool } from '../../../src/campaign/forces/pool.ts';
import { overruleSlot } from '../../../src/campaign/steps/overrule.ts';
import { slot } from '../play.ts';
import { playForces, unit } from './play-forces.ts';

test('an Arty Grp returns from the dead pile, but not one that dies afterwards', () => {
  const books = playForces('1941-12-05');
  const answer = () => books.game.on(ruleOnOrder, 'e53', { choice: 'return' });
  books.write(recordLosses, [unit('Arty Grp'), unit('Arty Grp')]);
  answer();
  expect(books.losses()).toEqual(['Arty Grp']);
  books.game.undo().undo();
  answer();
  expect(books.write(recordLosses, [unit('Arty Grp')]).losses()).toEqual(['Arty Grp']);
});

test('the free rebuild of 5 Apr 1943 restores a reduced Bf.110', () => {
  const books = playForces('1943-04-05').write(recordLosses, [unit('Bf.110')], { reduced: true });
  books.game.on(ruleOnOrder, 'e465', { choice: 'rebuild' });
  expect([books.losses(), books.found('e465')]).toEqual([[], ['restored']]);
});

test('an exchange leaves a dead counter dead', () => {
  const books = playForces('1942-03-29').write(recordLosses, [unit('Mtrd Inf Rgt', '66', '13 Pz Div')]);
  expect(books.goTo('1942-04-01').losses()).toContain('13 Pz Div (66 PG Rgt)');
});

test('the Aufk reorganisation spares SS, GD and the Allies, and returns an MC Bn for each taken alive', () => {
  const spared = [
    unit('Aufk Bn', 'R', 'SS-R Mtr Div'),
    unit('Aufk Bn', 'Rec', 'GD Mtr Div'),
    unit('Pz Recon Bn', '1', '1 Hun Pz Div', 'hungarian'),
  ];
  const books = playForces('1942-03-29')
    .write(addToPool, 'gbii', [unit('Aufk Bn', '59', '8 Pz Div')])
    .write(recordLosses, [...spared, unit('Pz Recon Bn', '1', '3 Pz Div')])
    .write(recordLosses, [unit('Krd MC Bn', '59', '9 Pz Div'), unit('MC Bn', '24', '22 Pz Div')]);
  const bikes = [books.idOf('Krd'), books.idOf('24 MC')];
  expect(() => books.write(reorganise, 'e124', 1, bikes)).toThrow('cannot bring back 2');
  books.write(reorganise, 'e124', 1, bikes.slice(0, 1));
  expect(books.pool()).toEqual([]);
  expect(books.ledger().losses.map((loss) => loss.unit.formation)).toEqual([
    'SS-R Mtr Div',
    'GD Mtr Div',
    '1 Hun Pz Div',
    '22 Pz Div',
  ]);
  books.game.undo();
  expect([books.item('e124').mark, books.losses().length]).toEqual(['open', 6]);
});

test("22 Pz Div yields its living counters' cost, for as long as the conversion stands", () => {
  const books = playForces('1943-02-08').write(setStock, { pax: 0, eq: 0 });
  books.write(recordLosses, [unit('Pz Bn', 'I/204', '22 Pz Div')]);
  const living = partsToConvert(books.ledger(), books.item('e438').order).filter((part) => part.living);
  // Two Pz Bn 2 Eq, PG Rgt 1 + 1, Inf Rgt 2 Pax, tracked MC Bn 1 Eq, PJ Bn 1 Eq, Arty Rgt 2 Eq; the truck nothing.
  expect(suggestedYield(living.flatMap(({ rows }) => rows.slice(0, 1)))).toEqual({ pax: 3, eq: 7 });
  books.write(convertToRepls, 'e438', { pax: 2, eq: 4 });
  expect([books.ledger().stock, books.losses()]).toEqual([{ pax: 2, eq: 4 }, []]);
  books.game.on(ruleOnOrder, 'e438', { mark: 'open' });
  expect(books.ledger().stock).toEqual({ pax: 0, eq: 0 });
  expect(books.write(convertToRepls, 'e438', { pax: 1, eq: 1 }).ledger().stock).toEqual({ pax: 1, eq: 1 });
});

describe('28 Inf Div leaves GBII on 29 Oct 1941', () => {
  const named = unit('Inf Div', '28');
  function start() {
    const books = playForces('1941-10-26')
      .write(recordLosses, [named, unit('Inf Div', '294')], { steps: 4 })
      .goTo('1941-10-29');
    const { order } = checklistOf(books.game.state, books.game.now).find((item) =>
      item.order.counters.some((one) => one.unit === named.unit),
    );
    const { id } = order.counters.find((one) => one.unit === named.unit);
    return { books, send: (standIn) => books.write(substitute, order.id, id, standIn) };
  }

  test('or an identical unit does, and the named one may then be rebuilt', () => {
    const { books, send } = start();
    expect(books.losses()).toHaveLength(1);
    send(unit('Inf Div', '62'));
    expect(books.losses()).toHaveLength(2);
    expect([awaySince(books.ledger(), named), awaySince(books.ledger(), unit('Inf Div', '62'))]).toEqual([
      undefined,
      '1941-10-29',
    ]);
    expect(exceptionLines(books.ledger())).toMatchObject([
      { text: '20-4-3 Inf Div (62) in place of 20-4-3 Inf Div (28)' },
    ]);
    send(undefined);
    expect(exceptionLines(books.ledger())).toEqual([]);
  });

  test('but not a dead or a different one', () => {
    const { send } = start();
    expect(() => send(unit('Inf Div', '294'))).toThrow('is dead');
    expect(() => send(unit('Inf Div', '381 Trng'))).toThrow('not identical');
  });
});

test('a shortfall is recorded against the five Ju.87b of 29 May 1942', () => {
  const books = playForces('1942-05-29');
  const stukas = books
    .item('e179')
    .order.counters.filter(({ type }) => type === 'Ju.87b')
    .map(({ id }) => id);
  books.write(recordShortfall, 'e179', stukas.slice(0, 2));
  const { lines } = historyByFormation(books.ledger()).find(({ name }) => name === 'Aircraft');
  expect(lines.find(({ effect }) => effect === 'remove').text).toMatch(
    /3x Ju\.87b.*; shortfall of 2x Ju\.87b/,
  );
  expect(() => books.write(recordShortfall, 'e179', ['e1.1'])).toThrow('no longer in this entry');
});

test('a formation has the history that these maps gave it', () => {
  const { lines } = historyByFormation(
    playForces('1942-03-08', { maps: 'cb' }).goTo('1942-05-19').ledger(),
  ).find(({ name }) => name === '22 Pz Div');
  expect(lines.map(({ turn, heading }) => `${turn} ${heading}`)).toEqual([
    '1942-03-08 Brought to CB',
    '1942-05-19 Taken from CB',
  ]);
});

test('totals keep rolls, the schedule and losses apart', () => {
  const books = playForces('1941-10-12', { maps: 'cb' }).repls({ truck: 1 });
  books.game.on(overruleSlot, slot('axis', 'supply'), { sp: 7 });
  expect(books.ledger().totals).toMatchObject({
    sp: { rolled: 7, scheduled: 2 },
    wagon: { rolled: 0, scheduled: 2 },
    truck: { rolled: 1, taken: 0 },
  });
  expect(books.goTo('1941-10-15').repls({ truck: -2 }).ledger().totals.truck).toMatchObject({
    rolled: 1,
    taken: 2,
  });
  // Five trucks leave GBII for EatG on 1 Jan 1942.
  expect(playForces('1942-01-01', { maps: 'gbii' }).ledger().totals.truck.taken).toBe(5);
});
