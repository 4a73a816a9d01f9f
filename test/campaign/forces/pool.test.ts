import { describe, expect, test } from 'vitest';
import { ruleOnOrder } from '../../../src/campaign/arrivals/checklist.ts';
import { findingLines } from '../../../src/campaign/forces/history.ts';
import { keepsForces } from '../../../src/campaign/forces/entries.ts';
import { recordLosses, strike } from '../../../src/campaign/forces/losses.ts';
import {
  addToPool,
  declineReleases,
  markReleased,
  releaseCounter,
} from '../../../src/campaign/forces/pool.ts';
import { counterTypes, inGameNow } from '../../../src/campaign/forces/counter-types.ts';
import { discrepancies } from '../../../src/campaign/verify/verify.ts';
import { typedTotal } from '../../../src/kernel/dice.ts';
import { findUnit } from '../../../src/ocs/arrivals/search.ts';
import { rollSlot } from '../../../src/campaign/steps/roll.ts';
import { slot } from '../play.ts';
import { axis, playForces, tables, unit } from './play-forces.ts';

const inf122 = unit('Inf Div', '122');
const pz8 = [unit('Pz Bn', 'I/10', '8 Pz Div'), unit('Arty Rgt', '8', '8 pz div')];

test('a named counter is never both pooled and dead', () => {
  const books = playForces('1941-10-01').write(addToPool, 'gbii', [inf122]);
  expect(() => books.write(recordLosses, [inf122], { steps: 4 })).toThrow('Release it first');
  books.write(recordLosses, [inf122], { steps: 1, reduced: true }).write(recordLosses, [pz8[0]]);
  expect(() => books.write(addToPool, 'gbii', pz8)).toThrow('In the dead pile');
  expect(books.pool()).toHaveLength(1);
  expect(books.losses()).toHaveLength(2);
});

describe('the schedule', () => {
  test('adds eight counters on 1 Dec 1941 and releases the SS regiment on 15 Jan, with no word to the player', () => {
    const books = playForces('1941-12-01');
    expect(books.pool()).toHaveLength(8);
    expect(books.goTo('1942-01-15').pool()).toHaveLength(7);
    expect(books.found('e80')).toEqual(['pooled']);
    expect(keepsForces(books.game.state)).toBe(false);
    expect(findingLines(books.ledger(), 'e80', 'pool-release')).toEqual([]);
  });

  test('leaves the pool alone when the release is skipped', () => {
    const books = playForces('1942-03-08').write(addToPool, 'gbii', [inf122]);
    expect(books.pool()).toEqual([]);
    books.game.on(ruleOnOrder, 'e111', { mark: 'skipped' });
    expect(books.pool()).toEqual(['gbii 20-4-3 Inf Div (122)']);
  });

  test('asks about a counter that the pool never had, and takes either answer', () => {
    const books = playForces('1942-03-08');
    expect(books.found('e111')).toEqual(['unknown']);
    expect(books.write(markReleased, 'gbii', [inf122]).found('e111')).toEqual(['released']);
    books.game.undo();
    expect(books.write(addToPool, 'gbii', [inf122]).found('e111')).toEqual(['pooled']);
  });

  test('removes pooled counters by name and as "all" of a formation', () => {
    const books = playForces('1942-04-01').write(addToPool, 'gbii', [
      unit('Pz Bn', 'I/7', '10 Pz Div'),
      inf122,
    ]);
    expect(books.goTo('1942-04-05').pool()).toEqual(['gbii 20-4-3 Inf Div (122)']);
    const dora = playForces('1942-03-01');
    expect(dora.goTo('1942-07-29').pool()).toContain('cb Dora RR Gun Bn');
    expect(dora.goTo('1942-08-01').pool()).not.toContain('cb Dora RR Gun Bn');
  });

  test('exchanges a pooled counter in place', () => {
    const books = playForces('1942-05-29').write(addToPool, 'gbii', [
      unit('Mtrd Inf Rgt', '110', '11 Pz Div'),
    ]);
    expect(books.goTo('1942-06-01').pool()).toEqual(['gbii 11 Pz Div (110 PG Rgt)']);
  });

  test.each(['gbii,eatg', 'gbii'])('takes the transfer of 8 Oct 1941 out of the pool with %s', (maps) => {
    const books = playForces('1941-10-05', { maps }).write(addToPool, 'gbii', [unit('Inf Div', '168')]);
    expect(books.goTo('1941-10-08').pool()).toEqual([]);
  });

  test('releases one unnamed Ju.52, and only from the set printed', () => {
    const ju52 = unit('Ju.52');
    const books = playForces('1942-11-29')
      .write(addToPool, 'gbii', [ju52])
      .write(addToPool, 'eatg', [ju52, ju52]);
    expect(books.goTo('1942-12-01').pool()).toEqual(['gbii Ju.52', 'eatg Ju.52']);
  });
});

