import { range, unique } from '../../../kernel/lists.ts';
import { findById } from '../../../kernel/names.ts';
import { capitalised, listText, plural, signed } from '../../../kernel/text.ts';
import type { Corps, Extras, Place, Site, TroopClass } from '../rules/events.ts';
import type { ModulePurse } from '../rules/force.ts';
import type { Bar } from '../rules/limits.ts';
import { ammunitionOf, capabilityOf } from '../rules/price.ts';
import { airSupport } from '../rules/reinforcements.ts';
import { columnOf, postOf, type Line, type Offer, type Roster } from '../rules/roster.ts';
import type { Unit } from '../rules/schema/notation.ts';
import type { Ladder, Rules } from '../rules/schema/rules.ts';
import { needsOf, supportFor } from '../rules/support.ts';
import type { SharedWeapon } from '../rules/troops.ts';

export const CLASS_NAMES: Record<TroopClass, string> = {
  elite: 'Elite',
  line: '1st or 2nd line',
  green: 'Green or conscript',
};

export const CORPS_NAMES: Record<Corps, string> = { infantry: 'Leaders', armour: 'Armour leaders' };

export const BARRAGE_NAMES = { creeping: 'Creeping barrage', converting: 'Creeping barrage with conversion' };

export const EXTRA_NAMES: Record<keyof Extras, string> = {
  capability: 'Capability',
  ammunition: 'Ammunition',
  barrage: 'Barrage',
  registered: 'Pre-registered hexes',
  observer: 'Offboard observer',
  plane: 'Observation plane',
  opTank: 'OP tank',
};

export const BAR_TEXTS: Record<Bar, string> = {
  column: 'Not available on this column',
  scenario: 'Barred by the scenario',
  date: 'Not available at this date',
};

export const placeName = (place: Place): string =>
  place === 'start' ? 'At start' : place === 'free' ? 'Free' : `Turn ${place}`;

/** Adds the column's name where a side has more than one. */
export function onColumn(roster: Roster, column: string, text: string): string {
  return roster.terms.columns.length > 1 ? `${text}, ${columnOf(roster, column).name}` : text;
}

export const leftText = (points: number): string => `${Math.abs(points)} SPP ${points < 0 ? 'over' : 'left'}`;

export function purseText(roster: Roster, { column, turn, left }: ModulePurse): string {
  return `${onColumn(roster, column, placeName(turn))}: ${leftText(left)}`;
}

export const spanText = ([least, most]: readonly [number, number]): string =>
  least === most ? String(least) : `${least} to ${most}`;

/** A name that tells the variants of a group apart. */
export function offerName({ group, variant }: Offer): string {
  return `${group.id} ${variant.name}${group.variants.length > 1 ? ` (${variant.units[0]?.name ?? ''})` : ''}`;
}

export function siteName(roster: Roster, { item, values, module }: Site): string {
  const { name } = findById(item, roster.rules.fortifications.items, 'fortification');
  if (module) return onColumn(roster, module.column, `${name}, turn ${module.turn}`);
  return values ? `${name} ${values.join('+')}` : name;
}

export function entryText({ reinforcements }: Rules, turn: number): string {
  const chances = reinforcements.randomEntry.map((highest, i) => `≤\u00a0${highest} on turn ${turn - 1 + i}`);
  return `Enters on a dr ${listText(chances, 'or')}.`;
}

export function weaponLine({ name, groups, share }: SharedWeapon): { label: string; value: string | number } {
  return {
    label: `${name}: ${plural(groups, 'group')}, 1 per ${share?.every ?? '?'}`,
    value: share?.count ?? 'Unknown',
  };
}

export const dateText = (date: string): string => date.split('-').reverse().join('/');

export function unitsText(units: readonly Unit[]): string {
  const text = ({ name, count, availability }: Unit): string => {
    if (availability !== undefined)
      return `${name} (1 per ${availability === 'lost' ? '?' : availability} groups)`;
    return count === 1 ? name : `${count}\u00a0×\u00a0${name}`;
  };
  return units.map(text).join(', ');
}

/** `Each needs 4 × I1:2 (you have 3)`, or nothing where there is no condition. */
export function needsText(roster: Roster, { slot, variant }: Offer): string {
  const needs = needsOf(roster, slot.column, variant).map(
    (need) => `${need.count} × ${need.label} (have ${supportFor(roster, slot.column, need)})`,
  );
  return needs.length === 0 ? '' : `Each needs ${listText(needs, 'or')}`;
}

/** What one copy comes with, beyond its counters. */
export function extrasText(roster: Roster, line: Line, extras: Extras): string {
  const parts = [extras.capability && capabilityOf(roster, line.group)?.name];
  if (line.group.type === 'O') {
    parts.push(
      `${capitalised(extras.ammunition ?? ammunitionOf(roster)[0]?.id ?? '')} ammunition`,
      'Radio or phone',
      extras.barrage && BARRAGE_NAMES[extras.barrage],
      extras.registered ? plural(extras.registered, 'pre-registered hex', 'pre-registered hexes') : '',
      ...(['observer', 'plane', 'opTank'] as const).map((extra) => (extras[extra] ? EXTRA_NAMES[extra] : '')),
    );
  }
  if (line.group.type === 'P') {
    const { stay, drm } = airSupport(roster, postOf(line.slot));
    parts.push(`Recalled after ${plural(stay, 'turn')}`, drm > 0 && `Entry dr ${signed(drm)}`);
  }
  return parts.filter(Boolean).join(' · ');
}

/** A leader's counter. The source stops naming the grades, so higher ones are told by their distance. */
export function gradeName({ grades, remainder = '' }: Ladder, grade: number): string {
  if (grade < 0) return remainder;
  return grades[grade] ?? `${plural(grade - grades.length + 1, 'grade')} above ${grades.at(-1) ?? ''}`;
}

/** `9-2, 9-1, 2 × 8-1`, from each leader's grade. */
function gradesText(ladder: Ladder, grades: readonly number[]): string {
  const names = [...grades].sort((a, b) => b - a).map((grade) => gradeName(ladder, grade));
  const counted = unique(names).map((name) => ({
    name,
    count: names.filter((each) => each === name).length,
  }));
  return counted.length === 0 ? 'None' : unitsText(counted);
}

export const leadersText = (ladder: Ladder, leaders: readonly { grade: number }[]): string =>
  gradesText(
    ladder,
    leaders.map(({ grade }) => grade),
  );

export const mixText = (ladder: Ladder, counts: readonly number[]): string =>
  gradesText(
    ladder,
    counts.flatMap((count, grade) => range(1, count).map(() => grade)),
  );
