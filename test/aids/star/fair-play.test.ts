import { describe, expect, test } from 'vitest';
import * as c from '../../../src/aids/star/rules/commands.ts';
import { line, play, shown, tables } from './support.ts';

const buy = (side, ...item) => c.putLine(tables.purchase, side, line(...item));
const mill = (points) => c.putObjective('axis', { id: 'mill', name: 'Mill', points });
const lose = (name, quantity, worth, more = {}) =>
  c.putScore(tables, { id: name, name, owner: 'axis', fate: 'eliminated', quantity, worth, ...more });

const MEETING = shown('attack', 'attack');
const BOUGHT = play(
  MEETING,
  buy('axis', 'afv', 2, 70, { id: 'tanks', name: 'Pz IV' }),
  buy('axis', 'infantry', 3, 10, { name: 'Rifles' }),
  buy('axis', 'fortification', 1, 5, { name: 'Wire' }),
  mill(10),
);
const OVER = play(BOUGHT, c.reveal('sheets'));
const rated = (name, rating) =>
  c.setTerms({ ...OVER.state.terms, players: [{ name, rating }, OVER.state.terms.players[1]] });

describe('a shown secret stands', () => {
  test.each([
    ['a purchase', buy('allied', 'gun', 1, 20)],
    ['a deletion', c.strikeFromSheet('axis', 'tanks')],
    ['an objective', mill(40)],
    ['SAN', c.choose('axis', { sanSteps: 1 })],
    ['a rating', rated('Ann', 1500)],
  ])('%s is refused after the game', (_, command) => {
    expect(() => play(OVER, command)).toThrow('The game is over');
  });

  test('a name can still be corrected', () => {
    expect(play(OVER, rated('Anne', null)).state.terms.players[0].name).toBe('Anne');
  });

  test('announced objectives are fixed, and the rest of the sheet is not', () => {
    const announced = play(BOUGHT, c.reveal('objectives'));
    expect(() => play(announced, mill(40))).toThrow('announced');
    expect(() => play(announced, c.strikeFromSheet('axis', 'mill'))).toThrow('announced');
    expect(play(announced, c.strikeFromSheet('axis', 'tanks')).state.sheets.axis.lines).toHaveLength(2);
  });

  test('a journal that holds what a command would refuse opens whole', () => {
    const score = { id: 's', name: 'Pz IV', owner: 'axis', fate: 'eliminated', quantity: 99, worth: 70 };
    const { state } = play(OVER, () => [
      { type: 'line', side: 'allied', line: line('gun', 1, 20) },
      { type: 'score', score },
    ]);
    expect([state.sheets.allied.lines.length, state.scores]).toEqual([1, [score]]);
  });
});

describe('the tally', () => {
  test.each([
    ['a third of two tanks', [lose('pz iv', 3, 70)], 'has only 140'],
    [
      'both tanks lost, and one exited',
      [lose('Pz IV', 2, 70), lose('Pz IV', 1, 70, { id: 'b', fate: 'enemy-edge' })],
      'has only 140',
    ],
    ['recalled infantry', [lose('Rifles', 1, 10, { fate: 'recalled' })], 'cannot be recalled'],
    ['wire that exits', [lose('Wire', 1, 5, { fate: 'enemy-edge' })], 'cannot leave the map'],
    ['a 12-3 leader', [lose('Leader', 1, { morale: 12, modifier: -3 })], 'no leader 12-3'],
    ['a leader worth nothing', [lose('Leader', 1, { morale: 3, modifier: 3 })], 'no leader 3+3'],
  ])('refuses %s', (_, commands, reason) => {
    expect(() => play(OVER, ...commands)).toThrow(reason);
  });

  test('refuses more than the points could buy', () => {
    // 400 points, 60 more in vehicles, and 100 more from a quarter of them spent at half price.
    expect(play(MEETING, lose('All', 1, 560)).state.scores).toHaveLength(1);
    expect(() => play(MEETING, lose('All', 1, 561))).toThrow('cannot have bought over 560');
  });

  test('takes half-squads, a corrected entry and an award', () => {
    const award = lose('Award', 1, 900, { fate: 'special' });
    const { state } = play(OVER, lose('Rifles', 6, 5), lose('Pz IV', 2, 70), lose('Pz IV', 1, 70), award);
    expect(state.scores.map(({ quantity }) => quantity)).toEqual([6, 1, 1]);
  });

  test('gives away nothing of a secret sheet by refusing', () => {
    expect(play(BOUGHT, lose('Pz IV', 3, 70)).state.scores).toHaveLength(1);
  });
});
