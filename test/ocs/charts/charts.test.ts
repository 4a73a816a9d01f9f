import { describe, expect, it } from 'vitest';
import { airBaseTable, attritionTable, flakTable, simpleCharts } from '../../../src/data/charts.table.ts';
import { attritionSheet } from '../../../src/ocs/charts/attrition-words.ts';
import { parseStacks } from '../../../src/ocs/charts/attrition.ts';
import { flakChart } from '../../../src/ocs/charts/flak-words.ts';
import { refitCapacity } from '../../../src/ocs/charts/refit.ts';
import { simpleChart } from '../../../src/ocs/charts/simple-words.ts';
import { outOf, run, sheetOf } from './support.ts';

const simple = (id: string) =>
  simpleChart(
    simpleCharts.find((chart) => chart.id === id),
    4,
  );

function said(chart, query, ...totals) {
  const { headline, sentences } = run(sheetOf(chart, query).procedure, ...totals);
  return [headline, ...sentences];
}

describe('attrition', () => {
  const list = (text) => attritionSheet(attritionTable, parseStacks(attritionTable, text));
  const chart = {
    fields: ['ar', 'steps'].map((id) => ({ kind: 'number', id, min: 0, max: 99, start: 3 })),
    sheet: (answers) => list(`${answers.number('ar')}/${answers.number('steps')}`),
  };

  it('rolls a list of stacks in order', () => {
    expect(run(list('4/4, 4/5+ 0-2').procedure, 7, 7, 6)).toMatchObject({
      headline: 'Losses in 2 of 3 stacks',
      sentences: [
        '1. AR 4, 4 steps · No loss.',
        '2. AR 4, 5+ steps · 2 steps lost.',
        '3. AR 0, 2 steps · Every step lost.',
      ],
    });
  });

  it.each(['6/2', '2/0', '2', '2/3+'])('refuses the stack %s', (text) => {
    expect(() => list(text)).toThrow(`"${text}" is not a stack`);
  });

  it('reads each action rating in its own column', () => {
    expect(
      [0, 1, 2, 3, 4, 5].map((ar) => run(sheetOf(chart, `ar=${ar}&steps=4`).procedure, 8).working[0].value),
    ).toEqual(['All', '4', '4', '2', '1', '0']);
  });

  it('adds 3 from five steps', () => {
    expect(said(chart, 'ar=4&steps=4', 7)[0]).toBe('No loss');
    expect(said(chart, 'ar=4&steps=5', 7)[0]).toBe('2 steps lost');
    expect(said(chart, 'ar=5&steps=9', 12)[0]).toBe('Every step lost');
  });

  it('takes no more steps than there are', () => {
    expect(outOf(36, sheetOf(chart, 'ar=3&steps=2').lists[0].chances)).toEqual({
      'No loss': 10,
      '1 step lost': 11,
      'Every step lost': 15,
    });
  });
});

describe('flak', () => {
  const chart = flakChart(flakTable, airBaseTable);

  it.each([
    ['', [8], '+0', 'No effect'],
    ['hq=1', [10], '+1', 'Step lost'],
    ['aircraft=3&zone=1&fighter=1', [10, 1], '+2', 'Step lost'],
  ])("plays the rulebook's example %s", (query, dice, modifier, outcome) => {
    expect(sheetOf(chart, query).headline).toBe(modifier);
    expect(said(chart, query, ...dice)[0]).toBe(outcome);
  });

  it.each([
    ['aircraft=2&base=3&points=2', '+5'],
    ['zone=1', '+2'],
    ['mission=trainbusting', '+0'],
    ['mission=trainbusting&zone=1', '+3'],
    ['mission=transport&zone=1', '+2'],
    ['mission=transport&hq=1', 'No roll'],
    ['mission=sweep&zone=1', 'No roll'],
  ])('gives %s %s', (query, modifier) => expect(sheetOf(chart, query).headline).toBe(modifier));

  it('picks the loss on the Mission Loss Table', () => {
    expect(said(chart, 'aircraft=2', 11, 3)[1]).toMatch(/^Aircraft 1 /);
    expect(said(chart, 'aircraft=3', 11, 3)[1]).toMatch(/^Aircraft 2 /);
    expect(said(chart, 'aircraft=4', 11, 5)[1]).toContain('lowest barrage strength');
    expect(outOf(216, sheetOf(chart, 'aircraft=2').lists[0].chances)).toEqual({
      None: 198,
      'Aircraft 1 in the stack': 9,
      'Aircraft 2 in the stack': 9,
    });
  });
});

