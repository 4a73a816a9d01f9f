import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ordersFor } from '../../../src/ocs/arrivals/orders.ts';
import { findUnit } from '../../../src/ocs/arrivals/search.ts';
import { whereabouts } from '../../../src/ocs/arrivals/whereabouts.ts';
import { adviceText, countersText, warningText } from '../../../src/ocs/arrivals/words.ts';
import { fullMaps } from '../../../src/ocs/maps.ts';
import { caseBlue } from '../../support/games.ts';

const soviet = caseBlue.sides[1];
const { schedule } = soviet;
const on = (turn, ...sets) => ordersFor(caseBlue, schedule, turn, fullMaps(caseBlue, sets));

describe('the Soviet order of arrival', () => {
  test('has the entries and counters of an independent count, on every turn', () => {
    const counted = readFileSync(new URL('soviet-counts.txt', import.meta.url), 'utf8').match(/^\d.*/gm);
    const rows = caseBlue.turns.map((turn) => {
      const entries = schedule.turns[turn] ?? [];
      const notes = soviet.reminders.filter(({ from, to }) => from === turn && to === turn).length;
      return [turn, entries.length + notes, notes, entries.flatMap(({ counters }) => counters).length];
    });
    expect(rows.map((row) => row.join(' '))).toEqual(counted);
    expect(rows.reduce((total, [, entries]) => total + entries, 0)).toBe(600);
    expect(schedule.confidence).toBe('single-source');
  });

  test.each([
    ['1 Mech Corps', '1942-09-08'],
    ['2 Mech Corps', '1942-09-12'],
    ['3 Mech Corps', '1942-09-19'],
    ['4 Mech Corps', '1942-10-15'],
    ['1 Gd Mech Corps', '1942-11-01'],
    ['13 Mech Corps', '1942-11-01'],
    ['6 Mech Corps', '1942-12-05'],
    ['5 Mech Corps', '1942-12-12'],
    ['3 Gd Mech Corps', '1942-12-19'],
    ['2 Gd Mech Corps', '1942-12-22'],
  ])('brings %s on %s, as the GBII options have it', (name, turn) => {
    const has = ({ counters }) => counters.some(({ formation }) => formation === name);
    expect(caseBlue.turns.find((one) => schedule.turns[one]?.some(has))).toBe(turn);
  });

  test('gives each kind of Guards exchange its own rule', () => {
    const rules = (turn, set) =>
      on(turn, set)
        .filter(({ effect }) => effect === 'exchange')
        .map((order) => [
          countersText(order.counters),
          adviceText(caseBlue, order).match(/GBII [\d.]+\w/)[0],
        ]);
    expect(rules('1942-11-26', 'eatg')).toEqual([['14-4-3 Gd Inf Div (52 Gd)', 'GBII 3.5a']]);
    expect(rules('1942-11-22', 'gbii')).toEqual([['2x La.5 Gd', 'GBII 3.3e']]);
    expect(rules('1942-12-26', 'eatg')).toEqual([
      [
        '24 Tank Corps (all counters) becomes 2 Gd Tank Corps (4 Gd, 25 Gd, 26 Gd Tank Bde, 4 Gd Mtrd Inf Bde)',
        'GBII 3.5b',
      ],
    ]);
  });

  test('keeps an oddity as it is, with a warning', () => {
    const [removal] = on('1943-03-12', 'eatg').filter(({ effect }) => effect === 'remove');
    expect(removal.warnings.map((warning) => warningText(removal, warning))).toEqual([
      '4 Gd Tank Corps (41 Tank Bn): this battalion came with 4 Gd Mech Corps on 12 Jan 1943. Check your booklet.',
    ]);
  });

  test('keeps the counters that join a corps on the turn that the rest of it leaves', () => {
    const places = whereabouts(caseBlue, schedule, findUnit(schedule, '22 Tank Corps'), '1942-08-08');
    const names = (wanted) =>
      places
        .filter(({ status }) => status === wanted)
        .flatMap(({ units }) => units.map((one) => one.designation));
    expect(names('map')).toEqual(['133', '173', '176', '182', '22']);
    expect(names('removed')).toEqual(['3', '13', '36']);
  });
});
