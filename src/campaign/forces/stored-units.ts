// Counters as the journal stores them, and which of them are the same.
import { weakMemo } from '../../kernel/memo.ts';
import { InputError } from '../../kernel/errors.ts';
import { countersOf, nameKey, unitOf, type Counter, type Unit } from '../../ocs/arrivals/counters.ts';
import type { Piece, Schedule, ScheduleEntry } from '../../ocs/arrivals/schedule.ts';
import type { EventOf } from '../events.ts';

export type StoredPiece = EventOf<'forces'>['pieces'][number];

interface Catalogue {
  readonly entries: ReadonlyMap<string, ScheduleEntry>;
  readonly counters: ReadonlyMap<string, Counter>;
  /** The first listing of each unit, by its key. */
  readonly units: ReadonlyMap<string, Counter>;
  /** Names by their key. */
  readonly formations: ReadonlyMap<string, string>;
}

export const catalogueOf = weakMemo((schedule: Schedule): Catalogue => {
  const entries = Object.values(schedule.turns).flat();
  const counters = entries.flatMap((entry) => countersOf(schedule, entry));
  const formations = new Set(counters.flatMap(({ formation }) => formation ?? []));
  return {
    entries: new Map(entries.map((entry) => [entry.id, entry])),
    counters: new Map(counters.map((counter) => [counter.id, counter])),
    units: new Map([...counters].reverse().map((counter) => [counter.unit, counter])),
    formations: new Map([...formations].map((name) => [nameKey(name), name])),
  };
});

/** A unit with no marks on it. A type or nation that the schedule does not know is kept as it is written. */
export function plainUnit(schedule: Schedule, piece: Omit<Piece, 'reduced'>): Unit {
  const { type, nation, branch, formation, designation, leading, values } = piece;
  return unitOf(schedule, { type, nation, branch, formation, designation, leading, values });
}

/** A listed counter follows any later correction to the order of arrival. */
export const unitFrom = (schedule: Schedule, piece: StoredPiece): Unit =>
  plainUnit(schedule, catalogueOf(schedule).counters.get(piece.counter ?? '') ?? piece);

export function storedPiece(schedule: Schedule, id: string, unit: Unit): StoredPiece {
  const { type, nation, branch, formation, designation, values } = unit;
  const listed = catalogueOf(schedule).units.get(unit.unit);
  return {
    id,
    ...(listed && listed.values === values && listed.nation === nation && { counter: listed.id }),
    type,
    nation,
    ...(branch && { branch }),
    ...(formation && { formation }),
    ...(designation && { designation }),
    ...(values && { values }),
  };
}

const MAX_NAME = 40;

function checkName(typed: string | undefined, what: string): string | undefined {
  const name = typed?.trim().replace(/\s+/g, ' ') ?? '';
  if (name.length <= MAX_NAME) return name || undefined;
  throw new InputError('too-long', `A ${what} can have ${MAX_NAME} characters; this one has ${name.length}.`);
}

/** A counter that the player describes. If the order of arrival names the same one, it is that one. */
export function typedUnit(schedule: Schedule, typed: Piece): Unit {
  const { units, formations } = catalogueOf(schedule);
  const parent = checkName(typed.formation, 'formation');
  const unit = plainUnit(schedule, {
    ...typed,
    designation: checkName(typed.designation, 'designation'),
    formation:
      parent && (formations.get(nameKey(parent)) ?? formations.get(nameKey(`${parent} Div`)) ?? parent),
  });
  const listed = isNamed(unit) ? (units.get(unit.unit) ?? onlyNamesake(schedule, unit)) : undefined;
  return listed ? plainUnit(schedule, listed) : unit;
}

/** For a counter typed without its formation: the listed one of that nation, type and designation, if only one is. */
function onlyNamesake(schedule: Schedule, unit: Unit): Counter | undefined {
  const name = nameKey(unit.designation ?? '');
  if (unit.formation || name === '') return undefined;
  const [first, second] = [...catalogueOf(schedule).units.values()].filter(
    (one) => one.formation && isAlike(one, unit) && nameKey(one.designation ?? '') === name,
  );
  return second ? undefined : first;
}

/** How many of a counter there can be. For one known only by its formation, it is the most that a turn lists. */
export function copiesThereAre(schedule: Schedule, unit: Unit): number {
  if (!isNamed(unit)) return Infinity;
  if (unit.designation) return 1;
  const listed = (entries: readonly ScheduleEntry[]): number =>
    entries.flatMap((entry) => countersOf(schedule, entry)).filter((one) => isSame(one, unit)).length;
  return Math.max(1, ...Object.values(schedule.turns).map(listed));
}

/** Whether it can be told from other counters of its type. */
export const isNamed = ({ formation, designation }: Unit): boolean => Boolean(formation ?? designation);

/** Whether two counters are printed alike, as far as we know their values. */
export function isAlike(a: Unit, b: Unit): boolean {
  return a.type === b.type && a.nation === b.nation && (!a.values || !b.values || a.values === b.values);
}

/** A key leaves out a designation that is not in Latin letters, so the designations must agree too. */
export const isSame = (a: Unit, b: Unit): boolean =>
  a.unit === b.unit && (nameKey(a.designation ?? '') !== '' || a.designation === b.designation);