describe("the rulebook's examples for the simple charts", () => {
  it('aborts both aircraft on 9 with 2 against 4', () => {
    expect(said(simple('air-combat'), 'attacker=2&defender=4', 9, 4)).toEqual([
      'Both abort',
      'No step is lost.',
    ]);
  });

  it('captures a quarter of three loaded trucks', () => {
    expect(said(simple('capture'), 'what=trucks&points=3&sp=3', 3)).toEqual([
      '1 point and 3T captured (25%)',
      'The rest, 2 points and 2 SP 1T, moves up to 10 hexes.',
    ]);
  });

  it('captures half of a dump of 9 SP', () => {
    expect(said(simple('capture'), 'sp=9&points=3', 5)).toEqual([
      '4 SP 2T captured (50%)',
      'The rest, 4 SP 2T, is destroyed.',
    ]);
  });

  it('blows three quarters of 3 SP', () => {
    expect(said(simple('dump-blowing'), 'sp=3', 4)[0]).toBe('2 SP 1T destroyed (75%)');
  });
});

describe('the simple charts', () => {
  it.each([
    ['breakout', '', 6, 'The unit breaks out', 2],
    ['breakout', 'first=1', 6, 'The unit breaks out', 3],
    ['air-combat', 'attacker=4&defender=3', 36, 'The defender aborts', 21],
    ['air-drop', '', 36, 'The drop succeeds', 30],
    ['air-drop', 'hex=friendly-closed', 36, 'The drop succeeds', 26],
    ['air-drop', 'hex=enemy-clear&glider=1', 36, 'The drop succeeds', 30],
    ['air-drop', 'hex=enemy-closed&by=soviet', 36, 'The drop succeeds', 15],
    ['air-base-capture', '', 36, 'The aircraft loses a step', 15],
    ['air-base-capture', 'active=1&advance=1', 36, 'The aircraft loses a step', 1],
    ['facility', 'strength=4&target=rail', 6, 'Some effect', 2],
    ['facility', 'strength=4&target=port', 6, 'Some effect', 1],
  ])('%s with "%s": of %d ways, "%s" has %d', (id, query, ways, label, count) => {
    expect(outOf(ways, sheetOf(simple(id), query).key)[label]).toBe(count);
  });

  it('throws a second die only where the chart has one', () => {
    expect(said(simple('breakout'), '', 4)).toEqual(['The unit is eliminated']);
    expect(said(simple('breakout'), '', 5, 3)).toEqual(['The unit breaks out', 'It returns after 3 turns.']);
    expect(outOf(216, sheetOf(simple('air-combat')).lists[0].chances)['Both abort, with a step lost']).toBe(
      12,
    );
  });

  it('barrages an air base, with a die for each aircraft', () => {
    const query = 'strength=21&firer=artillery&aircraft=2';
    expect(sheetOf(simple('facility'), query).details).toEqual(['Column: 21-40', 'Costs 4T.']);
    expect(said(simple('facility'), query, 5, 3, 4)).toEqual([
      '2 levels lost, aircraft hit on 4+',
      'An air base never falls below level 1.',
      'Aircraft 1 is unharmed.',
      'Aircraft 2 loses a step.',
    ]);
    expect(said(simple('facility'), `${query}&target=port`, 5)[0]).toBe('2 hits on the port');
  });

  it('falls back from an impossible answer', () => {
    expect(sheetOf(simple('facility'), 'strength=-4&target=moon&aircraft=1.5').situation).toBe(
      'Barrage strength: 10; Fired by: Aircraft or ships; Target: Air base',
    );
  });
});

describe('refit', () => {
  const capacities = (halfRefit) => airBaseTable.bases.map((base) => refitCapacity(base, { halfRefit }));

  it('is 6 at level 3, where 7 may be active, and half in Deep Freeze', () => {
    expect(capacities(false)).toEqual([1, 2, 4, 6]);
    expect(airBaseTable.bases.at(-1).active).toBe(7);
    expect(capacities(true)).toEqual([0.5, 1, 2, 3]);
  });
});
