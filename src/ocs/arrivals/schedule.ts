import type { Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';
import type { Turn } from '../calendar.ts';
import type { Topic } from './topics.ts';

export type CounterKind = 'ground' | 'air' | 'point';

export interface CounterType {
  readonly kind: CounterKind;
  /** What to draw, such as `infantry` or `aircraft`. For a point: `sp`, `pax`, `eq`, `truck`, `wagon`, `train`, `marker`. */
  readonly symbol: string;
  /** `Co`, `Bn`, `Rgt`, `Bde`, `Div`, `Corps`, `Army`, `KG` or `Grp`. */
  readonly size?: string;
  /** For a type that only one nation has, and that is printed without its prefix. */
  readonly nation?: string;
}

export interface Nation extends Named {
  /** As printed before a type. The side's own nation has none. */
  readonly prefix?: string;
}

/** What the short notation says of one counter. */
export interface Piece {
  /** A key of the schedule's `types`, in one spelling and without nationality: `Mtrd Inf Rgt`, `Bf.109f`. */
  readonly type: string;
  /** Left out for the first of the schedule's `nations`. */
  readonly nation?: string;
  /** `SS` or `LW`. */
  readonly branch?: string;
  /** The name of the parent formation, such as `23 Pz Div`. */
  readonly formation?: string;
  readonly designation?: string;
  /** The designation is printed before the type, as in `51 Corps HQ`. */
  readonly leading?: true;
  /** As printed, such as `20-4-3`. The booklet gives none for most counters of a formation. */
  readonly values?: string;
  /** Stands for every counter of the formation (or type); the booklet does not say how many those are. */
  readonly all?: true;
  readonly reduced?: true;
  readonly lessOneStep?: true;
  /** Two or more. */
  readonly lessSteps?: number;
}

/** A piece in an entry. */
export interface Listed extends Piece {
  /** Its number within the entry, which never changes. */
  readonly n: number;
  /** Arrives in the dead pile. */
  readonly deadPile?: true;
  /** In an exchange. */
  readonly role?: 'in' | 'out';
}

export const ENTRY_KINDS = [
  'arrive',
  'remove',
  'transfer',
  'exchange',
  'pool-add',
  'pool-release',
  'convert',
  'rebuild',
  'reorganise',
] as const;

export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Arrives at a unit or base that is on the map. */
export interface Site {
  readonly at: readonly ('hq' | 'airbase')[];
  /** Whose it must be: `German`, `Axis`. */
  readonly of: string;
  readonly inSupply?: true;
  readonly orAdjacent?: true;
}

/** A condition that only the player can test. */
export interface Ask {
  readonly kind: 'optional' | 'with-division' | 'unless-in' | 'on-entry';
  /** The rule that governs an offer. */
  readonly rule?: string;
  readonly hex?: string;
  /** The entry that withdraws an offer. */
  readonly endedBy?: { readonly entry: string; readonly turn: Turn };
}

/** The warnings that a table can attach to an entry. */
export const CAVEAT_CODES = [
  'no-set-printed',
  'only-if-taken',
  'may-be-elsewhere',
  'second-counter',
  'may-be-misplaced',
  'left-behind',
  'other-values',
  'still-reduced',
  'from-set-up',
  'shortfall',
  'oddity',
] as const;

export interface Caveat {
  readonly code: (typeof CAVEAT_CODES)[number];
  readonly reading?: number;
  readonly counters?: readonly number[];
  readonly detail?: string;
}

/** The heading of an entry, whatever maps are in play. */
export interface EntryHead {
  /** Stored in campaigns: never changes. */
  readonly id: string;
  readonly kind: EntryKind;
  /** Where it happens; for a transfer, the set that it leaves. Two sets are a choice; none means any. */
  readonly sets: readonly string[];
  /** Where a transfer goes. */
  readonly to?: string;
  /** In free words: where the counters go, such as `Entry I or J`, and whatever else the entry says. */
  readonly at?: string;
  readonly note?: string;
  /** The campaign has changed or added it. */
  readonly corrected?: true;
}

/** One entry of the order of arrival. Lists of numbers name its counters by their `n`. */
export interface ScheduleEntry extends EntryHead {
  readonly counters: readonly Listed[];
  readonly place?: Site;
  readonly ask?: Ask;
  /** A transfer out of the Emergency pool: straight to the other set, or by way of a release on its own. */
  readonly fromPool?: 'direct' | 'release-first';
  /** The counters are in the game only if one of these sets is. */
  readonly needs?: readonly string[];
  /** These come only out of the dead pile. */
  readonly ifDead?: readonly number[];
  /** These are not transferred to a partial set. */
  readonly notIfPartial?: readonly number[];
  /** These are printed, but an earlier entry took them out of the game. */
  readonly alreadyRemoved?: readonly number[];
  /** For a reorganisation: who is exempt, what comes back, and the units named elsewhere that it takes. */
  readonly spares?: readonly string[];
  readonly returns?: string;
  /** The divisions that it concerns, in words. */
  readonly among?: string;
  readonly includes?: readonly Piece[];
  readonly warnings?: readonly Caveat[];
  readonly readings?: readonly number[];
}

/** `pick` and `pickAir` are for an exchange that names only the new units or aircraft: the player picks the old. */
export const ADVICE = ['remove', 'exchange', 'pick', 'pickAir'] as const;

/** One side's order of arrival. It leaves out whatever is empty or can be derived, to load quickly. */
export interface Schedule extends Provenance {
  readonly nations: readonly Nation[];
  readonly types: Readonly<Record<string, CounterType>>;
  /** What an abbreviation or a name stands for, for searching. */
  readonly longhand: Readonly<Record<string, string>>;
  /** As printed, and as read. */
  readonly spellings: Readonly<Record<string, string>>;
  readonly readings: Readonly<Partial<Record<Topic, number>>>;
  /** The game's standing rule for carrying out an order. */
  readonly advice: Readonly<Partial<Record<(typeof ADVICE)[number], string>>>;
  /** In date order. A turn with no entries is left out. */
  readonly turns: Readonly<Record<Turn, readonly ScheduleEntry[]>>;
}
