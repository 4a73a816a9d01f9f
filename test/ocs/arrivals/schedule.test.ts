import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { countersOf, findCounter, findEntry } from '../../../src/ocs/arrivals/counters.ts';
import { parseCounterNumbers } from '../../../src/ocs/arrivals/entry-schema.ts';
import { findOrder, ordersFor, scheduledOrders } from '../../../src/ocs/arrivals/orders.ts';
import * as words from '../../../src/ocs/arrivals/words.ts';
import { everyCoverage, game, maps, orders, orderWith, schedule } from './helpers.ts';

const entries = Object.values(schedule.turns).flat();
const counters = entries.flatMap((entry) => countersOf(schedule, entry));
const lines = (file: string) =>
  readFileSync(new URL(file, import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));

test('has 178 turns and 478 entries', () => {
  expect(game.turns).toHaveLength(178);
  expect(entries).toHaveLength(478);
  expect(orders('1941-10-19')).toEqual([]);
});

test.each([
  ['1942-07-22', 71],
  ['1942-08-01', 44],
])('%s with CB alone has %i counters', (turn, count) => {
  const applying = orders(turn, 'cb').filter(({ effect }) => effect !== 'ignored');
  expect(applying.flatMap((order) => order.counters)).toHaveLength(count);
});

test('a day that is no turn is refused', () => {
  expect(() => orders('1942-07-09')).toThrow('9 Jul 1942 is not a turn');
});

test('is small enough for the first load', () => {
  expect(gzipSync(JSON.stringify(schedule)).length).toBeLessThan(20_000);
});

test('every counter has exactly one effect under every coverage', () => {
  expect(everyCoverage).toHaveLength(63);
  const ids = counters.map(({ id }) => id).sort();
  expect(new Set(ids).size).toBe(ids.length);
  for (const coverage of everyCoverage) {
    const all = game.turns.flatMap((turn) => ordersFor(game, schedule, turn, coverage));
    expect(
      all
        .flatMap((order) => order.counters.map(({ id }) => id))
        .sort()
        .join(),
    ).toBe(ids.join());
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    const broken = all.filter(
      ({ effect, question, sets, counters }) =>
        counters.length === 0 ||
        sets.length === 0 ||
        (effect === 'decide') !== (question !== undefined) ||
        (effect !== 'ignored' && sets.some((set) => coverage[set] === 'out')),
    );
    expect(broken).toEqual([]);
  }
});

test('every order can be put into words', () => {
  const views = ['gbii', 'eatg,cb', 'gbii:partial,cb', 'eatg:partial,cb:partial'].map(maps);
  const sentences = game.turns
    .flatMap((turn) => [
      ...scheduledOrders(game, schedule, turn),
      ...views.flatMap((view) => ordersFor(game, schedule, turn, view)),
    ])
    .flatMap((order) => [
      words.orderHeading(game, order),
      words.reasonText(game, order),
      words.countersText(order.counters),
      ...order.warnings.map((warning) => words.warningText(order, warning)),
      ...(order.place ? [words.placementText(game, order.place)] : []),
      ...(order.question ? [words.questionText(game, order)] : []),
    ]);
  expect(sentences.filter((text) => /^$|^ | $| {2}| [.,]|undefined/.test(text))).toEqual([]);
});

describe('ids', () => {
  test('are exactly those released', () => {
    const released = lines('released-ids.txt').flatMap((line) => {
      const [id, turn, ...numbers] = line.split(' ');
      return parseCounterNumbers(numbers.join(' ')).map((n) => `${turn} ${id}.${n}`);
    });
    const present = Object.entries(schedule.turns).flatMap(([turn, list]) =>
      list.flatMap((entry) => countersOf(schedule, entry).map(({ id }) => `${turn} ${id}`)),
    );
    expect(present.sort()).toEqual(released.sort());
  });

  test('unit keys are exactly those released', () => {
    expect([...new Set(counters.map(({ unit }) => unit))].sort()).toEqual(lines('released-units.txt').sort());
  });

  test('tell apart copies, which share a unit', () => {
    const copies = orderWith('1942-05-26', '26-2-2 Arty Grp').counters;
    expect(new Set(copies.map(({ id }) => id)).size).toBe(3);
    expect(copies.map(({ unit }) => unit)).toEqual(['arty-grp', 'arty-grp', 'arty-grp']);
  });

  test('lead back to the entry, order and counter', () => {
    expect(findEntry(schedule, 'e84:if-dead')?.turn).toBe('1942-01-22');
    expect(findOrder(game, schedule, 'e84:if-dead', maps('gbii'))?.effect).toBe('decide');
    expect(findOrder(game, schedule, 'e84:if-dead', maps('cb'))).toBeUndefined();
    expect(findCounter(schedule, 'e2.3')?.designation).toBe('62');
    expect(findCounter(schedule, 'e2.99')).toBeUndefined();
    expect(findCounter(schedule, 'nonsense')).toBeUndefined();
  });
});
