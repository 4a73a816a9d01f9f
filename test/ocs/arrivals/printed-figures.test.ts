import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countersOf } from '../../../src/ocs/arrivals/counters.ts';
import { schedule } from './helpers.ts';

const printed = readFileSync(new URL('printed-figures.txt', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .filter((line) => /^\d/.test(line));

function figures(turn, entry, setPrinted) {
  const counters = countersOf(schedule, entry);
  const values = counters.flatMap((counter) => counter.values ?? []).sort();
  const names = counters.map(({ formation, designation, type }) => [formation, designation, type].join(' '));
  const numbers = new Set(names.join(' ').match(/\d+/g)?.map(Number));
  const where = entry.to ? `${entry.sets[0]}>${entry.to}` : entry.sets.toSorted().join('/');
  return [
    turn,
    entry.kind,
    setPrinted ? where : '?',
    counters.length,
    [...new Set(values)].map((one) => `${values.filter((other) => other === one).length}x${one}`).join(' '),
    [...numbers].sort((a, b) => a - b).join(' '),
  ]
    .join(' | ')
    .trim();
}

test('every entry has the turn, action, map sets, count, values and unit numbers that are printed', () => {
  // The reorganisation of 29 March 1942 is printed as a rule, with no figures.
  const entries = Object.entries(schedule.turns).flatMap(([turn, own]) =>
    own.filter(({ kind }) => kind !== 'reorganise').map((entry) => ({ turn, entry })),
  );
  expect(entries.map(({ turn, entry }, i) => figures(turn, entry, !printed[i]?.includes('?')))).toEqual(
    printed,
  );
});
