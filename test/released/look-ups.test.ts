import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { adjutant, json } from '../cli/run.ts';
import { cases, record, schedule } from './answers.ts';

/** The last digits of a probability depend on the order of the sums. */
const nearly = (answer) =>
  JSON.parse(JSON.stringify(answer), (_, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 8) : value,
  );

/** A sum that comes to a whole number may miss it by as little. */
const rounded = (answer) =>
  JSON.parse(JSON.stringify(answer), (_, value) => (typeof value === 'number' ? +value.toFixed(10) : value));

describe('the command line answers as release 1 did', () => {
  test.each(cases('commands'))('%s', async (line, answer) => {
    expect(rounded(await json(line))).toMatchObject(nearly(answer));
  });

  test.each(Object.entries(record('terminal')))('in words: %s', async (line, lines) => {
    expect(await adjutant(line)).toEqual({ status: 0, out: lines.join('\n'), err: '' });
  });
});

describe('the library answers as release 1 did', () => {
  test.each(cases('library'))('%s(%j)', (name, input, answer) => {
    expect(library[name](input)).toMatchObject(answer);
  });

  test.each(cases('refusals'))('%s(%j) is refused with the code %s', (name, input, code) => {
    expect(() => library[name](input)).toThrow(library.InputError);
    expect(() => library[name](input)).toThrow(expect.objectContaining({ code }));
  });

  test('the whole order of arrival', () => {
    const { input, entries } = record('schedule');
    expect(schedule(input)).toEqual(entries);
  });
});
