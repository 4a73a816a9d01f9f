import { describe, expect, it } from 'vitest';
import { historicalFocus, valueOn } from '../../src/ocs/side.ts';
import { cellRead, rollStep, unrolled } from '../../src/ocs/steps/outcome.ts';
import { stepFor } from '../../src/ocs/steps/step.ts';
import { cautionTexts, readingsOf, statusText } from '../../src/ocs/steps/words.ts';
import { playOn } from '../support/dice.ts';
import { caseBlue as game } from '../support/games.ts';
import { axis, situation, soviet, turnsIn } from './situation.ts';

const german = stepFor(axis, 'supply');
const status = (...args) => unrolled(game, stepFor(args[3] ?? axis, 'supply'), situation(...args)).status;

function supplyIn(now, side, roll) {
  const step = stepFor(side, 'supply');
  const outcome = playOn(() => rollStep(game, step, now), { supply: roll }).result;
  return {
    ...outcome,
    cautions: cautionTexts(game, step, now, outcome),
    readings: readingsOf(game, step, now, outcome),
  };
}

const supplyPoints = (side, options, column, roll) =>
  supplyIn(situation('1942-07-08', undefined, { options, status: column }, side), side, roll);
const numbers = (text) => text.split(' ').map(Number);

describe('German supply', () => {
  it("gives the booklet's example: status 7, and 12 SP on a 9", () => {
    const outcome = supplyIn(situation('1942-07-08', 'gbii:partial,eatg,cb:short'), axis, 9);
    expect(statusText(game, german, outcome.status, outcome.terms)).toBe(
      'Status 7 = 3 EatG + 2 CB + 2 Schwerpunkt',
    );
    expect(outcome.sp).toBe(12);
    expect(cellRead(german, '1942-07-08', outcome)).toEqual({
      table: 'axis-supply',
      row: '9-10',
      column: '7',
    });
  });

  it.each([
    [[2, 3], '1 2 2 3 4 5 6 7 8 9 11 12 13'],
    [[4, 5], '2 2 3 4 5 6 8 9 10 11 13 15 18'],
    [[6, 7, 8], '2 3 4 5 6 8 10 11 12 13 15 18 21'],
    [[9, 10], '2 3 5 6 7 9 12 13 14 15 17 20 24'],
    [[11, 12], '3 4 5 6 8 10 13 14 16 18 20 24 28'],
  ])('has the printed row for %j, with statuses 0 and 14 on the end columns', (rolls, printed) => {
    const row = numbers(printed);
    for (const roll of rolls) {
      const read = Array.from({ length: 15 }, (_, column) => supplyPoints(axis, [], column, roll).sp);
      expect(read).toEqual([row[0], ...row, row[12]]);
    }
  });

  it('names the other reading of row 2-3 only where the two differ', () => {
    expect(supplyPoints(axis, [], 10, 3).cautions).toEqual([]);
    expect(supplyPoints(axis, [], 11, 3)).toMatchObject({
      sp: 11,
      cautions: [expect.stringContaining('gives 10 SP')],
      readings: [22],
    });
    const other = [11, 12, 13].map((column) => supplyPoints(axis, ['other-supply-row'], column, 2));
    expect(other.map(({ sp }) => sp)).toEqual([10, 11, 12]);
    expect(other[2].cautions).toEqual([expect.stringContaining('gives 13 SP')]);
  });

  it.each([
    ['1941-10', '1941-11', [6, 2, 0]],
    ['1941-12', '1942-01', [4, 1, 1]],
    ['1942-02', '1942-03', [5, 2, 1]],
    ['1942-04', '1942-12', [5, 3, 2]],
    ['1943-01', '1943-05', [4, 4, 2]],
  ])('has the printed status figures from %s to %s', (from, to, printed) => {
    for (const turn of turnsIn(from, to)) {
      const alone = ['gbii', 'eatg', 'cb'].map((set) =>
        status(turn, set, { focus: set === 'cb' ? 'gbii' : 'cb' }),
      );
      expect(alone).toEqual(printed);
    }
  });

  it('has the Schwerpunkt on GBII through May 1942, then on EatG', () => {
    expect(game.turns.map((turn) => historicalFocus(axis, turn))).toEqual(
      game.turns.map((turn) => (turn < '1942-06' ? 'gbii' : 'eatg')),
    );
  });

  it('counts a Schwerpunkt on a partial set only by option', () => {
    expect(status('1941-10-01', 'gbii:partial,eatg')).toBe(2);
    expect(status('1941-10-01', 'gbii:partial,eatg', { options: ['partial-focus'] })).toBe(4);
    expect(status('1941-10-01', 'eatg', { options: ['partial-focus'] })).toBe(2);
  });

  it('adds both oil fields, up to 14', () => {
    expect(status('1942-09-01', undefined, { facts: ['maikop'] })).toBe(13);
    expect(status('1942-09-01', undefined, { facts: ['maikop', 'grozny'] })).toBe(14);
  });

  it('warns when no set is counted, but not of the real 0 of CB in 1941', () => {
    const cautions = (maps) => supplyIn(situation('1941-10-01', maps), axis, 7).cautions;
    expect([status('1941-10-01', 'cb'), cautions('cb')]).toEqual([0, []]);
    expect(cautions('cb:partial')).toEqual([expect.stringMatching(/scenario/)]);
  });

  it("takes a scenario's own status in place of the sum", () => {
    expect(status('1942-09-01', undefined, { facts: ['maikop'], status: 4 })).toBe(4);
  });

  it.each([1, 13, 7.5])('refuses a roll of %d', (roll) => {
    expect(() => supplyPoints(axis, [], 7, roll)).toThrow(/from 2 to 12/);
  });
});

