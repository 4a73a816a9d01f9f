import { describe, expect, test } from 'vitest';
import {
  allowanceOn,
  settleAllowance,
  spendAllowance,
  unusedAllowance,
} from '../../src/campaign/allowances/allowances.ts';
import { checklistOf } from '../../src/campaign/arrivals/checklist.ts';
import { correct } from '../../src/campaign/corrections/commands.ts';
import { ledgerOf } from '../../src/campaign/forces/ledger.ts';
import { forcesTables } from '../../src/campaign/forces/tables.ts';
import { campaignKind } from '../../src/campaign/kind.ts';
import { turnReport } from '../../src/campaign/report/turn.ts';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { capsOf, closeTurn } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify/verify.ts';
import { replay, run } from '../../src/kernel/replay.ts';
import { capsEdit } from '../../src/ocs/caps/typed.ts';
import { caseBlue } from '../support/games.ts';
import { table } from './play.ts';

const [axis, soviet] = caseBlue.sides;
const [partisans] = soviet.figures;
const sides = ['soviet'];
const books = (game) => ledgerOf(forcesTables(soviet, caseBlue.reference), game.state);

test('a campaign under way takes up an order of arrival from its open turn', () => {
  const without = { ...caseBlue, correctable: undefined, sides: [axis, { ...soviet, schedule: undefined }] };
  const played = table({ game: without, first: '1942-11-19', sides: ['axis', 'soviet'] }).playTo(
    '1942-11-26',
  );
  const kind = campaignKind(caseBlue);
  const opened = replay(kind, played.replay.entries);
  const counts = ({ state }) => state.records.map((record) => checklistOf(state, record, soviet).length);
  expect(counts(opened)).toEqual([0, 0, 2]);
  const later = run(kind, opened, closeTurn('1942-11-26'));
  expect(counts(later)).toEqual([0, 0, 2, 0]);
  expect(discrepancies(later)).toEqual([]);
});

test('the Soviet Emergency pool takes what the schedule adds', () => {
  const game = table({ first: '1942-08-01', sides }).on(closeTurn);
  expect(books(game).pool.map(({ unit, set }) => `${unit.designation} ${set}`)).toEqual([
    '1 Baku cb',
    '2 Baku cb',
    '3 Baku cb',
  ]);
});

describe('partisan attacks', () => {
  const left = (game) => allowanceOn(game.state, game.now, soviet, partisans).left;
  const unused = (game) => unusedAllowance(game.state, soviet, partisans)?.left;

  test('count down through the month, and no further than 0', () => {
    const game = table({ first: '1942-03-22', sides }).on(spendAllowance, soviet, partisans).on(closeTurn);
    expect([left(game), unused(game)]).toEqual([1, undefined]);
    game.on(spendAllowance, soviet, partisans);
    expect(() => game.on(spendAllowance, soviet, partisans)).toThrow('none is left');
    expect(left(game.playTo('1942-04-01'))).toBe(2);
  });

  test.each(['1942-11-29', '1942-12-01'])(
    'that are unused give the Pax that the player says, once, on %s',
    (turn) => {
      const game = table({ first: '1942-11-26', sides }).on(spendAllowance, soviet, partisans).playTo(turn);
      const { pax } = books(game).stock;
      expect(unused(game)).toBe(5);
      game.on(settleAllowance, soviet, partisans, 3).on(settleAllowance, soviet, partisans, 3);
      expect([unused(game), books(game).stock.pax - pax]).toEqual([undefined, 3]);
      expect(left(game.playTo('1942-12-01'))).toBe(6);
    },
  );
});

describe('a typed table of rail caps', () => {
  const early = { from: '1941-10-01', cells: { gbii: '7', eatg: '4', cb: '2', focus: '+3' } };
  const late = { from: '1942-12-01', cells: { gbii: '8', eatg: ' 6', cb: '0', focus: '2' } };

  test('holds from the open turn, by period, with the bonus on the Main Effort', () => {
    const game = table({ first: '1942-11-26', sides }).on(closeTurn);
    game.on(correct, [capsEdit(caseBlue, soviet, [late, early])]).on(closeTurn);
    const caps = game.state.records.map((one) => capsOf(one, one.game.sides[1]).rail.map(({ cap }) => cap));
    expect(caps).toEqual([
      [null, null, null],
      [7, 7, 2],
      [8, 8, 0],
    ]);
    expect(discrepancies(game.replay)).toEqual([]);
  });

  test('names an empty cell and a repeated period', () => {
    const gap = { ...late, cells: { ...late.cells, cb: '' } };
    expect(() => capsEdit(caseBlue, soviet, [early, gap])).toThrow('CB rail from 1 Dec 1942');
    expect(() => capsEdit(caseBlue, soviet, [early, late, late])).toThrow('Two periods start on 1 Dec 1942');
  });
});

test('a start with a Massive Assault rolls no flight on its first turn', () => {
  const { records } = table({ scenario: '7.11' }).playTo('1942-11-22').on(rollTheRest).state;
  const skies = records.map(({ events }) => events.find(({ type }) => type === 'weather'));
  expect(skies.map(({ groundRoll, flightRoll }) => [!!groundRoll, !!flightRoll])).toEqual([
    [true, false],
    [true, true],
  ]);
});

test('the report of a Massive Assault start says whose choice the flight is', () => {
  const { state } = table({ scenario: '7.11' }).playTo('1942-11-22').on(rollTheRest);
  const [first, second] = state.records.map((record) => turnReport('Ours', state, record, 'text'));
  expect(first).toContain('The flight is not rolled: the Soviet player may choose another.');
  expect(second).not.toContain('may choose');
});
