// The expected values are counted from the booklet's figures as typed here, without the app's rules.
import { describe, expect, test } from 'vitest';
import { knownIn, planFor } from '../../../src/campaign/forecast/plan.ts';
import { rollSlot } from '../../../src/campaign/steps/roll.ts';
import { overruleSlot } from '../../../src/campaign/steps/overrule.ts';
import { closeTurn } from '../../../src/campaign/turn.ts';
import { overruleWeather } from '../../../src/campaign/weather/weather.ts';
import { alternativesTo, comparisonGrid } from '../../../src/campaign/forecast/what-if.ts';
import { typedTotal } from '../../../src/kernel/dice.ts';
import { sum } from '../../../src/kernel/lists.ts';
import { percent } from '../../../src/kernel/text.ts';
import { ordersThatMay, scheduledPoints } from '../../../src/ocs/arrivals/outlook.ts';
import type { Forecast } from '../../../src/ocs/forecast/forecast.ts';
import { replsForecastGrid } from '../../../src/ocs/forecast/step-words.ts';
import { chanceOfAtLeast } from '../../../src/ocs/forecast/supply.ts';
import { levelsOf, ordersAhead, scheduledTotal } from '../../../src/ocs/forecast/timeline.ts';
import { answersGrid, withoutImpossible } from '../../../src/ocs/forecast/weather-words.ts';
import { decimal, forecastCautions, premisesText, changeText } from '../../../src/ocs/forecast/words.ts';
import { OPTIONS } from '../../../src/ocs/situation.ts';
import { slot } from '../../campaign/play.ts';
import { ahead, axis, chances, expectCounted, game, near, on, played, premises, soviet } from './support.ts';

const DIE = [1, 2, 3, 4, 5, 6];
const THROWS = DIE.flatMap((a) => DIE.map((b) => a + b));
const added = (...parts: number[][]) =>
  parts.reduce((totals, part) => totals.flatMap((a) => part.map((b) => a + b)), [0]);

/** Columns of the German Supply Table, for rolls of 2-3, 4-5, 6-8, 9-10 and 11-12. */
const COLUMNS = {
  8: [7, 9, 11, 13, 14],
  10: [9, 11, 13, 15, 18],
  11: [11, 13, 15, 17, 20],
  12: [12, 15, 18, 20, 24],
};
const supplyAt = (status: keyof typeof COLUMNS) =>
  THROWS.map((roll) => COLUMNS[status][[3, 5, 8, 10, 12].findIndex((top) => roll <= top)]);
const meanAt = (status: keyof typeof COLUMNS) => sum(supplyAt(status)) / 36;

/** Columns of the German Repl Table, for modified rolls of 1 to 12. */
const PAX = [0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 3];
const TRUCK = [-2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1];
const rolled = (column: number[], modifier: number) =>
  THROWS.map((roll) => column[Math.min(12, roll + modifier) - 1]);

/** Every throw with three allocation dice, of which the first are used and keep a point on these faces. */
const allocated = (points: number[], keeps: number[]) =>
  points.flatMap((count) =>
    added(
      ...[0, 1, 2].map((i) =>
        DIE.map((face) => (i < Math.abs(count) && keeps.includes(face) ? Math.sign(count) : 0)),
      ),
    ),
  );

const repl = ({ repls }: Forecast, kind: string) => repls.kinds.find((one) => one.kind === kind)!;

test.each([
  ['the full game', {}],
  ['a part of it under every option', { maps: on('gbii:partial,cb'), options: OPTIONS }],
  [
    'the Soviet side',
    { side: soviet, maps: on('eatg'), facts: { facts: ['don', 'moscow', 'stalingrad'], rail: {} } },
  ],
  ['no counted set', { maps: on('cb:partial') }],
])('every distribution of all 178 turns sums to 1: %s', (_, more) => {
  const { supply, repls, weather } = ahead('1941-10-01', '1943-05-29', more);
  expect(supply.turns).toHaveLength(178);
  const all = [
    supply.distribution,
    ...repls.kinds.map(({ distribution }) => distribution),
    ...weather.turns.flatMap(({ zones }) => zones.flatMap(({ ground, flight }) => [ground, flight])),
  ];
  for (const distribution of all) expect(sum([...distribution.values()])).toBeCloseTo(1, 11);
});

