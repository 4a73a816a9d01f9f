import { kind } from '../../../src/aids/panzer-gruppe/kind.ts';
import type { Unit } from '../../../src/aids/panzer-gruppe/rules/events.ts';
import { beginJournal } from '../../../src/kernel/journal.ts';
import { replay, run } from '../../../src/kernel/replay.ts';

/** A supplied leg infantry unit at full strength, named as its id. Ids that start with `r` are Red's. */
export function unit(id: string, sp: number, fields: Partial<Unit> = {}): Unit {
  return {
    id,
    side: id.startsWith('r') ? 'red' : 'blue',
    name: id,
    formation: '',
    higherLevel: false,
    arm: 'infantry',
    mobility: 'leg',
    start: sp,
    sp,
    removed: false,
    supply: 'supplied',
    link: 'full',
    daysCut: 0,
    ...fields,
  };
}

export function gameWith(...units: Unit[]) {
  const start = replay(kind, beginJournal(kind, 'Battle', { lineage: 'l', seed: 's' }, []).entries);
  return run(kind, start, () => units.map((one) => ({ type: 'unit', unit: one })));
}
