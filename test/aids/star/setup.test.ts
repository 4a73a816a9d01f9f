import { describe, expect, test } from 'vitest';
import { kind } from '../../../src/aids/star/kind.ts';
import * as c from '../../../src/aids/star/rules/commands.ts';
import { takenBack } from '../../../src/aids/star/rules/secrets.ts';
import { READING } from '../../../src/aids/star/rules/readings.ts';
import { boardOutcome, boardRolls, playersBySide } from '../../../src/aids/star/rules/setup.ts';
import { readScenarios } from '../../../src/aids/star/rules/tables.ts';
import { typedTotal } from '../../../src/kernel/dice.ts';
import { redoTo, replay, undoTo } from '../../../src/kernel/replay.ts';
import scenarios from '../../../tables/aids/star/scenarios.yaml';
import { begun, line, play, shown, situation, tables } from './support.ts';

const sides = (seat, round, total) => c.rollContest('sides', seat, round, typedTotal(total, 2));
const lastTap = (match) => match.standing.at(-1).tap;

describe('sides', () => {
  test.each([
    [6, 7, 'Ann'],
    [7, 6, 'Bob'],
  ])('%i against %i gives %s the Axis', (ann, bob, axis) => {
    expect(playersBySide(play(begun(), sides(0, 0, ann), sides(1, 0, bob)).state).axis.name).toBe(axis);
  });

  test('a tie is rolled again, and nobody rolls ahead or after the result', () => {
    const one = play(begun(), sides(0, 0, 7));
    expect(play(one, sides(0, 0, 2), sides(0, 1, 2))).toBe(one);
    const tied = play(one, sides(1, 0, 7));
    expect(playersBySide(tied.state)).toBeUndefined();
    const settled = play(tied, sides(1, 1, 3), sides(0, 1, 12));
    expect(playersBySide(settled.state).axis.name).toBe('Bob');
    expect(play(settled, sides(0, 2, 2), c.agreeSides(0))).toBe(settled);
  });

  test('undo and roll again gives the same dice', () => {
    const rolled = play(begun(), c.rollContest('sides', 0, 0));
    const again = play(rolled, undoTo(lastTap(rolled)), c.rollContest('sides', 0, 0));
    expect(again.state.contests.sides[0]).toHaveLength(1);
    expect(again.state.contests).toEqual(rolled.state.contests);
  });

  test('two players of one name are refused', () => {
    const ann = { name: 'Ann', rating: null };
    expect(() =>
      play(begun(), c.setTerms({ players: [ann, ann], deluxe: false, rerollChit: false })),
    ).toThrow('different names');
  });
});

