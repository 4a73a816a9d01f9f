import { describe, expect, test } from 'vitest';
import { scheduledOrders } from '../../../src/ocs/arrivals/orders.ts';
import { scheduledPoints, standingOffers, upcomingWithdrawals } from '../../../src/ocs/arrivals/outlook.ts';
import { adviceText, countersText, placementText, warningText } from '../../../src/ocs/arrivals/words.ts';
import { ALL, game, maps, names, orders, orderWith, outcome, schedule } from './helpers.ts';

describe('each kind of entry on a full, short, partial and absent set', () => {
  test.each([
    ['1941-10-12', 'Inf Div (132)', 'cb', 'arrive', 'check-scenario'],
    ['1941-10-15', 'Korne', 'cb', 'arrive', 'check-scenario'],
    ['1941-10-12', 'Inf Div (71)', 'eatg', 'remove', 'decide'],
    ['1942-04-01', '66 PG Rgt', 'eatg', 'exchange', 'decide'],
    ['1941-12-01', 'Nehring', 'gbii', 'pool-add', 'check-scenario'],
    ['1942-11-22', '5 Fld', 'cb', 'pool-add', 'check-scenario'],
    ['1942-03-08', 'Inf Div (122)', 'gbii', 'pool-release', 'check-scenario'],
    ['1941-10-12', '250 Sp', 'gbii', 'decide', 'check-scenario'],
    ['1941-12-05', 'Arty Grp', 'gbii', 'decide', 'check-scenario'],
    ['1942-05-19', '43 PJ Bn', 'gbii', 'decide', 'check-scenario'],
    ['1943-01-26', 'Krasnodar', 'cb', 'decide', 'decide'],
    ['1943-02-08', '22 Pz Div', 'eatg', 'decide', 'decide'],
    ['1943-03-01', 'T-34', 'eatg', 'decide', 'check-scenario'],
    ['1943-04-05', 'Bf.110', 'gbii', 'decide', 'check-scenario'],
  ])('%s %s', (turn, part, set, counted, partial) => {
    const others = ALL.split(',').filter((id) => id !== set);
    const under = (text) => outcome(orderWith(turn, part, text));
    expect([ALL, set, `${set}:short`, `${set}:partial`, others.join()].map(under)).toEqual([
      ...Array(3).fill(`${counted} ${set}`),
      `${partial} ${set}`,
      'ignored',
    ]);
  });
});

describe('transfers', () => {
  test.each([
    ['eatg,cb', 'ignored', 'transfer-both'],
    ['eatg:partial,cb:short', 'ignored', 'transfer-both'],
    ['eatg', 'remove eatg', 'transfer-out'],
    ['gbii,eatg:partial', 'remove eatg', 'transfer-out'],
    ['cb', 'arrive cb', 'transfer-in'],
    ['cb:partial', 'arrive cb', 'transfer-in'],
    ['gbii', 'ignored', 'transfer-neither'],
  ])('EatG to CB with %s', (text, result, reason) => {
    const order = orderWith('1941-11-12', 'AG Bn (197)', text);
    expect([outcome(order), order.reason]).toEqual([result, reason]);
    expect(order.place).toEqual(reason === 'transfer-in' ? { from: 'eatg' } : undefined);
  });

  test.each([
    ['1941-10-08', '29 Corps HQ', 'gbii,eatg', 'pool-release eatg', 'release', 43],
    ['1941-10-08', '29 Corps HQ', 'gbii', 'remove gbii', 'strike', 43],
    ['1941-10-08', '29 Corps HQ', 'eatg', 'arrive eatg', undefined, 43],
    ['1942-12-05', '7 Fld', 'gbii,eatg', 'pool-release gbii', 'release', 44],
    ['1942-12-05', '7 Fld', 'gbii', 'remove gbii', 'strike', 44],
    ['1942-12-05', '7 Fld', 'eatg', 'arrive eatg', undefined, 44],
  ])('out of the pool: %s %s with %s', (turn, part, text, result, action, reading) => {
    const order = orderWith(turn, part, text);
    expect([outcome(order), order.pool]).toEqual([result, action && { set: 'gbii', action }]);
    expect(order.readings).toContain(reading);
  });

  test('reading 45: the three Truck Points stay away from a partial GBII, but the units come', () => {
    const trucks = orderWith('1942-06-12', 'Truck Point', 'gbii:partial');
    expect([trucks.effect, names(trucks)]).toEqual(['ignored', Array(3).fill('Truck Point')]);
    expect(outcome(orderWith('1942-06-12', '13 Corps HQ', 'gbii:partial'))).toBe('arrive gbii');
    expect(outcome(orderWith('1942-06-12', 'Truck Point', 'gbii:short'))).toBe('arrive gbii');
    expect(outcome(orderWith('1942-06-12', 'Truck Point', 'eatg'))).toBe('remove eatg');
  });

  test('reading 46: GBII to CB looks at those two alone, and warns of the gap', () => {
    const order = (text) => orderWith('1941-12-05', 'Pio Bn (43)', text);
    expect(order('gbii,cb')).toMatchObject({
      effect: 'ignored',
      warnings: [{ code: 'gap', detail: 'EatG' }],
    });
    expect(order(ALL).warnings).toEqual([]);
    expect(outcome(order('eatg,cb'))).toBe('arrive cb');
    expect(outcome(order('eatg'))).toBe('ignored');
  });

  test.each([
    [
      '1942-11-29',
      '23 Pz',
      'eatg',
      'cb',
      ['I/201', 'II/201', 'III/201'].map((bn) => `23 Pz Div (${bn} Pz Bn) [to the dead pile]`),
    ],
    [
      '1943-01-15',
      '3 Pz',
      'eatg',
      'cb',
      ['II/6', 'III/6'].map((bn) => `3 Pz Div (${bn} Pz Bn) [to the dead pile]`),
    ],
    ['1942-12-19', '(111)', 'eatg', 'cb', ['20-4-3 Inf Div (111) [less one step]']],
    ['1942-10-01', 'Croat', 'cb', 'eatg', ['Croat Bf.109g [reduced]']],
    ['1942-07-22', 'B.534', 'cb', 'eatg', ['Slovak B.534 [reduced]']],
  ])('readings 57 and 77: %s %s is weakened only on arriving', (turn, part, to, from, expected) => {
    const weakened = (text) => names(orderWith(turn, part, text)).filter((name) => name.includes('['));
    expect([weakened(to), weakened(from), weakened(ALL)]).toEqual([expected, [], []]);
  });

  test('stay transfers as scheduled for all maps', () => {
    const view = scheduledOrders(game, schedule, '1941-10-12').map(outcome);
    expect(view).toEqual(['decide gbii', 'remove eatg', 'arrive cb', 'transfer cb+eatg']);
  });
});

