import { expect, it } from 'vitest';
import { kind } from '../../../src/aids/tank-house-rules/kind.ts';
import { declineAttack, roll } from '../../../src/aids/tank-house-rules/rules/journal.ts';
import { readTables } from '../../../src/aids/tank-house-rules/rules/schema.ts';
import { tables } from '../../../src/aids/tank-house-rules/tank.table.ts';
import { beginJournal } from '../../../src/kernel/journal.ts';
import { replay, run, undoTo } from '../../../src/kernel/replay.ts';
import turret from '../../../tables/aids/tank-house-rules/turret.yaml';

const start = replay(kind, beginJournal(kind, 'Game', { lineage: 'l', seed: 's' }, []).entries);
const tank = { type: 'panic', input: { unit: 'vehicle', inCover: true, burning: false } } as const;

it('rolls once for a double tap, and the same die after an undo', () => {
  const command = roll(tables, 0, tank, []);
  const rolled = run(kind, start, command);
  expect(run(kind, rolled, command).state).toHaveLength(1);
  const undone = run(kind, rolled, undoTo(2));
  expect(undone.state).toEqual([]);
  expect(run(kind, undone, command).state).toEqual(rolled.state);
});

it('stores a typed die and the owner’s change to Move', () => {
  const moved = run(kind, run(kind, start, roll(tables, 0, tank, [6])), declineAttack(0));
  expect(replay(kind, moved.entries).state).toMatchObject([
    { dice: [{ name: 'panic', roll: { total: 6, typed: true } }], outcome: { value: { result: 'move' } } },
  ]);
  expect(run(kind, moved, declineAttack(0))).toBe(moved);
});

it('refuses a die of 11, and a change to a roll that is not there', () => {
  expect(() => run(kind, start, roll(tables, 0, tank, [11]))).toThrow('from 1 to 10');
  const outcome = { value: { result: 'move', buttonsUp: false }, steps: [], readings: [] } as const;
  expect(() => run(kind, start, () => [{ type: 'no-attack', roll: 3, outcome }])).toThrow(
    'changes no panic roll',
  );
});

it('names the file and row of a gap in a table', () => {
  const content = JSON.parse(JSON.stringify(turret.content).replace('"1-5"', '"1-4"'));
  expect(() => readTables({ turret: { ...turret, content } } as never)).toThrow(
    'turret.yaml: FS45: there is a gap: nothing covers 5',
  );
});
