import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/kernel/errors.ts';
import { countersOf } from '../../../src/ocs/arrivals/counters.ts';
import { sameJson } from '../../../src/kernel/hash.ts';
import { findUnit, nearestUnits, searchUnits } from '../../../src/ocs/arrivals/search.ts';
import { indexOf, rowsNamedLike, subjectsOf } from '../../../src/ocs/arrivals/unit-index.ts';
import { whereaboutsText } from '../../../src/ocs/arrivals/unit-words.ts';
import { historyOf } from '../../../src/ocs/arrivals/units.ts';
import { whereabouts } from '../../../src/ocs/arrivals/whereabouts.ts';
import { counterName } from '../../../src/ocs/arrivals/words.ts';
import { game, maps, schedule } from './helpers.ts';

const history = (name, text?) =>
  historyOf(game, schedule, findUnit(schedule, name), text && maps(text)).map(
    ({ turn, effect, counters }) => `${turn} ${effect} ${counters.length}`,
  );

describe('history', () => {
  test('of a formation, for the maps in play and as scheduled', () => {
    const turns = ['1942-05-01', '1942-07-22', '1942-10-22', '1942-11-29', '1943-04-01'];
    const expected = (...effects) => turns.map((turn, i) => `${turn} ${effects[i]} ${[8, 8, 1, 9, 1][i]}`);
    expect(history('23 Pz')).toEqual(expected('arrive', 'transfer', 'arrive', 'transfer', 'remove'));
    expect(history('23 Pz', 'eatg,cb')).toEqual(expected('arrive', 'ignored', 'arrive', 'ignored', 'remove'));
    expect(history('23 Pz', 'cb')).toEqual(expected('ignored', 'arrive', 'arrive', 'remove', 'ignored'));
  });

  test('joins the spellings of one unit', () => {
    expect(history('Scherer')).toEqual(['1941-11-01 decide 1', '1942-05-01 remove 1']);
    expect(history('LW Rgt (14/Meindl)')).toEqual(['1942-02-05 arrive 1', '1942-09-29 remove 1']);
  });

  test('takes in an entry for all of the formation, while the unit is in the game', () => {
    expect(history('Schbrg')).toEqual(['1941-10-12 transfer 1', '1942-02-22 exchange 1']);
    expect(history('LAH Pz Bde (LAH AG Bn)')).toEqual(['1942-02-22 exchange 1', '1942-07-12 remove 1']);
  });

  test('reading 62: the reorganisation takes 1 Pz Recon Bn of 3 Pz, but not the Cossack Aufk', () => {
    expect(history('3 Pz Div (1 Pz Recon Bn)')).toEqual(['1942-03-05 transfer 1', '1942-03-29 decide 1']);
    expect(history('Cossack Aufk')).toEqual(['1941-10-01 arrive 1', '1942-07-22 transfer 1']);
  });
});

test.each([
  ['99 Jg', '1941-10-01', ['From the scenario set-up: first listed on 12 Oct 1941, on EatG.']],
  ['99 Jg', '1941-10-12', ['Out of the game since 12 Oct 1941.']],
  ['99 Jg', '1941-11-01', ['On EatG since 29 Oct 1941.']],
  ['132 Inf', '1941-10-08', ['Not yet in the game: due on CB on 12 Oct 1941.']],
  ['Dora', '1942-06-01', ['In the CB Emergency pool since 1 Mar 1942, unless released.']],
  [
    '122 Inf',
    '1942-01-01',
    ['From the scenario set-up: in the GBII Emergency pool until 8 Mar 1942, unless released sooner.'],
  ],
  ['250 Sp', '1942-01-01', ['On GBII or not, depending on the condition of 12 Oct 1941.']],
  ['59 Aufk', '1943-01-01', ['Out of the game since 29 Mar 1942.']],
  ['23 Pz', '1942-08-01', ['On CB since 22 Jul 1942.', 'Not yet in the game: due on CB on 22 Oct 1942.']],
  ['22 Pz', '1943-02-08', ['Out of the game since 8 Feb 1943.']],
  ['10 Pz', '1942-04-05', ['Out of the game since 5 Apr 1942.']],
  ['6 Pz', '1942-12-01', ['On EatG since 26 Nov 1942.']],
  ['Ju.88', '1942-12-01', []],
])('where the schedule has %s on %s', (name, turn, expected) => {
  const places = whereabouts(game, schedule, findUnit(schedule, name), turn);
  expect(places.map((place) => whereaboutsText(game, place))).toEqual(expected);
});