describe('entries that name no one set', () => {
  test.each([
    ['1941-12-29', 'Jg Div (99)', 'remove eatg', 49],
    ['1942-03-01', 'Dora', 'pool-add cb', 51],
    ['1942-06-05', '18 PJ Bn', 'pool-add gbii', 51],
    ['1942-05-08', 'v.Urach', 'arrive cb', 52],
    ['1942-08-08', 'Terek Camels', 'arrive cb', 53],
    ['1942-08-15', 'v.Jung', 'arrive cb', 53],
    ['1942-08-15', '30 Corps HQ', 'remove cb', 53],
  ])('%s %s', (turn, part, result, reading) => {
    const order = orderWith(turn, part);
    expect([outcome(order), order.warnings]).toMatchObject([result, [{ code: 'no-set-printed', reading }]]);
  });

  test.each([
    ['1942-02-01', 'Trains', 'gbii:partial,cb', 'remove gbii+cb'],
    ['1942-03-29', 'Aufk', 'eatg,cb:partial', 'decide eatg+cb'],
    ['1942-06-01', 'IV-Sturm', 'gbii,cb', 'remove gbii+cb'],
    ['1942-06-01', 'IV-Sturm', 'gbii,eatg:partial', 'decide gbii+eatg'],
    ['1942-06-01', 'IV-Sturm', 'gbii', 'ignored'],
    ['1941-11-19', 'IV-Sturm', ALL, 'decide eatg+cb'],
    ['1941-11-19', 'IV-Sturm', 'eatg:partial,cb', 'arrive cb'],
    ['1941-11-19', 'IV-Sturm', 'eatg:partial', 'check-scenario eatg'],
    ['1941-11-19', 'IV-Sturm', 'gbii', 'ignored'],
  ])('readings 50 and 54: %s %s with %s', (turn, part, text, result) => {
    expect(outcome(orderWith(turn, part, text))).toBe(result);
  });
});

test.each([
  ['1942-04-01', '66 PG', '13 Pz Div (66 Mtrd Inf Rgt) becomes 13 Pz Div (66 PG Rgt)'],
  ['1942-10-19', 'Rum Pz', '1 Rum Pz Div (I/1, II/1 Lt Pz Bn) becomes 1 Rum Pz Div (I/1, II/1 Pz Bn)'],
  ['1942-02-22', 'LAH', 'LAH Pz Bde (Schbrg PJ Bn) becomes LAH Pz Bde (LAH AG Bn)'],
  ['1942-12-01', 'Kalmuck', '2-3-4 Kalmuck Cav Bn (66) becomes 5-3-4 Kalmuck Cav Rgt (Dr. Droll)'],
  ['1943-02-19', 'GD', 'GD Mtr Div (20-4-3 Arty Rgt) becomes GD Mtr Div (26-4-3 Arty Rgt)'],
])('readings 55 and 56: the exchange of %s', (turn, part, text) => {
  expect(countersText(orderWith(turn, part).counters)).toBe(text);
});

