import { groupBy, sum } from '../../../kernel/lists.ts';
import type { TroopClass } from './events.ts';
import { keyOf, type Line, type Roster } from './roster.ts';
import type { Unit } from './schema/notation.ts';

/** Every counter in some lines: each unit, with its count multiplied by the copies. */
export function countersOf(lines: readonly Line[]): (Unit & { readonly line: Line })[] {
  return lines.flatMap((line) =>
    line.variant.units.map((unit) => ({ ...unit, count: unit.count * line.copies.length, line })),
  );
}

/** Whether a counter is a squad or a half-squad. Crews are neither. */
export function isInfantry({ list: { infantry } }: Roster, name: string): boolean {
  return [infantry.squads, infantry.halfSquads, infantry.unsized].some((names) => names.includes(name));
}

/** An infantry counter's worth in squads, if that is known. */
export function sizeOf(roster: Roster, name: string): number | undefined {
  const { squads, halfSquads } = roster.list.infantry;
  if (squads.includes(name)) return 1;
  const half = halfSquads.includes(name) || roster.halves.get(name);
  return half === undefined ? undefined : half ? 0.5 : 1;
}

export function classOf(roster: Roster, name: string): TroopClass | undefined {
  return roster.classes.get(name) ?? roster.list.infantry.classes[name];
}

/** A weapon that comes once for every few groups. */
export interface SharedWeapon {
  readonly name: string;
  /** How many groups are marked with it. */
  readonly groups: number;
  /** The highest availability number among them, and what that earns. Absent while a number is unknown. */
  readonly share?: { readonly every: number; readonly count: number };
}

export function sharedWeapons(roster: Roster, column: string): SharedWeapon[] {
  const marked = countersOf(roster.lines.filter(({ slot }) => slot.column === column)).filter(
    ({ availability }) => availability !== undefined,
  );
  return [...groupBy(marked, ({ name }) => name)].map(([name, units]) => {
    const groups = sum(units.map(({ count }) => count));
    const numbers = units.map(({ availability, line }) =>
      availability === 'lost' ? roster.availability.get(keyOf(line.group.id, name)) : availability,
    );
    if (!numbers.every((number) => number !== undefined)) return { name, groups };
    const every = Math.max(...numbers);
    return { name, groups, share: { every, count: Math.floor(groups / every) } };
  });
}
