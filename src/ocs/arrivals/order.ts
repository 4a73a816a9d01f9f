import type { Turn } from '../calendar.ts';
import type { Counter } from './counters.ts';
import type { Ask, Caveat, EntryHead, Site } from './schedule.ts';
import type { Topic } from './topics.ts';

export const EFFECTS = [
  'arrive',
  'remove',
  'exchange',
  'pool-add',
  'pool-release',
  'decide',
  'check-scenario',
  'ignored',
] as const;

/** What an entry means for the maps in play. */
export type Effect = (typeof EFFECTS)[number];

/** Why an entry does or does not apply. */
export type Reason =
  | 'scheduled'
  | 'set-counted'
  | 'any-set'
  | 'set-out'
  | 'never-arrived'
  | 'partial-arrival'
  | 'partial-removal'
  | 'transfer-in'
  | 'transfer-out'
  | 'transfer-both'
  | 'transfer-neither'
  | 'transfer-partial'
  | 'pool-to-map'
  | 'release-only'
  | 'already-removed';

/** At an HQ or base, or over the edge from the map set `from`. */
export type Placement = Site | { readonly from: string };

/** What an order asks of the Emergency pool of `set`. */
export interface PoolMove {
  readonly set: string;
  /** `release` takes only the counters that are still in the pool; `strike` takes them from pool or map. */
  readonly action: 'add' | 'release' | 'strike';
}

export interface Warning {
  /** `gap`: a set that lies between the two of a transfer is out; `detail` is its name. */
  readonly code: Caveat['code'] | 'gap';
  readonly reading?: number;
  /** The ids of the counters concerned; none when it is about the whole order. */
  readonly counters: readonly string[];
  readonly detail?: string;
}

export interface Choice {
  /** Stored in campaigns: never changes. */
  readonly id: string;
  readonly label: string;
  /** What this answer does to the order's counters. */
  readonly effect: Exclude<Effect, 'decide' | 'check-scenario'>;
  /** Where, if the answer narrows the order's `sets`. */
  readonly sets?: readonly string[];
}

export type QuestionKind =
  Ask['kind'] | 'if-dead' | 'either-set' | 'if-in-game' | 'convert' | 'rebuild' | 'reorganise';

export interface Question extends Omit<Ask, 'kind'> {
  readonly kind: QuestionKind;
  readonly choices: readonly Choice[];
  /** Still open in a campaign that starts later, unless the turn of `endedBy` has come. */
  readonly neverExpires: boolean;
  /** For a reorganisation: who is exempt, and the type that comes back from the dead pile. */
  readonly spares?: readonly string[];
  readonly returns?: string;
  readonly among?: string;
}

/** An entry, or the part of one that has the same effect. */
export interface Order<E extends string = Effect> {
  /** The entry's id, with a suffix for a part that is split off: `e12`, `e12:if-dead`. Never changes. */
  readonly id: string;
  readonly turn: Turn;
  readonly entry: EntryHead;
  readonly effect: E;
  /** The map sets that the counters land on or leave. When it is ignored, those that the entry names. */
  readonly sets: readonly string[];
  readonly counters: readonly Counter[];
  readonly reason: Reason;
  readonly place?: Placement;
  readonly pool?: PoolMove;
  /** Present exactly when the effect is `decide`. */
  readonly question?: Question;
  readonly warnings: readonly Warning[];
  readonly readings: readonly number[];
}

/** An entry as scheduled for all maps, where a transfer is still a transfer. Any `Order` is one too. */
export type ScheduledOrder = Order<Effect | 'transfer'>;

/** The part of an order that depends on the maps. */
export type Ruling<E extends string = Effect> = Pick<
  Order<E>,
  'effect' | 'sets' | 'reason' | 'place' | 'pool' | 'question'
> & { readonly topics: readonly Topic[] };