test('readings 47, 48 and 55: removals and exchanges come with their standing rule', () => {
  expect(adviceText(game, orderWith('1941-10-12', '(71)'))).toMatch(
    /dead pile.*identical living.*cannot be rebuilt/,
  );
  expect(adviceText(game, orderWith('1942-04-01', '66 PG'))).toContain('place and state');
  expect(adviceText(game, orderWith('1941-10-12', '(132)'))).toBeUndefined();
});

describe('questions', () => {
  test.each([
    ['1941-10-12', '250 Sp', ALL, 'optional', 'take:arrive leave:ignored', true],
    ['1942-01-22', 'Arty Grp', ALL, 'if-dead', 'return:arrive none:ignored', false],
    ['1941-11-19', 'IV-Sturm', ALL, 'either-set', 'eatg:arrive cb:arrive', false],
    ['1942-05-22', 'Eq Repl', ALL, 'either-set', 'eatg:arrive cb:arrive split:arrive', false],
    ['1942-03-29', 'Aufk', ALL, 'reorganise', 'done:remove none:ignored', false],
    ['1942-05-19', '43 PJ Bn', ALL, 'with-division', 'pool:pool-add map:arrive', false],
    ['1943-01-26', 'Krasnodar', ALL, 'unless-in', 'remove:remove stay:ignored', false],
    ['1943-02-08', '22 Pz', ALL, 'convert', 'convert:remove none:ignored', false],
    ['1943-03-01', 'T-34', ALL, 'on-entry', 'place:arrive leave:ignored', true],
    ['1943-04-05', 'Bf.110', ALL, 'rebuild', 'rebuild:arrive none:ignored', false],
    ['1941-10-12', '(71)', 'eatg:partial', 'if-in-game', 'remove:remove none:ignored', false],
    ['1942-04-01', '66 PG', 'eatg:partial', 'if-in-game', 'exchange:exchange none:ignored', false],
  ])('%s %s with %s', (turn, part, text, kind, choices, neverExpires) => {
    const { question } = orderWith(turn, part, text);
    expect(question).toMatchObject({ kind, neverExpires });
    expect(question.choices.map(({ id, effect }) => `${id}:${effect}`).join(' ')).toBe(choices);
  });

  test('reading 61: the condition covers the Arty Grp alone', () => {
    expect(
      orders('1942-01-22', 'gbii')
        .slice(0, 2)
        .map((order) => [order.id, order.effect, names(order)]),
    ).toEqual([
      [
        'e84',
        'arrive',
        ['20-4-3 Inf Div (83)', '20-4-3 Inf Div (329)', '3-3-2 LW Rgt (1/Meindl)', 'Eq Repl'],
      ],
      ['e84:if-dead', 'decide', ['26-2-2 Arty Grp']],
    ]);
  });

  test('readings 60 and 63: offers stand for a later start, but Scherer ends on 1 May 1942', () => {
    const offers = (turn, text) =>
      standingOffers(game, schedule, turn, maps(text)).map((order) => order.counters[0].designation);
    expect(offers('1941-10-12', 'gbii')).toEqual([]);
    expect(offers('1942-04-29', 'gbii')).toEqual(['250 Sp', 'Scherer']);
    expect(offers('1942-05-01', 'gbii')).toEqual(['250 Sp']);
    expect(offers('1943-03-05', 'eatg,cb')).toEqual(['zbV']);
    expect(orderWith('1941-11-01', 'Scherer').question.endedBy.entry).toBe(
      orderWith('1942-05-01', 'Scherer').id,
    );
  });
});

test.each([
  ['1941-10-15', 'Korne', 'Place at any Rumanian HQ in trace supply.'],
  ['1942-09-26', 'Savoia', 'Place at any Italian HQ.'],
  ['1942-10-01', '27 Pz', 'Place at or next to any German HQ in trace supply.'],
  ['1942-11-22', 'Mieth', 'Place at any Axis air base or HQ in trace supply.'],
])('reading 66: the placement of %s %s', (turn, part, text) => {
  expect(placementText(game, orderWith(turn, part).place)).toBe(text);
});