test.each([
  [
    '13 Pz Div (I/4 Pz Bn)',
    '1942-06-15',
    'gbii,eatg,cb',
    /^Wherever you have moved it: the transfer to GBII on 12 Jun 1942 does not apply/,
  ],
  ['13 Pz Div (I/4 Pz Bn)', '1942-06-15', 'gbii', /^On GBII since 12 Jun 1942\.$/],
  ['13 Pz Div (I/4 Pz Bn)', '1942-06-15', 'eatg', /^On GBII .* outside your maps/],
  ['13 Pz Div (II/4 Pz Bn)', '1942-06-15', 'gbii,eatg,cb', /^From the scenario set-up: .* does not name/],
  ['LW Div (7 Fld)', '1942-12-08', 'gbii,eatg', /^Wherever you have moved it/],
  [
    '23 Pz Div (I/201 Pz Bn)',
    '1942-12-01',
    undefined,
    /^In the dead pile since its transfer to EatG on 29 Nov 1942/,
  ],
  ['3 Pz Div (II/6 Pz Bn)', '1943-01-15', 'eatg', /^In the dead pile/],
  ['3 Pz Div (I/6 Pz Bn)', '1943-01-15', 'eatg', /^On EatG since 15 Jan 1943\.$/],
  ['3 Pz Div (II/6 Pz Bn)', '1943-01-15', 'eatg,cb', /^Wherever you have moved it/],
])('the place of %s on %s agrees with its history for %s', (name, turn, text, expected) => {
  const places = whereabouts(game, schedule, findUnit(schedule, name), turn, text && maps(text));
  expect(places.map((place) => whereaboutsText(game, place))).toEqual([expect.stringMatching(expected)]);
});