describe('Soviet supply', () => {
  it.each([
    [[2, 3], '1 2 4 5 6 7 8 10 11 12 13 14'],
    [[4, 5], '2 3 5 6 8 10 11 13 14 16 18 19'],
    [[6, 7, 8], '2 4 6 8 10 12 14 16 18 20 22 24'],
    [[9, 10], '2 5 7 9 12 14 16 18 21 23 25 28'],
    [[11, 12], '3 5 8 10 13 15 18 20 23 25 28 30'],
  ])('has the transcribed row for %j', (rolls, printed) => {
    const row = numbers(printed);
    for (const roll of rolls) {
      const read = Array.from({ length: 14 }, (_, column) => supplyPoints(soviet, [], column, roll).sp);
      expect(read).toEqual([row[0], ...row, row[11]]);
    }
  });

  it('sums its own status figures and facts', () => {
    expect(status('1941-12-29', undefined, {}, soviet)).toBe(5 + 3 + 1 + 2);
    expect(status('1942-01-01', undefined, {}, soviet)).toBe(5 + 5 + 2 + 2);
    expect(status('1942-09-01', 'cb', { facts: ['grozny', 'astrakhan', 'moscow'] }, soviet)).toBe(
      2 - 1 - 2 - 4,
    );
  });

  it('counts Stalingrad transportation from 19 Nov 1942 to 29 Jan 1943 only', () => {
    const turns = ['1942-11-15', '1942-11-19', '1943-01-29', '1943-02-01'];
    expect(turns.map((turn) => status(turn, 'gbii', { facts: ['stalingrad'] }, soviet))).toEqual([
      5, 4, 4, 5,
    ]);
  });

  it('has the Main Effort and the partisan attacks of each month', () => {
    const firsts = game.turns.filter((turn) => turn.endsWith('-01'));
    expect(firsts.map((turn) => historicalFocus(soviet, turn)[0]).join('')).toBe('ggggggeegeeeeeeeeeee');
    expect(firsts.map((turn) => valueOn(soviet.figures[0].from, turn))).toEqual(
      numbers('0 0 1 1 1 2 2 3 4 6 8 10 8 6 6 6 6 6 6 6'),
    );
  });
});
