import { expect, test } from 'vitest';
import { recordLosses } from '../../../src/campaign/forces/losses.ts';
import { addToPool } from '../../../src/campaign/forces/pool.ts';
import { playForces, unit } from './play-forces.ts';

const inf62 = [unit('Inf Div', '62')];

test('step losses add up', () => {
  const books = playForces('1941-10-01').write(recordLosses, inf62, { steps: 2, reduced: true });
  books.write(recordLosses, inf62, { steps: 1, reduced: true });
  expect(books.ledger().losses).toMatchObject([{ steps: 3, reduced: true }]);
  expect(() => books.write(recordLosses, inf62, { steps: 1 })).toThrow('less 3 steps');
  expect(books.write(recordLosses, inf62, { steps: 4 }).ledger().losses).toMatchObject([
    { steps: 4, reduced: false },
  ]);
  expect(() => books.write(recordLosses, inf62, { steps: 4 })).toThrow('dead pile already');
});

test('a dead division has no default number of steps', () => {
  expect(() => playForces('1941-10-01').write(recordLosses, inf62)).toThrow('how many steps');
});

test.each([
  ['Organic Truck', '', '8 Pz Div'],
  ['Pz Bn', 'I/10', ''],
  ['Pz Bn', 'i/10', '8 pz'],
])('the pool takes the %s %s of 8 Pz once', (type, designation, formation) => {
  const books = playForces('1941-10-01').write(addToPool, 'gbii', [
    unit(type, designation.toUpperCase(), '8 Pz Div'),
  ]);
  expect(() => books.write(addToPool, 'gbii', [unit(type, designation, formation)])).toThrow(
    'Already in the pool',
  );
});

test('the pool does not take a counter again that this turn releases', () => {
  const add = (books) => books.write(addToPool, 'gbii', [unit('Inf Div', '122')]);
  expect(() => add(add(playForces('1942-03-08')))).toThrow('Already in the pool');
});
