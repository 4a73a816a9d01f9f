import { expect, it } from 'vitest';
import { kind } from '../../../src/aids/panzer-gruppe/kind.ts';
import { tables } from '../../../src/aids/panzer-gruppe/panzer.table.ts';
import * as act from '../../../src/aids/panzer-gruppe/rules/commands.ts';
import type { Engagement } from '../../../src/aids/panzer-gruppe/rules/events.ts';
import { historyGrid } from '../../../src/aids/panzer-gruppe/rules/grids.ts';
import { scoreWorking } from '../../../src/aids/panzer-gruppe/rules/words.ts';
import { replay, run, undoTo } from '../../../src/kernel/replay.ts';
import { gameWith, unit } from './support.ts';

const start = gameWith(
  unit('b1', 4, { formation: 'Div' }),
  unit('b2', 3, { formation: 'Div' }),
  unit('r', 3),
);
const play = (...commands: ReturnType<typeof act.endDay>[]) =>
  commands.reduce((before, command) => run(kind, before, command), start);
const attack: Engagement = {
  attacker: 'blue',
  ground: 'open',
  fortified: false,
  attackerInOpen: true,
  trapped: [],
  units: ['b1', 'r'].map((id) => ({ unit: id, stationary: false, supporting: false })),
};
const division = { day: 1, side: 'blue', formation: 'Div', purpose: 'movement' } as const;

it('follows strength and supply through the days', () => {
  const { entries } = play(
    act.tick(1, 'combat', true),
    act.rollCombat(tables, 0, attack, [4, 1, 4]),
    act.setForce('red', { endurance: 'average' }),
    act.setLink(['r'], 'none'),
    act.endDay(tables, 1),
    act.rollReorganisation(tables, 2, 'b1', [4]),
    act.endDay(tables, 2),
  );
  const { state } = replay(kind, entries);
  expect([state.day, state.ticked.size]).toEqual([3, 0]);
  expect(historyGrid(state, 'blue').rows[0]?.cells).toEqual(['4', '4', '3']);
  expect(historyGrid(state, 'red').rows[0]?.cells).toEqual(['1, isolated', '1, isolated', '1, low']);
});

it('does nothing when a command is repeated, and rolls the same dice after an undo', () => {
  const commands = [
    act.rollMove(tables, division, []),
    act.rollCombat(tables, 0, attack, []),
    act.endDay(tables, 1),
    act.tick(1, 'combat', true),
    act.dropUnit('r'),
    act.saveUnit(tables, unit('b3', 2)),
  ];
  for (const command of commands) {
    const once = play(command);
    expect(once).not.toBe(start);
    expect(run(kind, once, command)).toBe(once);
    const undone = run(kind, once, undoTo(once.standing.at(-1)!.tap));
    expect(undone.state).toEqual(start.state);
    expect(run(kind, undone, command).state).toEqual(once.state);
  }
});

it('reorganises a unit once a day', () => {
  const roll = act.rollReorganisation(tables, 1, 'r', [6]);
  expect(play(act.saveUnit(tables, unit('r', 3, { sp: 0 })), roll, roll).state.units.get('r')?.sp).toBe(1);
});

it('asks which unit takes an air loss, unless there is only one', () => {
  const hit = [act.setForce('blue', { air: 'parity' }), act.rollMove(tables, division, [1, 4])];
  expect(act.owedLosses(play(...hit).state)[0]?.units.map(({ id }) => id)).toEqual(['b1', 'b2']);
  expect(play(...hit, act.takeAirLoss(0, 'b2'), act.takeAirLoss(0, 'b2')).state.units.get('b2')?.sp).toBe(2);
  expect(act.owedLosses(play(...hit, act.takeAirLoss(0, null)).state)).toEqual([]);
  expect(() => play(...hit, act.takeAirLoss(0, 'r'))).toThrow('not in the move');
  const alone = play(
    act.setForce('red', { air: 'parity' }),
    act.rollMove(tables, { ...division, side: 'red', formation: 'r' }, [1, 4]),
  );
  expect(alone.state.units.get('r')?.sp).toBe(2);
});

it('asks for endurance rather than guess it', () => {
  expect(() => play(act.setLink(['r'], 'none'), act.endDay(tables, 1))).toThrow(
    'r is cut off: give the endurance of Red first.',
  );
});

it('refuses a bad roster entry, and tidies a good one', () => {
  const save = (...args: Parameters<typeof unit>) =>
    play(act.saveUnit(tables, unit(...args))).state.units.get(args[0]);
  expect(() => save('b3', 2, { name: ' ' })).toThrow('Give it a name.');
  expect(() => save('b3', 2, { name: 'B1' })).toThrow('Blue already has a unit called B1.');
  expect(() => save('b3', NaN)).toThrow('The starting SP must be a number from 0 to 99');
  expect(() => save('b1', 4, { sp: 5 })).toThrow('The SP now must be a number from 0 to 4, not 5.');
  expect(save('b3', 2, { formation: ' div ' })?.formation).toBe('Div');
  expect(save('b3', 2, { arm: 'air', supply: 'low' })).toMatchObject({ start: 5, sp: 5, supply: 'supplied' });
});

it("shows an air strike's die in the working, and not its SP", () => {
  const game = gameWith(unit('b', 3), unit('strike', 5, { arm: 'air', sp: 4 }), unit('r', 2));
  const units = ['b', 'strike', 'r'].map((id) => ({ unit: id, stationary: false, supporting: false }));
  const [combat] = run(kind, game, act.rollCombat(tables, 0, { ...attack, units }, [6, 3, 1])).state.combats;
  expect(scoreWorking(combat!, 'attacker', combat!.outcome.scores!.attacker)).toEqual([
    { label: 'b: 3 SP', value: 3 },
    { label: 'strike: average die of 3, less any SP lost', value: 2 },
    { label: "Attacker's die", value: 6 },
    { label: "Attacker's score", value: 11 },
  ]);
});
