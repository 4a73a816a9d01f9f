import { describe, expect, test } from 'vitest';
import { adjutant, json, refusal } from './run.ts';

const entries = async (date, maps = 'gbii,eatg,cb') =>
  (await json(['arrivals', '--date', date, '--maps', maps])).turns[0].entries;
const naming = (list, part) =>
  list.filter(({ counters }) => counters.some(({ name }) => name.includes(part)));

describe('arrivals', () => {
  test('a range holds every turn, the empty ones too', async () => {
    const { turns } = await json('arrivals --date 1941-10-01 --to 1943-05-29');
    expect(turns).toHaveLength(178);
    expect(turns.some((turn) => turn.entries.length === 0)).toBe(true);
    const effects = new Set(turns.flatMap((turn) => turn.entries.map(({ effect }) => effect)));
    expect([...effects].sort().join()).toBe('arrive,decide,exchange,ignored,pool-add,pool-release,remove');
  });

  test.each([
    ['cb', 'arrive'],
    ['eatg', 'remove'],
    ['eatg,cb', 'ignored'],
    ['eatg:partial,cb', 'ignored'],
    ['gbii', 'ignored'],
  ])('with %s, the transfer of 23 Pz from EatG to CB is %s', async (maps, effect) => {
    expect(naming(await entries('22 Jul 42', maps), '23 Pz Div')).toMatchObject([{ effect }]);
  });

  test('an arrival on a partial set is left to the scenario', async () => {
    expect(naming(await entries('1941-10-12', 'cb:partial'), '132')[0].effect).toBe('check-scenario');
  });

  test('lists each point, "(all)" once, and both sides of an exchange', async () => {
    const counters = (await entries('1941-10-12')).flatMap((entry) => entry.counters);
    expect(counters.filter(({ name }) => name === 'SP')).toHaveLength(2);
    expect(naming(await entries('1942-07-12'), 'LAH')[0].counters).toMatchObject([{ all: true }]);
    expect(naming(await entries('1942-08-01'), '9 Pz Div')[0].counters).toMatchObject([
      { name: '9 Pz Div (10 Mtrd Inf Rgt)', role: 'out' },
      { name: '9 Pz Div (10 PG Rgt)', role: 'in' },
    ]);
  });

  test('prints what applies, and then what does not and why', async () => {
    const { out } = await adjutant('arrivals --date 1942-08-26 --maps cb');
    expect(out).toMatch(/26 Aug 1942\n {2}Remove from CB: 20-4-3 Inf Div \(132\)\n {2}Does not apply/);
    expect(out).toContain('EatG is not in play.');
  });

  test('prints a long entry with a formation to a line', async () => {
    const { out } = await adjutant('arrivals --date 1942-07-22 --maps cb');
    expect(out).toContain('\n    - GD Mtr Div (Rec Aufk Bn, Gren Inf Rgt)\n');
  });

  test.each([
    ['arrivals --date 1942-08-02', /1 Aug 1942 and 5 Aug 1942/],
    ['arrivals --date 1942-08-05 --to 1942-08-01', /before the start/],
    ['arrivals --date 1942-08-05 --to 5/8/42', /--to: .*ambiguous/],
    ['arrivals --date 1942-08-05 --maps kursk', /Unknown map set "kursk"/],
    ['arrivals', /--date/],
  ])('refuses %s', async (line, message) => {
    expect(await refusal(line)).toMatch(message);
  });
});

describe('unit', () => {
  const history = async (...args) =>
    (await json(['unit', ...args])).history.map((row) => `${row.date} ${row.effect} ${row.counters.length}`);

  test('gives the whole history, with the ignored transfers', async () => {
    expect(await history('23 Pz')).toEqual([
      '1942-05-01 arrive 8',
      '1942-07-22 ignored 8',
      '1942-10-22 arrive 1',
      '1942-11-29 ignored 9',
      '1943-04-01 remove 1',
    ]);
    expect(await history('23', 'pz', '--maps', 'cb')).toContain('1942-07-22 arrive 8');
  });

  test('an exchange names the counter on its other side', async () => {
    const [exchange] = (await json(['unit', '9 Pz Div (10 PG Rgt)'])).history;
    expect(exchange.counters.map(({ role }) => role)).toEqual(['out', 'in']);
  });

  test('says where the schedule has it on a date', async () => {
    const { whereabouts } = await json(['unit', '132 Inf', '--date', '1942-01-01']);
    expect(whereabouts).toMatchObject([{ status: 'map', sets: ['cb'], date: '1941-10-12' }]);
    expect((await adjutant('unit Dora --date 1942-08-01')).out).toContain(
      'Out of the game since 1 Aug 1942.',
    );
    expect((await adjutant('unit Ju.88 --date 1942-08-01')).out).toContain('cannot be told apart');
  });

  test.each([
    ['Schreer', /Did you mean .*Scherer/],
    ['551', /ambiguous.*Pol Bn.*Ost Bn/],
    ['', /Unknown unit/],
  ])('refuses "%s"', async (name, message) => {
    expect(await refusal(['unit', name])).toMatch(message);
  });
});

test('gives each side its own order of arrival', async () => {
  expect((await json('arrivals --date 1941-10-01 --side axis')).turns).toHaveLength(1);
  const { turns } = await json('arrivals --date 1942-02-26 --side soviet');
  expect(turns[0].entries.map(({ listing }) => listing)).toEqual([['P.39']]);
  const { history } = await json(['unit', '26 Tank Corps', '--side', 'soviet']);
  expect(history.map(({ date }) => date)).toEqual(['1942-08-12', '1942-12-08']);
});