// The forecast works a roll out once for turns that read alike, and takes the order of arrival without its units.
test.each([
  [axis, 'gbii:partial,eatg'],
  [axis, 'gbii,cb'],
  [soviet, 'gbii,eatg,cb'],
])('every turn agrees with the rules run on that turn alone (%#)', (side, maps) => {
  const facts = { facts: side.facts.map(({ id }) => id), rail: {} };
  const { plan, supply, timeline } = ahead('1941-10-01', '1943-05-29', { side, maps: on(maps), facts });
  const alone = plan.situations.map((situation) => ({
    ...levelsOf(game, plan, situation),
    points: scheduledPoints(game, side.schedule, situation.turn, situation.maps),
  }));
  expect(timeline.turns).toEqual(alone);
  expect(supply.turns.map(({ mean }) => mean)).toEqual(
    plan.situations.map(({ turn }) => ahead(turn, turn, { side, maps: on(maps), facts }).supply.mean),
  );
});

describe('supply', () => {
  test('equals a count of all 46,656 throws across the step of December 1941', () => {
    const { supply } = ahead('1941-11-26', '1941-12-01');
    const totals = added(supplyAt(10), supplyAt(10), supplyAt(8)).sort((a, b) => a - b);
    expectCounted(supply.distribution, totals);
    expect([supply.low, supply.high]).toEqual([totals[4665], totals[41990]]);
    expect([supply.mean, chanceOfAtLeast(supply, 40)]).toEqual(
      near(sum(totals) / totals.length, totals.filter((sp) => sp >= 40).length / totals.length),
    );
  });

  test("follows the other reading of the damaged row, and a scenario's own status", () => {
    const { supply } = ahead('1941-10-01', '1941-10-01', {
      options: ['other-supply-row'],
      facts: { facts: [], rail: {}, status: 11 },
    });
    expect([...supply.distribution.keys()]).toEqual([10, 13, 15, 17, 20]);
  });

  test('keeps scheduled SPs apart from rolled ones', () => {
    const { supply, timeline } = ahead('1941-10-01', '1941-10-29');
    expect(supply.mean).toBeCloseTo(9 * meanAt(10), 10);
    expect(scheduledTotal(timeline.turns, 'sp')).toBe(4);
  });
});

describe('repls', () => {
  test('take no die with every set counted, and follow the year', () => {
    const { distribution } = repl(ahead('1942-12-29', '1943-01-01'), 'pax');
    expectCounted(distribution, added(rolled(PAX, 0), rolled(PAX, 1)));
  });

  test.each([
    ['eatg,cb', '1942-07-08', [4, 5, 6]],
    ['gbii', '1942-07-08', [1, 2, 3]],
    ['gbii', '1942-05-08', [1, 2, 3, 6]],
    ['cb', '1942-07-08', [6]],
  ])('on %s on %s are kept on %j', (maps, turn, keeps) => {
    const pax = repl(ahead(turn, turn, { maps: on(maps) }), 'pax');
    expectCounted(pax.distribution, allocated(rolled(PAX, 0), keeps));
    expect(pax.rolled).toBeCloseTo(sum(rolled(PAX, 0)) / 36, 12);
  });

  test('follow each option', () => {
    const under = (kind: string, maps: string, ...options: (typeof OPTIONS)[number][]) =>
      repl(ahead('1941-10-01', '1941-10-01', { maps: on(maps), options }), kind).distribution;
    const [pax, trucks] = [rolled(PAX, -1), rolled(TRUCK, -1)];
    expectCounted(under('pax', 'eatg', 'reroll-lost-repls'), pax);
    expectCounted(under('pax', 'gbii:partial,eatg'), allocated(pax, [4, 5]));
    expectCounted(under('pax', 'gbii:partial,eatg', 'partial-takes-repls'), pax);
    expectCounted(under('truck', 'eatg', 'allocate-core-only'), trucks);
    expectCounted(under('truck', 'eatg', 'allocate-losses'), allocated(trucks, [4, 5]));
    expectCounted(
      under('truck', 'eatg'),
      trucks.flatMap((count) => allocated([count], count < 0 ? DIE : [4, 5])),
    );
    expectCounted(
      under('truck', 'cb'),
      allocated(
        trucks.map((count) => Math.max(0, count)),
        [6],
      ),
    );
    expectCounted(under('pax', 'cb:partial'), [0]);
  });

  test('are rolled twice by the Soviets with Germans north of the Don', () => {
    const pax = (...facts: string[]) =>
      repl(ahead('1942-07-08', '1942-07-08', { side: soviet, facts: { facts, rail: {} } }), 'pax');
    const once = rolled([0, 0, 0, 0, 1, 2, 2, 3, 4, 5, 6, 6], 0);
    expectCounted(pax().distribution, once);
    expectCounted(pax('don').distribution, added(once, once));
  });
});

