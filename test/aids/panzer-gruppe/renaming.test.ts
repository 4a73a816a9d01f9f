import { expect, it } from 'vitest';
import { kind } from '../../../src/aids/panzer-gruppe/kind.ts';
import { tables } from '../../../src/aids/panzer-gruppe/panzer.table.ts';
import { rollMove, saveUnit } from '../../../src/aids/panzer-gruppe/rules/commands.ts';
import { run } from '../../../src/kernel/replay.ts';
import { gameWith, unit } from './support.ts';

const roll = (formation) => rollMove(tables, { day: 1, side: 'blue', formation, purpose: 'movement' }, [4]);
const save = (id, fields) => saveUnit(tables, unit(id, 3, fields));

/** The units of each roll that is made. */
const rolls = (...commands) =>
  commands
    .reduce(
      (now, command) => run(kind, now, command),
      gameWith(unit('a', 3), unit('b', 3, { formation: 'B' })),
    )
    .state.moves.map(({ outcome }) => outcome.allowances.map(({ unit }) => unit).join());

it('gives a renamed unit or formation no second roll', () => {
  expect(rolls(roll('a'), save('a', { name: 'z' }), roll('z'))).toEqual(['a']);
  expect(rolls(roll('B'), save('b', { formation: 'Z' }), roll('Z'))).toEqual(['b']);
});

it('leaves a unit that has moved out of the roll of the formation that it joins', () => {
  expect(rolls(roll('a'), save('a', { formation: 'B' }), roll('B'))).toEqual(['a', 'b']);
});

it('lets a unit roll under a name that another has given up', () => {
  expect(rolls(roll('a'), save('a', { name: 'z' }), save('b', { name: 'a' }), roll('a'))).toEqual(['a', 'b']);
});
