import { describe, expect, it } from 'vitest';
import { record } from '../../../src/aids/pbdyo/rules/commands.ts';
import type { RosterEvent } from '../../../src/aids/pbdyo/rules/events.ts';
import { gradeMixes } from '../../../src/aids/pbdyo/rules/grades.ts';
import { leadersOf } from '../../../src/aids/pbdyo/rules/leaders.ts';
import { sharedWeapons } from '../../../src/aids/pbdyo/rules/troops.ts';
import { leadersText } from '../../../src/aids/pbdyo/words/force.ts';
import { build, buy, module, open, own, ruling, tables } from './support.ts';

type Force = ReturnType<typeof build>;
const earned = (force: Force, corps = 'infantry') => force.leaders.find((each) => each.corps === corps)!;
const text = (force: Force, corps?: string) =>
  leadersText(earned(force, corps).ladder, earned(force, corps).leaders).replaceAll('\u00a0', '');
const rated = (counter: string, as: string) => ({ type: 'class', counter, class: as }) as RosterEvent;
const carries = (vehicle: string, carries = false): RosterEvent => ({ type: 'passengers', vehicle, carries });
const [polish, panzer] = [own('polish-1945', 'rifle'), own('german-1945', 'panzer')];
const line = rated('4-4-7', 'line');

describe('leaders', () => {
  it('six end as two 8-0, two 8-1, a 9-1 and a 9-2', () => {
    expect(text(build(polish, line, buy(12, 'I1')))).toBe('9-2, 9-1, 2×8-1, 2×8-0');
  });

  it('none goes to an empty starting force', () => {
    const force = build(polish, line, module('rifle', 4, 10), buy(3, 'I1', { place: 4 }));
    expect(earned(force).leaders.map(({ post }) => post)).toEqual([4, 4]);
    expect(force.complaints).toEqual([]);
    const post = record(tables, {
      type: 'post',
      column: 'rifle',
      corps: 'infantry',
      leader: earned(force).leaders[0]!.id,
      post: 'start',
    });
    expect(() => post(force.roster, open())).toThrow('nobody for this leader to join');
  });

  it('a remainder adds a 7-0, or an 8-0 for the Japanese', () => {
    expect([0, 1, 2, 3].map((n) => text(build(polish, line, buy(n, 'I1'))))).toEqual([
      'None',
      '7-0',
      '8-1',
      '8-1, 7-0',
    ]);
    expect(text(build(own('japanese-china', 'infantry'), buy(4, 'I1')))).toBe('9-1, 9-0, 2×8-0');
  });

  it('finds no remainder where 1.3 × 15 meets LG 6.5', () => {
    expect(text(build(own('italian-tunisia', 'superga'), buy(5, 'I3')))).toBe('9-1, 8-1, 8-0');
  });

  it('weighs classes, halves half-squads and leaves out crews', () => {
    const force = build(
      polish,
      rated('4-4-7', 'green'),
      rated('2-3-7', 'line'),
      buy(4, 'I1'),
      buy(1, 'I2'),
      buy(1, 'I5'),
      buy(1, 'G1'),
    );
    expect(earned(force).quotient.steps).toContainEqual({ rule: 'fse', value: 14.4 });
  });

  it('counts free squads unless the players rule otherwise', () => {
    const free = [line, buy(2, 'I1', { place: 'free' })];
    expect([text(build(polish, ...free)), text(build(polish, ...free, ruling('freeSquads')))]).toEqual([
      '8-1',
      'None',
    ]);
  });

  it('offers every mix, best first, and keeps the chosen one while it fits', () => {
    expect(gradeMixes(6)).toEqual([[3, 2, 1], [4, 2], [5, 1], [6]]);
    const mix: RosterEvent = { type: 'mix', column: 'rifle', corps: 'infantry', counts: [4, 2] };
    expect(text(build(polish, line, buy(12, 'I1'), mix))).toBe('9-1, 2×8-1, 3×8-0');
    expect(text(build(polish, line, mix, buy(6, 'I1')))).toBe('9-1, 8-1, 8-0');
    expect(gradeMixes(200)).toHaveLength(30);
  });

  it('does not name a grade that the source does not', () => {
    expect(text(build(polish, line, buy(20, 'I1')))).toBe('1 grade above 9-2, 9-2, 2×9-1, 3×8-1, 3×8-0');
  });

  it('are unknown until the player gives class and size', () => {
    const force = build(polish, buy(1, 'I2'), buy(1, 'I8'));
    expect(earned(force)).toBeUndefined();
    expect(force.questions).toEqual([
      { kind: 'class', name: '4-5-8', answer: 'elite' },
      { kind: 'size', name: '3-2-8' },
      { kind: 'class', name: '3-2-8' },
    ]);
  });

  it('a module of seven elite squads has FSE 9.1, and room for three at LG 4', () => {
    const { roster } = build(
      own('french-tunisia', 'rca'),
      module('rca', 4, 20),
      rated('2-4-8', 'elite'),
      buy(1, 'I2', { place: 4 }),
      buy(2, 'I4', { place: 4, variant: 1 }),
    );
    // No list has the LG of the printed example.
    const columns = roster.list.columns.map((column) => ({ ...column, lg: 4 }));
    const { quotient, room } = leadersOf(
      { ...roster, list: { ...roster.list, columns } },
      'rca',
      'infantry',
    )!;
    expect(quotient.steps).toContainEqual({ rule: 'fse', value: 9.1 });
    expect(room.get(4)).toBe(3);
  });

  it('may be posted to a module, up to its limit', () => {
    const post = (leader: string): RosterEvent => ({
      type: 'post',
      column: 'rifle',
      corps: 'infantry',
      leader,
      post: 4,
    });
    const orders = [line, module('rifle', 4, 10), buy(4, 'I1'), buy(2, 'I1', { place: 4 }), post('2.1')];
    expect(earned(build(polish, ...orders)).leaders.map(({ post }) => post)).toEqual([4, 'start', 'start']);
    expect(build(polish, ...orders, post('1.1')).complaints).toEqual([
      'Too many infantry leaders on turn 4: 2, with room for 1.',
    ]);
  });
});