describe('weather', () => {
  test('equals a count of every die of both zones from 29 Oct to 5 Nov', () => {
    // Dry, Lt Mud, Mud and Freeze, by face.
    const turns = ['DDLLLM', 'LLLMFF', 'LLLMFF'];
    const zone = turns.reduce(
      (runs, faces) => runs.flatMap((run) => [...faces].map((face) => run + face)),
      [''],
    );
    const both = zone.flatMap((north) => zone.map((south) => north + south));
    const share = (runs: string[], wanted: RegExp) =>
      runs.filter((run) => wanted.test(run)).length / runs.length;
    const apart = ahead('1941-10-29', '1941-11-05');
    const together = ahead('1941-10-29', '1941-11-05', { options: ['one-weather-roll'] });
    for (const [question, wanted] of [
      ['Mud within 3 turns', /M/],
      ['Lt Mud or Mud within 3 turns', /[LM]/],
      ['First freeze by 5 Nov', /F/],
    ] as const) {
      const one = share(zone, wanted);
      expect(chances(apart, question)).toEqual(near(one, one, share(both, wanted)));
      expect(chances(together, question)).toEqual(near(one, one, one));
    }
  });

  test('gives ice and flight on the last turn, for the zones in play', () => {
    const december = ahead('1941-11-29', '1941-12-12');
    expect(chances(december, 'Major rivers frozen on 12 Dec')).toEqual(near(3 / 6, 3 / 6, 3 / 4));
    expect(chances(december, 'Minor rivers frozen on 12 Dec')).toEqual(near(5 / 6, 5 / 6, 35 / 36));
    expect(chances(december, 'Limited flight on 12 Dec')).toEqual(near(4 / 6, 4 / 6, 8 / 9));
    expect(chances(december, 'Mud within 5 turns')).toEqual([0, 0, 0]);
    const south = ahead('1942-07-01', '1942-07-05', { maps: on('cb') });
    expect(south.weather.zones).toEqual(['south']);
    expect(chances(south, 'Limited flight within 2 turns')).toEqual(near(11 / 36, 11 / 36));
  });
});

