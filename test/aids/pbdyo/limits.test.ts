import { describe, expect, it } from 'vitest';
import type { RosterEvent, Site } from '../../../src/aids/pbdyo/rules/events.ts';
import { build, buy, module, options, own, ruling, side } from './support.ts';

describe('purchases', () => {
  it('allows one OBA module below 50 SPP and two above; exactly 50 is for the players', () => {
    const complaints = (budget: number, ...more: RosterEvent[]) =>
      build(own('russian-1945', 'rifle', { budget }), buy(2, 'O1'), ...more).complaints;
    const tooMany = ['2 OBA modules are bought; this budget allows 1.'];
    expect([complaints(49.5, ruling('fifty')), complaints(50)]).toEqual([tooMany, tooMany]);
    expect([complaints(50, ruling('fifty')), complaints(50.5)]).toEqual([[], []]);
  });

  it.each([
    ['1943-01', 'O4', 0],
    ['1942-12', 'O4', 2],
    ['1943-01', 'O3', 2],
  ])('in %s, a plane and conversion for the French %s make %d problems', (date, group, count) => {
    expect(
      build(own('french-tunisia', 'rca', { date }), buy(1, group, {}, { plane: true, barrage: 'converting' }))
        .problems,
    ).toHaveLength(count);
  });

  it('bars a plane for rockets, a third registered hex, and Japanese observers in TAC 3', () => {
    expect(
      build(own('german-1945', 'ss'), buy(1, 'O6', {}, { plane: true, registered: 3 })).problems.map(
        ({ value }) => value,
      ),
    ).toEqual(['registered', 'plane']);
    expect(build(side('tac-3', 'japanese'), buy(1, 'O1', {}, { observer: true })).complaints).toEqual([
      'O1 cannot have this extra: Offboard observer.',
    ]);
  });

  it('keeps the French dates, and their guns of notes a and b apart', () => {
    const late = (date: string) =>
      build(own('french-tunisia', 'rca', { date }), buy(1, 'A2'), buy(1, 'A3'), buy(1, 'G7')).problems.map(
        ({ subject }) => subject,
      );
    expect([late('1943-03'), late('1943-04')]).toEqual([['A3', 'G7'], ['A2']]);
    expect(
      build(own('french-tunisia', 'rca', { date: '1943-05' }), buy(1, 'G4'), buy(1, 'G8')).complaints,
    ).toEqual(['Groups with note a cannot be bought with those of note b.']);
  });

  it('allows one group of note c and one of each air group, not counting free ones', () => {
    const ss = own('german-1945', 'ss');
    expect(build(ss, buy(1, 'S2'), buy(1, 'S3', { place: 'free' }), buy(1, 'P1')).complaints).toEqual([]);
    expect(build(ss, buy(1, 'S2'), buy(1, 'S3'), buy(2, 'P1')).complaints).toEqual([
      '2 groups with note c are bought; the most is 1.',
      '2 of P1 are bought; the most is 1.',
    ]);
  });

  it('holds the TAC 4 Germans to their special rule', () => {
    const volkssturm = { column: 'volkssturm' };
    const complaints = (...orders: ReturnType<typeof buy>[]) =>
      build(side('tac-4', 'german'), ...orders).complaints;
    expect(complaints(buy(4, 'I4', volkssturm), buy(1, 'I5', volkssturm), buy(1, 'I1'))).toEqual([]);
    expect(complaints(buy(5, 'I4', volkssturm), buy(1, 'P1'))).toEqual([
      '10 SPP are spent on the Volkssturm column; the least is 12.',
      'P1: barred by the scenario.',
    ]);
    expect(complaints(buy(6, 'I4', volkssturm))).toEqual(['6 of I4 are bought; the most is 5.']);
  });

  it('counts a TAC 4 module towards the 12 Volkssturm SPP only as it is spent', () => {
    const orders = [buy(2, 'I4', { column: 'volkssturm' }), module('volkssturm', 3, 8)];
    const complaints = (late: number) =>
      build(side('tac-4', 'german'), ...orders, buy(late, 'I4', { column: 'volkssturm', place: 3 }))
        .complaints;
    expect(complaints(0)).toEqual(['4 SPP are spent on the Volkssturm column; the least is 12.']);
    expect(complaints(3)).toEqual(['10 SPP are spent on the Volkssturm column; the least is 12.']);
  });

  it('caps SAN and ELR, and applies Polish note E either way', () => {
    expect(build(side('tac-1', 'french'), options({ san: 2, elr: 1 })).complaints).toEqual([
      'SAN is 4; the most is 3.',
      'ELR is 4; the most is 3.',
    ]);
    const count = (group: string, ...more: RosterEvent[]) =>
      build(side('tac-4', 'polish'), options({ elr: 1 }), buy(1, group), ...more).problems.length;
    expect([
      count('I1'),
      count('I2'),
      count('I1', ruling('elrGroups')),
      count('I2', ruling('elrGroups')),
    ]).toEqual([0, 1, 1, 0]);
  });
});

