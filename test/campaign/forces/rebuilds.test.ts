import { describe, expect, test } from 'vitest';
import { eventWords } from '../../../src/campaign/event-words.ts';
import { changeLoss, recordLosses, setStock } from '../../../src/campaign/forces/losses.ts';
import { barOf, canAfford, rebuildLoss, restoreLoss } from '../../../src/campaign/forces/rebuilds.ts';
import { logReport } from '../../../src/campaign/report/log.ts';
import { typedTotal } from '../../../src/kernel/dice.ts';
import { readReplUses } from '../../../src/ocs/rebuild/uses-schema.ts';
import { replFor } from '../../../src/ocs/rebuild/uses.ts';
import { rollSlot } from '../../../src/campaign/steps/roll.ts';
import { caseBlue } from '../../support/games.ts';
import { slot } from '../play.ts';
import { axis, playForces, tables, unit } from './play-forces.ts';

const start = (units, damage = {}) =>
  playForces('1941-10-01').write(setStock, { pax: 5, eq: 2 }).write(recordLosses, units, damage);
const buy = (books, purchase) => books.write(rebuildLoss, books.ledger().losses[0].id, purchase);

describe('the stock', () => {
  test('is called short in the log, once the repls that were spent are overruled away', () => {
    const books = playForces('1941-10-01', { maps: 'gbii' })
      .repls({ pax: 3 })
      .write(setStock, { pax: 1, eq: 0 });
    const log = () => logReport('Game', books.game.replay, 'text');
    expect(log()).not.toContain('short');
    books.repls({ pax: 0 });
    expect(log()).toContain('the stock is 2 Pax short');
  });

  test('takes rolled repls after allocation', () => {
    const books = playForces('1941-10-01', { maps: 'gbii' });
    // 9 - 1 gives 1 Fighter, 2 Pax and 1 Eq. The 4 sends a Pax to EatG.
    const allocation = [1, 4, 2, 3].map((die) => typedTotal(die, 1));
    books.game.on(rollSlot, slot('axis', 'repls'), { repls: [typedTotal(9, 2)], allocation });
    expect(books.ledger().stock).toEqual({ pax: 1, eq: 1 });
  });

  test('takes the Eq scheduled for GBII on 22 Jan 1942, and can be set', () => {
    const books = playForces('1942-01-22', { maps: 'gbii' });
    expect(books.ledger().stock).toEqual({ pax: 0, eq: 1 });
    expect(books.write(setStock, { pax: 3, eq: 0 }).ledger().stock).toEqual({ pax: 3, eq: 0 });
    expect(() => books.write(setStock, { pax: -1, eq: 0 })).toThrow('Pax must be a whole number');
  });
});