describe('the words', () => {
  test('give 100% only for a sure thing', () => {
    const all = ahead('1941-10-01', '1943-05-29');
    // No row makes Limited flight certain; 1-8 April is Lt Mud or Mud on every face.
    expect(chances(all, 'Limited flight within 178 turns')!.map(percent)).toEqual(['>99%', '>99%', '>99%']);
    expect(chances(all, 'Lt Mud or Mud within 178 turns')).toEqual([1, 1, 1]);
    // 18 turns at status 10 give 9 SP or more each.
    const { supply } = ahead('1941-10-01', '1941-11-29');
    expect([162, 163].map((sp) => percent(chanceOfAtLeast(supply, sp)))).toEqual(['100%', '>99%']);
  });

  test.each([
    ['1941-11-19', '1941-11-22', 'First freeze by 22 Nov', 1],
    ['1941-12-01', '1941-12-05', 'Any freeze within 2 turns', 1],
    ['1942-03-26', '1942-04-01', 'Any freeze within 3 turns', 11 / 36],
    ['1942-10-29', '1942-11-01', 'First freeze by 1 Nov', 1 / 3],
  ])('call a freeze the first only before one was certain: %s', (first, last, question, chance) => {
    expect(chances(ahead(first, last), question)![0]).toBeCloseTo(chance, 10);
  });

  test('round equal halves alike', () => {
    expect([16.75 - 1e-13, 16.75 + 1e-13, -0.25, -0.04].map(decimal)).toEqual([
      '16.8',
      '16.8',
      '-0.3',
      '0.0',
    ]);
  });

  test('say what does not count', () => {
    const stalingrad = { side: soviet, facts: { facts: ['stalingrad'], rail: {} } };
    const cautions = (last: string) =>
      forecastCautions(game, ahead('1942-11-01', last, stalingrad).plan).join();
    expect(cautions('1942-11-15')).toContain('Stalingrad transportation does not count');
    expect(cautions('1942-11-19')).not.toContain('does not count');
    const partial = ahead('1942-11-01', '1942-11-05', {
      maps: on('cb:partial'),
      facts: { facts: [], rail: { gbii: 3 } },
    });
    expect(replsForecastGrid(partial, partial.repls).notes!.join()).toContain('no repl roll');
    expect(premisesText(game, partial.plan)).not.toContain('rail cap');
  });
});

describe('what a campaign has settled', () => {
  const north = (turn: string, ground: string) =>
    overruleWeather(turn, [{ zones: ['north'], ground, flight: 'normal' }]);

  test('counts as known', () => {
    const first = '1941-11-01';
    const campaign = played(
      { first },
      north(first, 'mud'),
      rollSlot(first, slot('axis', 'supply'), { supply: [typedTotal(12, 2)] }),
      overruleSlot(first, slot('axis', 'repls'), { pax: 7 }),
    );
    const known = ahead(first, '1941-11-05', { known: knownIn(campaign, axis) });
    expect(chances(known, 'Mud within 2 turns')).toEqual(near(1, 11 / 36, 1));
    expect(chances(known, 'First freeze by 5 Nov')).toEqual(near(1 / 3, 5 / 9, 1 - (2 / 3) ** 3));
    expectCounted(known.supply.distribution, added([18], supplyAt(10)));
    expectCounted(repl(known, 'pax').distribution, added([7], rolled(PAX, -1)));
  });

  test("includes this winter's first freeze, but not last winter's", () => {
    const thawed = played({ first: '1941-11-01' }, north('1941-11-01', 'lt-freeze'), closeTurn('1941-11-01'));
    const known = ahead('1941-11-05', '1941-11-05', { known: knownIn(thawed, axis) });
    expect(chances(known, 'First freeze by 5 Nov')).toEqual(near(1, 1 / 3, 1));
    const spring = played({ first: '1942-03-29' }, north('1942-03-29', 'lt-freeze'), closeTurn('1942-03-29'));
    expect(knownIn(spring, axis).froze).toEqual({});
  });

  test('does not take a freeze in March for the first', () => {
    const late = played({ first: '1942-03-22' }, north('1942-03-22', 'lt-freeze'), closeTurn('1942-03-22'));
    const known = ahead('1942-03-26', '1942-03-26', { known: knownIn(late, axis) });
    expect(chances(known, 'Any freeze on 26 Mar')).toEqual(near(1 / 6, 1 / 6, 11 / 36));
    expect(answersGrid(game, known.plan, known.weather).notes!.join()).not.toContain('first freeze');
  });

  test('leaves out arrivals that are part of the set-up', () => {
    const orders = (arrivalsOnMap: boolean) =>
      ordersAhead(
        game,
        ahead('1941-10-12', '1941-10-12', {
          known: knownIn(played({ first: '1941-10-12', arrivalsOnMap }), axis),
        }).plan,
      )[0].orders;
    expect(orders(false)).not.toEqual([]);
    expect(orders(true)).toEqual([]);
  });
});