describe('chits', () => {
  test.each([
    ['attack', 'attack', 'Meeting Engagement', [400, 0], [400, 0]],
    ['attack', 'idle', 'Assault', [400, 0], [300, 100]],
    ['idle', 'attack', 'Assault', [300, 100], [400, 0]],
    ['idle', 'idle', 'Static Front', [350, 50], [350, 50]],
  ])('%s and %s: %s', (axis, allied, name, ...points) => {
    const { scenario, sides } = situation(shown(axis, allied));
    expect(scenario.name).toBe(name);
    expect([sides.axis, sides.allied].map((side) => [side.purchase, side.fortification])).toEqual(points);
  });

  test('P1.2 example: 1900 against 1500 gives 40 purchase points, and no fortification points', () => {
    const { sides } = situation(shown('attack', 'idle', { ratings: [1900, 1500] }));
    expect(sides.allied).toMatchObject({ bonus: 40, purchase: 340, fortification: 100 });
    expect(sides.axis).toMatchObject({ bonus: 0, purchase: 400 });
  });

  test.each([
    [[1500, 1533], 3.3],
    [[1500, 1500], 0],
    [[null, 1900], 0],
  ])('ratings %j give the first player %d', (ratings, bonus) => {
    expect(situation(shown('idle', 'idle', { ratings })).sides.axis.bonus).toBe(bonus);
  });

  test('nothing follows from them until both are shown, and a pick is final', () => {
    const one = play(begun(), c.agreeSides(0), c.chooseChit('axis', 'idle'));
    expect(() => play(one, c.reveal('chits'))).toThrow('Both players must first choose');
    expect(play(one, c.chooseChit('axis', 'attack'))).toBe(one);
    expect(situation(play(one, c.chooseChit('allied', 'idle')))).toBeUndefined();
  });

  test('undo labels are the same whatever was picked or bought', () => {
    const labels = (match) =>
      match.standing.flatMap((tap) => tap.entries.map(({ event }) => kind.label(event)));
    const tank = line('afv', 1, 70);
    const a = play(
      shown('attack', 'idle'),
      c.putLine(tables.purchase, 'axis', tank),
      c.strikeFromSheet('axis', tank.id),
    );
    const b = play(
      shown('idle', 'attack'),
      c.putObjective('axis', { id: 'o', name: 'Mill', points: 5 }),
      c.choose('axis', { sanSteps: 2 }),
    );
    expect(labels(a)).toHaveLength(7);
    expect(labels(a)).toEqual(labels(b));
  });

  test('a look at the chits that was undone stays on record', () => {
    const match = shown('attack', 'idle');
    const undone = play(match, undoTo(lastTap(match) - 1));
    const repicked = play(undone, c.chooseChit('allied', 'attack'), c.reveal('chits'));
    const redone = play(undone, redoTo(lastTap(match)));
    expect([match, undone, repicked, redone].map((each) => takenBack(each, 'chits'))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});

describe('boards', () => {
  const edges = (axis, allied, deluxe) =>
    boardRolls(situation(shown(axis, allied, { deluxe }))).map((step) => [
      step.id,
      ...[1, 3, 4, 6].map((die) => boardOutcome(step, die)),
    ]);
  const row = (id, low, high) => [id, low, low, high, high];
  const [TURN, LEAVE] = ['Turn it 180°', 'Leave it'];

  test('a Meeting Engagement turns boards on 4-6, and Deluxe skips the rows', () => {
    const deluxe = [
      row('board-1', LEAVE, TURN),
      row('board-2', LEAVE, TURN),
      row('first', 'Axis moves first', 'Allies move first'),
    ];
    expect(edges('attack', 'attack', true)).toEqual(deluxe);
    expect(edges('attack', 'attack', false)).toEqual([row('rows', 'Rows A-P', 'Rows R-GG'), ...deluxe]);
  });

  test.each([
    ['attack', false, ['attacker', 'defender', 'whole']],
    ['attack', true, ['attacker', 'defender', 'middle', 'whole']],
    ['idle', false, ['board-1', 'board-2', 'board-3', 'whole']],
  ])('%s against idle (Deluxe %s) turns boards on 1-3', (chit, deluxe, ids) => {
    expect(edges(chit, 'idle', deluxe)).toEqual(ids.map((id) => row(id, TURN, LEAVE)));
  });

  test('rolling the rest keeps a typed die, is one undo step, and is read back the same', () => {
    const match = shown('idle', 'idle');
    const steps = boardRolls(situation(match));
    const rolled = play(match, c.rollBoards([steps[1]], typedTotal(3, 1)), c.rollBoards(steps));
    expect(rolled.state.boards.get('board-2')).toEqual({ roll: typedTotal(3, 1), outcome: TURN });
    expect(rolled.state.boards.size).toBe(4);
    expect(play(rolled, c.rollBoards(steps))).toBe(rolled);
    expect(play(rolled, undoTo(lastTap(rolled))).state.boards.size).toBe(1);
    expect(replay(kind, JSON.parse(JSON.stringify(rolled.entries))).state).toEqual(rolled.state);
  });
});

describe('tables', () => {
  const damaged = (damage) => {
    const content = structuredClone(scenarios.content);
    damage(content.types);
    return () => readScenarios({ ...scenarios, content });
  };

  test('a gap in a die range names file, roll and cause', () => {
    expect(damaged((types) => (types[1].rolls[2].results = { '1-3': 'a', '5-6': 'b' }))).toThrow(
      'tables/aids/star/scenarios.yaml: Assault, Middle board: there is a gap: nothing covers 4',
    );
  });

  test('a pair of chits with no type is refused', () => {
    expect(damaged((types) => types.pop())).toThrow('exactly one type must have points for just idle');
  });

  test('the readings that rules cite are those in the notes', () => {
    expect(Object.values(READING)).toEqual(tables.notes.readings.map(({ number }) => number));
  });
});