describe('armour leaders', () => {
  const panthers = (count: number, place: 'start' | number = 'start') =>
    buy(count, 'A5', { variant: 1, place });
  const panther = carries('Pz VG [27]');

  it('three end as 8-1, 9-1 and 9-2, and a remainder earns nothing', () => {
    expect(text(build(own('german-1945', 'ss'), panther, panthers(9)), 'armour')).toBe('9-2, 9-1, 8-1');
    expect(text(build(panzer, panther, panthers(3)), 'armour')).toBe('None');
  });

  it('a module of five AFVs at ALG 7 has room for one, who goes there if no AFV starts', () => {
    const force = build(
      panzer,
      panther,
      carries('SPW 251/22 [67]'),
      module('panzer', 4, 50),
      module('panzer', 5, 50),
      panthers(1, 4),
      buy(1, 'A15', { place: 4 }),
      panthers(1, 5),
    );
    expect(earned(force, 'armour').room.get(4)).toBe(1);
    expect(earned(force, 'armour').leaders).toMatchObject([{ post: 4 }]);
  });

  it('leave out carriers, and wait until they are known', () => {
    const orders = [buy(7, 'A13'), carries('SPW 251sMG [58]')];
    expect(earned(build(panzer, ...orders), 'armour')).toBeUndefined();
    expect(text(build(panzer, ...orders, carries('SPW 251/1 [63]', true)), 'armour')).toBe('9-1');
  });

  it('divide US vehicles by 12 on the French list', () => {
    const force = build(
      own('french-tunisia', 'rca'),
      buy(3, 'A5'),
      buy(2, 'A6'),
      carries('M3 GMC HT [Am.34]'),
      carries('AMD 20 cv TOE [16]'),
    );
    expect(earned(force, 'armour').quotient.value.valueOf()).toBe(1.5);
  });
});

describe('shared weapons', () => {
  const counts = ({ roster }: Force) =>
    Object.fromEntries(
      sharedWeapons(roster, roster.terms.columns[0]!).map(({ name, share }) => [name, share?.count]),
    );

  it('three Volkssturm I4 earn one LMG', () => {
    expect([2, 3].map((n) => counts(build(own('german-1945', 'volkssturm'), buy(n, 'I4'))).LMG)).toEqual([
      0, 1,
    ]);
  });

  it('the highest number holds in a mix, and a lost one is asked for', () => {
    const rca = own('french-tunisia', 'rca');
    expect(counts(build(rca, buy(2, 'I3')))).toStrictEqual({ LMG: 1 });
    expect(counts(build(rca, buy(1, 'I2'), buy(1, 'I3')))).toStrictEqual({ LMG: 0, '60MTR': undefined });
    expect(
      counts(build(rca, buy(4, 'I2'), { type: 'availability', group: 'I2', weapon: '60MTR', number: 2 })),
    ).toEqual({ LMG: 1, '60MTR': 2 });
  });
});