describe('a rebuild', () => {
  test.each([
    [unit('Pz Bn', 'I/10'), 'panzer-bn', { pax: 5, eq: 1 }],
    [unit('Corps HQ', '29'), 'hq', { pax: 4, eq: 1 }],
    [unit('Krd Bn', '8'), 'mc-bn-track', { pax: 5, eq: 1 }],
    [unit('Krd Bn', '8'), 'mc-bn-truck', { pax: 4, eq: 2 }],
    [unit('CCNN Assault Bn', '2'), 'blackshirt-rgt', { pax: 3, eq: 2 }],
    [unit('PG Bn', '1'), 'infantry-bn', { pax: 4, eq: 2 }],
    [unit('Pontoon Grp'), 'pontoon-grp', { pax: 5, eq: 1 }],
  ])('pays the printed price (%#)', (lost, row, left) => {
    const books = buy(start([lost]), { row });
    expect([books.ledger().stock, books.losses()]).toEqual([left, []]);
    books.game.undo();
    expect([books.ledger().stock, books.losses().length]).toEqual([{ pax: 5, eq: 2 }, 1]);
  });

  test('buys a division back by the step', () => {
    const books = start([unit('Inf Div', '62')], { steps: 4 });
    expect(() => buy(books, { row: 'infantry-div', steps: 3 })).toThrow('That costs 6 Pax');
    buy(books, { row: 'infantry-div', steps: 2 });
    expect(books.ledger()).toMatchObject({ stock: { pax: 1 }, losses: [{ steps: 2, reduced: true }] });
    expect(eventWords(caseBlue, books.ledger().entries.at(-1)).text).toBe(
      'Rebuilt 2 steps of 20-4-3 Inf Div (62) for 4 Pax',
    );
    expect(canAfford(books.ledger(), books.ledger().losses[0])).toBe(false);
    books.write(changeLoss, books.idOf('62'), { steps: 3, reduced: true });
    expect(books.ledger().losses).toMatchObject([{ steps: 3 }]);
  });

  test('buys two for one repl, with no half price for one', () => {
    const books = start([unit('Sec Bn', '1'), unit('Wach Bn', '2'), unit('Sec Bn', '3'), unit('Pz Bn', '4')]);
    expect(() => buy(books, { row: 'sec-bn', partner: books.idOf('Pz') })).toThrow('cannot share');
    expect(buy(books, { row: 'sec-bn', partner: books.idOf('Wach') }).ledger().stock.pax).toBe(4);
    expect(buy(books, { row: 'sec-bn' }).ledger().stock.pax).toBe(3);
    expect(books.losses()).toEqual(['Pz Bn (4)']);
  });

  test('is refused where the table says so, or at the wrong price', () => {
    expect(() => buy(start([unit('Aufk Bn', '9')]), { row: 'arm-recon-bn' })).toThrow('No rebuild');
    expect(() => buy(start([unit('Pz Bn', '9')]), { row: 'infantry-bn' })).toThrow('not priced as');
    expect(() => buy(start([unit('Ju.88')]), { row: 'panzer-bn' })).toThrow('not priced as');
  });

  test('is barred while a unit is withdrawn, and its return is at full strength', () => {
    const krd = unit('Krd MC Bn', '53', '3 Mtr Div');
    const books = playForces('1942-04-26').write(recordLosses, [krd]).goTo('1942-04-29');
    expect([books.losses(), books.found('e147')]).toEqual([[], ['dead']]);
    books.write(recordLosses, [krd]).write(setStock, { pax: 9, eq: 9 });
    expect(barOf(books.ledger(), books.ledger().losses[0])).toBe('Withdrawn on 29 Apr 1942');
    expect(() => buy(books, { row: 'mc-bn-truck' })).toThrow('Withdrawn');
    expect(books.goTo('1942-06-29').losses()).not.toContain('3 Mtr Div (53 Krd MC Bn)');
  });

  test("has 23 Pz Div's tanks to buy only when its transfer brings it into the game", () => {
    expect(playForces('1942-11-29', { maps: 'eatg' }).losses()).toEqual(
      ['I', 'II', 'III'].map((n) => `23 Pz Div (${n}/201 Pz Bn)`),
    );
    expect(playForces('1942-11-29').losses()).toEqual([]);
  });
});

describe('air repls', () => {
  test.each([
    ['Bf.109e7', 'german', 'fighter'],
    ['Fw.190a5', 'german', 'fighter'],
    ['Ju.87R', 'german', 'otherAir'],
    ['He.111zbV', 'german', 'otherAir'],
    ['He.111z w/Glider', 'german', undefined],
    ['Bf.110', 'german', undefined],
    ['Ju.52', 'german', undefined],
    ['Bf.109g', 'croat', undefined],
  ])('%s, %s: %s', (type, nation, column) => {
    expect(replFor(tables.uses, unit(type, '', '', nation))).toBe(column);
  });

  test('restore one aircraft a point, this turn or never', () => {
    const books = start([unit('Bf.109f'), unit('Bf.109f'), unit('Ju.88')]).repls({ fighter: 1, otherAir: 1 });
    books.write(restoreLoss, books.idOf('Bf'));
    expect(books.losses()).toEqual(['Bf.109f', 'Ju.88']);
    expect(() => books.write(restoreLoss, books.idOf('Bf'))).toThrow('No Fighter repl is left');
    expect(() => books.goTo('1941-10-05').write(restoreLoss, books.idOf('Ju'))).toThrow('No Other Air repl');
  });

  test('a misspelt aircraft fails the build', () => {
    const content = { ...tables.uses, air: { fighter: ['Me.262'] } };
    expect(() =>
      readReplUses({ file: 'uses.yaml', content }, slot('axis', 'repls').step, axis.schedule),
    ).toThrow('uses.yaml: unknown aircraft "Me.262"');
  });
});