describe('search', () => {
  test.each([
    ['23pz', '23 Pz Div'],
    ['23 Pz', '23 Pz Div'],
    ['23 panz', '23 Pz Div'],
    ['3 pz', '3 Pz Div'],
    ['Bf-109F', 'Bf.109f'],
    ['hungarian 109g', 'Hun Bf.109g'],
    ['fus', 'GD Mtr Div (Füs Inf Rgt)'],
    ['Sherer', '(10)-5-0 Sec KG (Scherer)'],
    ['Schreer', '(10)-5-0 Sec KG (Scherer)'],
    ['132', '20-4-3 Inf Div (132)'],
    ['daosta', "D'Aosta It Cav Div"],
  ])('%s finds %s first', (text, name) => {
    expect(searchUnits(schedule, text)[0].name).toBe(name);
  });

  test.each([
    ['infantry division', /Inf Div \(|Inf Div$/, '20-4-3 Inf Div (62)'],
    ['Infantry Divisions', /Inf Div \(|Inf Div$/, '20-4-3 Inf Div (62)'],
    ['mtn inf div', /Mtn Inf Div/, '17-5-3 Mtn Inf Div (1)'],
    ['panzer division', /Pz Div$/, '9 Pz Div'],
  ])('%s lists the units of that type, and no counter of a formation', (text, type, first) => {
    const subjects = searchUnits(schedule, text, Infinity);
    expect(subjects[0].name).toBe(first);
    expect(
      subjects.filter(
        ({ name, kind, units }) => !type.test(name) || (kind !== 'formation' && units[0].formation),
      ),
    ).toEqual([]);
  });

  test('a type that no unit has is not taken for one that is spelled like it', () => {
    expect(searchUnits(schedule, 'mtn inf rgt')).toEqual([]);
    expect(nearestUnits(schedule, 'mtn inf rgt').map(({ name }) => name)).toEqual(
      Array(3).fill(expect.stringContaining('Mtn Inf')),
    );
  });

  test.each(['', '  ', '(', 'qqqqqq', 'Москва'])('"%s" finds nothing', (text) => {
    expect(searchUnits(schedule, text)).toEqual([]);
  });
});

describe('findUnit', () => {
  test('finds every subject by its name and by its key', () => {
    const lost = subjectsOf(schedule).filter(
      (subject) => ![subject.name, subject.key].every((text) => sameJson(findUnit(schedule, text), subject)),
    );
    expect(lost).toEqual([]);
  });

  test.each([
    ['3 Pz', '3 Pz Div'],
    ['GD', 'GD Mtr Div'],
    ['16 Mtrd Inf Div', '16 Mtr Div'],
    ['Sherer', '(10)-5-0 Sec KG (Scherer)'],
    ['bf109e', 'Bf.109e'],
    ['Me 109f', 'Bf.109f'],
    ['28 Jg', '15-4-3 Jg Div (28)'],
    ['SS-R', 'SS-R Mtr Div'],
    ['SS-T', 'SS-T Mtr Div'],
    ['40 Pz', '40 Pz Corps HQ'],
    ['2 Rum', '12-2-2 Rum Inf Div (2 Rum)'],
    ['3rd Panzer Division', '3 Pz Div'],
    ['99th Jäger', '15-4-3 Jg Div (99)'],
    ['16 Mot', '16 Mtr Div'],
    ['Großdeutschland', 'GD Mtr Div'],
    ['Wiking', 'SS-W Mtrd Inf Div'],
    ['LAH Pz Bde (all)', 'LAH Pz Bde'],
  ])('%s is %s', (text, name) => {
    expect(findUnit(schedule, text).name).toBe(name);
  });

  test('refuses an ambiguous name with the candidates, and an unknown one with the nearest', () => {
    expect(() => findUnit(schedule, '551')).toThrow('"1-3-2 Pol Bn (551)" or "1-2-3 Ukrainian Ost Bn (551)"');
    expect(() => findUnit(schedule, 'Lehr')).toThrow('ambiguous');
    expect(() => findUnit(schedule, 'Schreer')).toThrow(
      'Unknown unit "Schreer". Did you mean "(10)-5-0 Sec KG (Scherer)"',
    );
    expect(() => findUnit(schedule, '99 Pz Div')).toThrow(/Unknown unit.*"9 Pz Div"/);
  });

  test.each([
    ['sherrer', /Did you mean "\(10\)-5-0 Sec KG \(Scherer\)"/],
    ['Dubrowsky', /Did you mean "2-3-4 Cossack Cav Bn \(Dubrovski\)"/],
    ['Totenkopf', /could be "SS-T Mtr Div" or "SS-TK Pz Div"\./],
    ['71', /ambiguous/],
  ])('refuses %s with useful names', (text, message) => {
    expect(() => findUnit(schedule, text)).toThrow(message);
  });

  test('takes every name that an entry lists', () => {
    const counters = Object.values(schedule.turns).flatMap((entries) =>
      entries.flatMap((entry) => countersOf(schedule, entry)),
    );
    const names = new Map(counters.map((counter) => [counterName(counter), counter.unit]));
    const others = [...names].filter(
      ([name]) => !subjectsOf(schedule).some((subject) => subject.name === name),
    );
    expect(others).toContainEqual(['5-5-8 AG Bn (190)', 'ag-bn-190']);
    expect(others.filter(([name, unit]) => findUnit(schedule, name).key !== unit)).toEqual([]);
  });

  test('the part of the index that a name is looked up in has every row with that name', () => {
    const lost = indexOf(schedule).rows.flatMap(({ subject, full, short }) =>
      [...full, ...short].filter(
        (name) => !rowsNamedLike(schedule, [name]).some((row) => sameJson(row.subject, subject)),
      ),
    );
    expect(lost).toEqual([]);
  });

  test('the porters and camels are not German, and keep their printed names', () => {
    expect(findUnit(schedule, '1000 Turk')).toMatchObject({ name: 'Porter (1000 Turk)', nation: 'turk' });
    expect(findUnit(schedule, 'Camels')).toMatchObject({ name: 'Terek Camels', nation: 'terek' });
  });

  test('any text gives a subject or an InputError', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.oneof(fc.string({ maxLength: 1 }), fc.constantFrom('ü', 'Ж', 'Pz', '23')) }),
        (text) => {
          try {
            return subjectsOf(schedule)
              .map(({ key }) => key)
              .includes(findUnit(schedule, text).key);
          } catch (error) {
            return error instanceof InputError;
          }
        },
      ),
      { numRuns: 50 },
    );
  });
});
