import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { range } from '../../src/kernel/lists.ts';
import { ordersFor } from '../../src/ocs/arrivals/orders.ts';
import { readingNumbered, searchReadings } from '../../src/ocs/readings/readings.ts';
import { readReadings } from '../../src/ocs/readings/schema.ts';
import { game, maps, schedule } from './arrivals/helpers.ts';

const { readings } = game.reference;

const numbers = (some: readonly { number: number }[]) => some.map(({ number }) => number);
const unknown = (cited: number[]) => cited.filter((number) => !numbers(readings).includes(number));

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(yaml|tsx?)$/.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

/** Every number under a key that has "reading" in it, however deep. */
function citedIn(data: unknown, cites = false): number[] {
  if (typeof data === 'number') return cites ? [data] : [];
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) =>
    citedIn(value, /readings?$/i.test(key) ? key !== 'otherReading' : cites),
  );
}

test('there are 90, and the options are those that a campaign offers and the manual lists', () => {
  expect(numbers(readings)).toEqual(range(1, 90));
  expect(numbers(readings.filter(({ choice }) => choice === 'option'))).toEqual(
    game.options.map(({ reading }) => reading),
  );
  const manual = readFileSync('docs/readings.md', 'utf8');
  for (const { id, reading } of game.options) {
    expect(manual).toMatch(new RegExp(`\\| ${reading} +\\| \`${id}\``));
  }
});

test('every reading that a table cites exists', () => {
  const cited = filesIn('tables/case-blue').flatMap((text) => citedIn(parse(text)));
  expect(cited).toEqual(expect.arrayContaining([3, 22, 33, 52, 90]));
  expect(unknown(cited)).toEqual([]);
});

test('no rule or screen names a reading, and those that the orders lean on exist', () => {
  const citation = /\breadings?(?::|\.push\(| =)? ?(\d+|\[[^;]*?\](?=[,;]|\)| }|\n))|numbers=\{(\[.*?\])/gi;
  const written = ['src/ocs', 'src/campaign', 'src/ui', 'src/cli']
    .flatMap(filesIn)
    .flatMap((text) => [...text.matchAll(citation)])
    .flatMap(([, inRule, inScreen]) => (inRule ?? inScreen)?.match(/\b[1-9]\d*\b/g) ?? [])
    .map(Number);
  const given = ['gbii,eatg,cb', 'gbii,cb', 'gbii:partial,cb', 'eatg'].flatMap((text) =>
    game.turns
      .flatMap((turn) => ordersFor(game, schedule, turn, maps(text)))
      .flatMap((order) => order.readings),
  );
  expect(written).toEqual([]);
  expect(given).toEqual(expect.arrayContaining([40, 43, 44, 45, 46, 57]));
  expect(unknown(given)).toEqual([]);
});

test('a search finds words in any order, and puts a number first', () => {
  expect(numbers(searchReadings(readings, 'deep KERCH'))).toEqual([5]);
  expect(numbers(searchReadings(readings, 'bf110'))).toEqual([19, 65]);
  expect(numbers(searchReadings(readings, '29'))[0]).toBe(29);
  expect(searchReadings(readings, 'zeppelin')).toEqual([]);
  expect(searchReadings(readings, ' ')).toHaveLength(90);
});

test('an unknown number is refused with the range', () => {
  expect(readingNumbered(readings, '22').where).toBe('German Supply Table');
  expect(() => readingNumbered(readings, '91')).toThrow('no reading "91". They run from 1 to 90.');
});

test('a gap in the numbers fails the build', () => {
  const file = 'tables/case-blue/readings.yaml';
  const content = parse(readFileSync(file, 'utf8').replace('number: 17\n', 'number: 71\n'));
  expect(() => readReadings({ file, content })).toThrow(/readings.yaml: .* is numbered 71, where 17 is next/);
});