describe('the timeline', () => {
  test('marks every step of the printed tables', () => {
    const { changes } = ahead('1941-10-01', '1943-05-29').timeline;
    expect(changes.map((one) => [one.turn, one.falls, changeText(game, axis, one)])).toEqual([
      ['1941-12-01', true, 'Supply status 10 → 8. Rail GBII 9 → 3 and EatG 2 → 0.'],
      ['1942-02-01', false, 'Supply status 8 → 10. Rail GBII 3 → 7, EatG 0 → 2 and CB 0 → 1.'],
      ['1942-04-01', false, 'Supply status 10 → 12. Rail GBII 7 → 9, EatG 2 → 4 and CB 1 → 2.'],
      ['1942-06-01', true, 'Schwerpunkt moves to EatG. Rail GBII 9 → 5 and EatG 4 → 8.'],
    ]);
  });

  test('warns of a drop beyond the span, unless play ends first', () => {
    expect(ahead('1941-10-01', '1941-10-05').timeline).toMatchObject({
      changes: [],
      nextFall: { turn: '1941-12-01', after: 18 },
    });
    expect(ahead('1941-10-01', '1941-10-05', { end: '1941-11-29' }).timeline.nextFall).toBeUndefined();
  });

  test('has withdrawals, unless the side has no order of arrival', () => {
    const [turn] = ordersAhead(game, ahead('1941-10-29', '1941-10-29').plan);
    expect(
      ordersThatMay(turn.orders, 'remove').flatMap(({ counters }) =>
        counters.map(({ designation }) => designation),
      ),
    ).toContain('28');
    const { plan, timeline } = ahead('1941-10-29', '1941-10-29', {
      side: { ...soviet, schedule: undefined },
    });
    expect(timeline).toMatchObject({ hasSchedule: false, turns: [{ points: [] }] });
    expect(ordersAhead(game, plan)[0].orders).toEqual([]);
  });
});

describe('what if', () => {
  const october = premises('1941-10-01', '1941-10-29');
  const names = (...given: Parameters<typeof premises>) =>
    alternativesTo(game, premises(...given)).map(({ name }) => name);
  const rows = (facts: object) =>
    Object.fromEntries(
      comparisonGrid(game, october, { facts: [], rail: {}, ...facts }).rows.map(({ label, cells }) => [
        label,
        cells,
      ]),
    );

  test('offers each other Schwerpunkt and the oil fields', () => {
    expect(names('1941-10-01', '1941-10-29')).toEqual([
      'Schwerpunkt on EatG',
      'Schwerpunkt on CB',
      'Maikop oil fields',
      'Grozny oil fields',
      'Maikop oil fields and Grozny oil fields',
    ]);
    expect(
      names('1942-07-08', '1942-07-29', {
        maps: on('cb'),
        facts: { focus: 'cb', facts: ['maikop'], rail: {} },
      }),
    ).toEqual(['Schwerpunkt as in history', 'No longer: Maikop oil fields', 'Grozny oil fields']);
  });

  test('prices them in SP and rail', () => {
    expect(rows({ facts: ['maikop', 'grozny'] })['Rolled SP'][2]).toBe(
      `+${(9 * (meanAt(12) - meanAt(10))).toFixed(1)}`,
    );
    expect(rows({ focus: 'cb' })).toMatchObject({
      'Rolled SP': [expect.any(String), expect.any(String), '0'],
      'GBII rail': ['9.0', '4.0', '-5.0'],
      'CB rail': ['0.0', '5.0', '+5.0'],
    });
  });
});

test('a span that runs backwards is refused', () => {
  expect(() => planFor(game, premises('1941-10-05', '1941-10-01'))).toThrow('is before the start');
});

test('weather that cannot come is named in one line, and keeps no row', () => {
  const summer = withoutImpossible(ahead('1942-07-08', '1942-08-05').weather);
  expect(summer.text).toBe(
    'No chance on these turns: Mud; Lt Mud or Mud; Any freeze; Minor rivers frozen; Major rivers frozen.',
  );
  expect(summer.possible.answers.map(({ condition }) => condition.text)).toEqual([
    'Limited flight',
    'Limited flight',
  ]);
  expect(withoutImpossible(ahead('1941-10-01', '1942-01-29').weather).text).toBe('');
});
