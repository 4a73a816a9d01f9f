import type { Roll } from '../../../kernel/dice.ts';
import { found } from '../../../kernel/errors.ts';
import { sameJson } from '../../../kernel/hash.ts';
import { byId } from '../../../kernel/lists.ts';
import type { Extras, Options, Post, Ruling, Site, Slot, Terms, TroopClass } from './events.ts';
import type { Column, Group, List, Note, Variant } from './schema/list.ts';
import type { Rules } from './schema/rules.ts';
import type { Scenario, Side } from './schema/scenario.ts';

export interface Tables {
  readonly rules: Rules;
  readonly lists: readonly List[];
  readonly scenarios: readonly Scenario[];
}

/** One variant of a group, as it can be bought for one slot. */
export interface Offer {
  readonly slot: Slot;
  readonly group: Group;
  readonly variant: Variant;
}

/** The copies in one slot, each with its own extras. */
export interface Line extends Offer {
  readonly copies: readonly Extras[];
}

export interface Module {
  readonly column: string;
  readonly turn: number;
  /** Taken from the budget, before the multiplier. */
  readonly points: number;
  readonly random: boolean;
  /** The rolls for random entry so far, from the turn before its own. */
  readonly rolls: readonly { readonly roll: Roll; readonly enters: boolean }[];
}

export interface Work {
  readonly site: Site;
  readonly count: number;
}

/** All that the player has chosen and told us. */
export interface Roster {
  readonly rules: Rules;
  readonly list: List;
  readonly terms: Terms;
  /** Absent when the players agreed their own terms. */
  readonly card?: { readonly scenario: Scenario; readonly side: Side };
  readonly options: Options;
  /** The open points that are settled the other way than usual. */
  readonly rulings: ReadonlySet<Ruling>;
  readonly lines: readonly Line[];
  readonly modules: readonly Module[];
  readonly works: readonly Work[];
  readonly classes: ReadonlyMap<string, TroopClass>;
  /** Whether a counter of unstated size is a half-squad. */
  readonly halves: ReadonlyMap<string, boolean>;
  readonly passengers: ReadonlyMap<string, boolean>;
  /** By `keyOf(group, weapon)`. */
  readonly availability: ReadonlyMap<string, number>;
  /** By `keyOf(column, corps)`. */
  readonly mixes: ReadonlyMap<string, readonly number[]>;
  /** By `keyOf(column, corps, leader)`. */
  readonly posts: ReadonlyMap<string, Post>;
}

export const keyOf = (...parts: readonly (string | number)[]): string => parts.join('|');

export const slotKey = (slot: Slot): string => keyOf(slot.column, slot.place, slot.group, slot.variant);

export function lineAt(roster: Roster, slot: Slot): Line | undefined {
  return roster.lines.find((line) => slotKey(line.slot) === slotKey(slot));
}

export function moduleAt(roster: Roster, column: string, turn: number): Module | undefined {
  return roster.modules.find((module) => module.column === column && module.turn === turn);
}

export function moduleTurns(roster: Roster, column: string): number[] {
  return roster.modules.filter((module) => module.column === column).map(({ turn }) => turn);
}

export function workAt(roster: Roster, site: Site): Work | undefined {
  return roster.works.find((work) => sameJson(work.site, site));
}

/** The lines that were paid for: free groups are outside every limit on purchases. */
export const boughtLines = (roster: Roster): Line[] =>
  roster.lines.filter(({ slot }) => slot.place !== 'free');

export const copyCount = (lines: readonly Line[]): number => lines.flatMap(({ copies }) => copies).length;

/** Free groups begin the game with those bought for the start. */
export const postOf = ({ place }: Slot): Post => (place === 'free' ? 'start' : place);

/** The switch to a better column, if the list offers one to this side. */
export function upgradeOf({ list: { upgrade }, terms: { columns } }: Roster): List['upgrade'] {
  return upgrade && columns.includes(upgrade.from) && !columns.includes(upgrade.to) ? upgrade : undefined;
}

/** The column that is bought on where the terms give `id`. */
export function columnOf(roster: Roster, id: string): Column {
  const upgrade = upgradeOf(roster);
  const wanted = roster.options.upgraded && upgrade?.from === id ? upgrade.to : id;
  return found(byId(roster.list.columns, wanted), `column ${wanted}`);
}

export function notesOf(list: List, group: Group): Note[] {
  return list.notes.filter(({ id }) => group.notes.includes(id));
}
