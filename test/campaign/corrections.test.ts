import { expect, test } from 'vitest';
import { changesOn } from '../../src/campaign/changes.ts';
import { correct, retract } from '../../src/campaign/corrections/commands.ts';
import { resultOf } from '../../src/campaign/slots.ts';
import { reworkSlot, rollSlot, rollTheRest } from '../../src/campaign/steps.ts';
import { closeTurn } from '../../src/campaign/turn.ts';
import { discrepancies } from '../../src/campaign/verify.ts';
import { caseBlue } from '../support/games.ts';
import { slot, table } from './play.ts';

const supply = slot('axis', 'supply');
// On 1 Oct 1941 the status is 6 + 2 + 0 + 2, where the booklet's row 6-8 has 13.
const cell = (value, column = '10') => [{ op: 'cell', table: 'axis/supply', row: '6-8', column, value }];
const rollSeven = (game) =>
  game.on(rollSlot, slot('axis', 'supply', 0, game.state.game), {
    supply: [{ total: 7, faces: [], typed: true }],
  });
const sp = (record) => resultOf(record, supply).sp;

test('a correction holds from the open turn, and until it is taken back', () => {
  const game = rollSeven(table()).on(rollTheRest).on(closeTurn).on(correct, cell('14'), 'Errata');
  rollSeven(game).on(rollTheRest).on(closeTurn);
  rollSeven(game.on(retract, game.now.corrections[0].event.id));
  expect(game.state.records.map(sp)).toEqual([13, 14, 13]);
  expect(game.state.game).toBe(caseBlue);
  expect(discrepancies(game.replay)).toEqual([]);
});

test('a step already rolled is offered for rework, and verifies either way', () => {
  const game = rollSeven(table()).on(correct, cell('14'));
  const [change] = changesOn(game.state, game.now);
  expect(change.text).toContain('14 SP');
  expect(discrepancies(game.replay)).toEqual([]);
  game.on(reworkSlot, change.slot).on(rollTheRest).on(closeTurn);
  expect(sp(game.state.records[0])).toBe(14);
  expect(discrepancies(game.replay)).toEqual([]);
});