describe('fortifications', () => {
  const fortify = (count: number, item: string, more: Partial<Site> = {}): RosterEvent => ({
    type: 'fortify',
    site: { item, ...more },
    count,
  });
  const italian = side('tac-1', 'italian');
  const japanese = own('japanese-china', 'infantry');
  const fpp = (terms: RosterEvent, ...events: RosterEvent[]) =>
    build(terms, ...events).fortifications.works[0]!.fpp;

  it.each([
    ['foxhole-1', 1, 1],
    ['trench', 7, 4],
    ['at-ditch', 21, 21],
    ['ap-mine', 1, 2],
    ['at-mine', 3, 5],
    ['daisy-chain', 3, 3],
    ['wire', 5, 8],
    ['fortified', 25, 13],
    ['concealment', 2, 1],
    ['set-dc', 12, 12],
    ['tetrahedron', 3, 3],
  ])('%s costs %d, and %d for the Japanese', (item, usual, theirs) => {
    expect([fpp(italian, fortify(1, item)), fpp(japanese, fortify(1, item))]).toEqual([usual, theirs]);
  });

  it('prices a pillbox by its values, a cave by its date, and Japanese mines as ruled', () => {
    const pillbox = fortify(1, 'pillbox', { values: [1, 3, 5] });
    expect([fpp(italian, pillbox), fpp(japanese, pillbox)]).toEqual([27, 14]);
    expect([fpp(italian, fortify(1, 'cave')), fpp(side('tac-2', 'german'), fortify(1, 'cave'))]).toEqual([
      20, 10,
    ]);
    expect([
      fpp(japanese, fortify(6, 'ap-mine')),
      fpp(japanese, fortify(6, 'ap-mine'), ruling('japaneseRounding')),
    ]).toEqual([12, 9]);
  });

  it('sells 10 FPP for 1 SPP, up to 15% of the budget rounded up', () => {
    expect(build(italian, fortify(10, 'trench'))).toMatchObject({ left: { value: 38 }, complaints: [] });
    expect(build(italian, fortify(10, 'trench'), fortify(1, 'foxhole-1')).complaints).toEqual([
      'Fortifications cost 8 SPP; the most is 7.',
    ]);
  });

  it('buys enough FPP to keep mines within a fifth', () => {
    expect(
      [6, 7].map((mines) => build(italian, fortify(mines, 'ap-mine'), fortify(4, 'wire')).left.value),
    ).toEqual([42, 41]);
  });

  it('limits HIP, roadblocks and set DC', () => {
    const hidden = (platoons: number) =>
      build(italian, buy(platoons, 'I3'), fortify(2, 'hip-squad')).complaints;
    expect([hidden(3), hidden(4)]).toEqual([['HIP is bought for 2 squads; those on board allow 1.'], []]);
    expect(
      [6, 7].map((n) => build(own('german-1945', 'ss'), fortify(n, 'roadblock')).problems.length),
    ).toEqual([0, 1]);
    expect(build(italian, fortify(1, 'set-dc')).complaints).toEqual([
      'Set DC needs a group with a DC on board at the start.',
    ]);
    expect(build(italian, fortify(1, 'set-dc'), buy(1, 'I7')).complaints).toEqual([]);
  });

  it('gives a side that enters only daisy chains, paid by a module', () => {
    const french = side('tac-1', 'french');
    const site = { module: { column: 'rca', turn: 4 } };
    expect(build(french, fortify(1, 'wire')).problems).toMatchObject([{ rule: 'fortifications-off-board' }]);
    expect(build(french, module('rca', 4, 4), fortify(2, 'daisy-chain', site))).toMatchObject({
      left: { value: 71 },
      modules: [{ left: 3 }],
      complaints: [],
    });
    expect(() => build(french, module('rca', 4, 4), fortify(1, 'wire', site))).toThrow(
      'cannot come with reinforcements',
    );
  });
});