describe('an Emergency repl', () => {
  const start = (setup = {}) => playForces('1942-03-05', setup).write(addToPool, 'gbii', [inf122, ...pz8]);

  test('releases one counter a point, and the schedule then finds it gone', () => {
    const books = start();
    books.game.on(rollSlot, slot('axis', 'repls'), { roll: typedTotal(11, 2) });
    books.write(releaseCounter, books.idOf('122'));
    expect(() => books.write(releaseCounter, books.idOf('I/10'))).toThrow('No Emergency repl is left');
    expect(findingLines(books.goTo('1942-03-08').ledger(), 'e111', 'pool-release')).toEqual([
      { label: 'Already released on 5 Mar 1942', text: '20-4-3 Inf Div (122)' },
    ]);
  });

  test('releases from the set that its die names', () => {
    const books = start({ maps: 'gbii,eatg' }).write(addToPool, 'eatg', [unit('Ju.52')]);
    // An 11 gives 2 + 1 + 2 + 2 + 1 points before its Emergency point.
    const allocation = [1, 1, 1, 1, 1, 1, 1, 1, 4].map((die) => typedTotal(die, 1));
    books.game.on(rollSlot, slot('axis', 'repls'), { roll: typedTotal(11, 2), allocation });
    expect(() => books.write(releaseCounter, books.idOf('122'))).toThrow('went to EatG');
    expect(books.write(releaseCounter, books.idOf('Ju.52')).ledger().unspent.releases).toEqual([]);
  });

  test('can be declined, and lapses with the turn', () => {
    const books = start().repls({ emergency: 2 });
    expect(books.write(declineReleases).ledger().unspent.releases).toEqual([]);
    books.game.undo();
    expect(books.ledger().unspent.releases).toHaveLength(2);
    expect(books.goTo('1942-03-08').ledger().unspent.releases).toEqual([]);
  });
});

describe('43 PJ Bn follows 8 Pz Div', () => {
  const start = () => playForces('1942-05-15').write(addToPool, 'gbii', pz8);
  const free = (books, name) => books.write(releaseCounter, books.idOf(name), { free: true });

  test('into the pool', () => {
    const books = start().goTo('1942-05-22');
    expect(books.pool()).toContain('gbii 8 Pz Div (43 PJ Bn)');
    expect(books.item('e167')).toBeUndefined();
    expect(discrepancies(books.game.replay)).toEqual([]);
  });

  test('onto the map, so that December finds it released', () => {
    const books = free(free(start(), 'I/10'), 'Arty').goTo('1942-05-19');
    expect(books.item('e167').order.effect).toBe('arrive');
    expect(
      books
        .goTo('1942-12-05')
        .found('e371')
        .filter((was) => was === 'released'),
    ).toHaveLength(3);
  });

  test('unless the division is split or not on record', () => {
    expect(free(start(), 'I/10').goTo('1942-05-19').item('e167').order.effect).toBe('decide');
    const struck = start();
    struck.write(strike, struck.idOf('I/10')).write(strike, struck.idOf('Arty'));
    expect(struck.goTo('1942-05-19').item('e167').order.effect).toBe('decide');
  });
});

describe('entering counters', () => {
  test('a formation comes without the counters that are not yet in the game', () => {
    const units = inGameNow(playForces('1941-10-01').ledger(), findUnit(axis.schedule, '8 Pz Div'));
    expect(units.map(({ designation }) => designation)).toContain('59');
    expect(units.map(({ designation }) => designation)).not.toContain('43');
  });

  test('a repeated command does nothing, and a named counter goes in once', () => {
    const books = playForces('1941-10-01');
    const command = addToPool(books.ledger(), 'cb', [unit('Ju.52'), inf122]);
    books.game.do(command).do(command);
    expect(books.pool()).toHaveLength(2);
    expect(() => books.write(addToPool, 'gbii', [inf122])).toThrow('Already in the pool');
  });

  test('names in other alphabets stay apart, and a long one is refused', () => {
    const books = playForces('1941-10-01').write(addToPool, 'cb', [unit('Ost Bn', 'Дон')]);
    expect(books.write(addToPool, 'cb', [unit('Ost Bn', 'Кубань')]).pool()).toHaveLength(2);
    expect(() => unit('Ost Bn', 'x'.repeat(41))).toThrow('can have 40 characters');
  });

  test('the types are those of counters, with the rest of the Rebuild Table after them', () => {
    const { listed, others } = counterTypes(tables);
    expect(listed).toEqual(expect.arrayContaining(['Inf Div', 'Ju.88', 'Truck Point']));
    expect(listed.filter((type) => ['SP', 'Pax Repl', 'Pz Div'].includes(type))).toEqual([]);
    expect(others).toEqual(expect.arrayContaining(['Pontoon Grp', 'Militia Div']));
  });
});