describe('units that do not add up', () => {
  test.each([
    [60, '1942-05-01', 'Scherer', 'gbii', '(10)-5-0 Sec KG (Scherer) leaves only if'],
    [68, '1942-02-12', '105 Hun', 'gbii', '4-0-2 Hun Sec Div (105 Hun) may already be on EatG'],
    [69, '1941-10-08', '(707)', 'gbii', 'lists 9 Pz Div (Organic Truck) too'],
    [69, '1941-10-08', '9 Aufk', 'gbii', 'lists 9 Pz Div (Organic Truck) too'],
    [70, '1942-07-22', '(Aufk)', 'cb', 'puts 3-5-4 Cossack Cav Bn (Aufk) where'],
    [71, '1942-07-15', '(619)', 'eatg', 'puts (7)-4-6 Flak Bn (619) where'],
    [71, '1942-07-15', '(619)', 'gbii', 'puts 30-2-3 Werfer Rgt (3) where'],
    [72, '1942-07-01', '13 Pz', 'gbii', 'puts 13 Pz Div (II/4, III/4 Pz Bn) where'],
    [73, '1942-07-22', '(Aufk)', 'eatg', '3 Pz Div (543 PJ Bn) is not listed'],
    [73, '1943-01-15', '543', 'eatg', 'puts 3 Pz Div (543 PJ Bn) where'],
    [75, '1942-10-01', '27 Pz', 'gbii', 'lists 27 Pz Div (140 Mtrd Inf Rgt) too'],
    [76, '1942-11-26', '(190)', 'eatg', '5-5-8 AG Bn (190) is printed as 5-4-8'],
    [77, '1942-07-22', 'B.534', 'cb', 'Slovak B.534 [reduced]'],
    [78, '1942-09-29', 'Tagliamento', 'eatg', '(Tagliamento) comes from the scenario'],
    [79, '1941-12-12', 'Ju.87b', 'gbii', '2x Ju.87b: from the scenario'],
  ])('reading %i warns on %s', (reading, turn, part, text, sentence) => {
    const order = orderWith(turn, part, text);
    const warnings = order.warnings.filter((warning) => warning.reading === reading);
    expect(warnings.map((warning) => warningText(order, warning)).join()).toContain(sentence);
    expect(order.readings).toContain(reading);
  });

  test('a transfer that is ignored warns of nothing', () => {
    expect(orderWith('1942-07-22', 'B.534').warnings).toEqual([]);
  });

  test('reading 74: 8 Pz Div is released with 8 counters, not 9', () => {
    expect(orderWith('1942-12-05', '43 PJ Bn').counters).toHaveLength(8);
    expect(orderWith('1942-12-05', '59 Aufk Bn')).toMatchObject({
      effect: 'ignored',
      reason: 'already-removed',
    });
  });

  test('reading 79: GBII gives up 11 Ju.87b, 7 Bf.109f and 3 Ju.52', () => {
    const short = game.turns
      .flatMap((turn) => orders(turn, 'gbii'))
      .flatMap(({ counters, warnings }) =>
        counters.filter(({ id }) =>
          warnings.some((warning) => warning.reading === 79 && warning.counters.includes(id)),
        ),
      );
    const count = (type) => short.filter((counter) => counter.type === type).length;
    expect([count('Ju.87b'), count('Bf.109f'), count('Ju.52'), short.length]).toEqual([11, 7, 3, 21]);
  });
});

describe('looking ahead', () => {
  test.each([
    ['1941-10-12', ALL, ['2 wagon cb', '2 sp cb']],
    ['1941-10-12', 'gbii,cb:partial', []],
    ['1942-02-26', 'gbii', ['3 pax gbii', '2 eq gbii']],
    ['1942-05-22', ALL, ['6 eq eatg,cb']],
    ['1942-05-22', 'cb', ['6 eq cb']],
    ['1942-01-01', 'eatg', ['5 truck eatg']],
    ['1942-01-01', ALL, []],
  ])('reading 21: scheduled points on %s with %s', (turn, text, expected) => {
    const points = scheduledPoints(game, schedule, turn, maps(text));
    expect(points.map(({ count, point, sets }) => `${count} ${point} ${sets}`)).toEqual(expected);
  });

  test('withdrawals of the next turns, not of this one', () => {
    const coming = (turn, text, count) =>
      upcomingWithdrawals(game, schedule, turn, maps(text), count).map(
        (order) => `${order.turn} ${countersText(order.counters)}`,
      );
    expect(coming('1941-10-12', ALL, 5)).toEqual(['1941-10-29 8 Corps HQ, 20-4-3 Inf Div (28)']);
    expect(coming('1941-10-12', ALL, 4)).toEqual([]);
    expect(coming('1941-10-12', 'eatg', 5)).toEqual(['1941-10-26 Bf.109f']);
    expect(coming('1941-10-12', 'gbii:partial', 5)).toEqual(['1941-10-29 8 Corps HQ, 20-4-3 Inf Div (28)']);
    expect(coming('1943-05-29', ALL, 5)).toEqual([]);
  });
});
