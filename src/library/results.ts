// What the library gives back: plain data, and the same as the commands print with `--json`.
// These types import nothing, so that a program needs no other package to use them.
// `Absent` stands where a game may lack a figure that Case Blue has: it is `null` for the others.

/** A result's reasons. The sentences are for people, and their wording may change. */
export interface Explanation {
  /** The turn, as `YYYY-MM-DD`. */
  readonly date: string;
  readonly summary: string;
  readonly working: readonly string[];
  /** What to know before trusting the result. */
  readonly cautions: readonly string[];
  /** The numbers of the readings of the booklet that it leans on. */
  readonly readings: readonly number[];
}

export interface SideExplanation<Absent extends null = never> extends Explanation {
  readonly side: string;
  /** The map set that was taken as the Schwerpunkt, or as the Main Effort. */
  readonly schwerpunkt: string | Absent;
  /** The table comes from one transcription that could not be checked. */
  readonly unverified: boolean;
}

export interface Weather {
  /** One of the game's own states, such as `dry` or `lt-mud`. */
  readonly ground: string;
  /** Such as `limited` or `normal`. */
  readonly flight: string;
  /** `null` where no die was needed. */
  readonly roll: number | null;
  readonly flightRoll: number | null;
}

export interface Supply<Absent extends null = never> {
  /** Not clamped to the table. */
  readonly status: number | Absent;
  /** The total of the dice; `null` if the player overruled the result. */
  readonly roll: number | null;
  readonly sp: number;
  /** The SPs by destination, where there are several. */
  readonly points?: Readonly<Record<string, number>>;
}

export interface Repls {
  /** `null`, as is `modifiedRoll`, when there was no roll. */
  readonly roll: number | null;
  /** Not clamped to the table. */
  readonly modifiedRoll: number | null;
  /** Before allocation, by the table's columns, such as `pax` and `eq`. A loss is negative. */
  readonly points: Readonly<Record<string, number>>;
  /** Where each point went. `to` names a map set even when the point is lost. */
  readonly allocation: readonly {
    readonly kind: string;
    readonly die: number;
    readonly to: string;
    readonly kept: boolean;
  }[];
}

export interface Caps {
  /** By map set, for those that have a cap: the counted ones, and any with a scenario's own. */
  readonly rail: Readonly<Record<string, number>>;
  /** `null` for a side whose table we lack. */
  readonly shipping: number | null;
}

export interface WeatherResult extends Weather, Explanation {}
export interface SupplyResult<Absent extends null = never> extends Supply<Absent>, SideExplanation<Absent> {}
export interface ReplsResult<Absent extends null = never> extends Repls, SideExplanation<Absent> {}
export interface CapsResult<Absent extends null = never> extends Caps, SideExplanation<Absent> {}

/** An entry of the order of arrival, as it applies to the maps in play. */
export interface ArrivalEntry {
  /** Never changes. */
  readonly id: string;
  readonly effect:
    'arrive' | 'remove' | 'exchange' | 'pool-add' | 'pool-release' | 'decide' | 'check-scenario' | 'ignored';
  readonly sets: readonly string[];
  /** One for each counter, aircraft or point. `all` stands for a whole formation; `role` is for an exchange. */
  readonly counters: readonly { readonly name: string; readonly all?: true; readonly role?: 'in' | 'out' }[];
}

export interface ArrivalsResult {
  readonly turns: readonly { readonly date: string; readonly entries: readonly ArrivalEntry[] }[];
}

export interface GameSummary {
  readonly id: string;
  readonly name: string;
  readonly first: string;
  readonly last: string;
  /** How many. */
  readonly turns: number;
  /** Their ids. */
  readonly sides: readonly string[];
  readonly scenarios: readonly Readonly<Record<'id' | 'name' | 'first' | 'last', string>>[];
}

/** A game that was read from a file. */
export interface Game extends GameSummary {
  /** As the file has them. */
  readonly tables: Readonly<Record<string, unknown>>;
}

/** A campaign at one moment. Nothing changes it: playing gives a new one. */
export interface Campaign {
  readonly name: string;
  /** The turn that is open; `null` once the campaign is over. */
  readonly next: string | null;
  readonly last: string;
  /** The journal, as in the file. It holds the seed. */
  readonly events: readonly {
    readonly n: number;
    readonly tap: number;
    readonly event: { readonly type: string };
    readonly hash: string;
  }[];
}

/** A result, with the campaign as it then stands. */
export type After<Result> = Result & { readonly campaign: Campaign };

/** One roll of a turn. It has the fields of its look-up, unless it was skipped. */
export interface PlayedStep extends Partial<Weather & Supply<null> & Repls> {
  /** `null` for the weather, and for any other roll of neither side. */
  readonly side: string | null;
  /** `weather`, `supply`, `repls`, or the id of an extra roll. */
  readonly step: string;
  /** Which of the side's several such rolls. */
  readonly for?: string;
  readonly zones?: readonly string[];
  /** The result in words. */
  readonly text?: string;
  /** The game has no table for it, or for the weather that it needs. */
  readonly skipped?: true;
}

/** `schwerpunkt`, `supply`, `repls` and `caps` are those of the first kept side, and of its first rolls. */
export interface PlayedTurn<Absent extends null = never> {
  readonly date: string;
  readonly schwerpunkt: string | Absent;
  readonly steps: readonly PlayedStep[];
  /** By zone, such as `north`. A game without zones has the one, `map`. */
  readonly weather: Readonly<Record<string, Weather>>;
  /** The one-time weather rules that fall on this turn. */
  readonly oneTime: readonly { readonly rule: string; readonly zone: string }[];
  readonly supply: Supply<Absent> | Absent;
  /** `null` when there was no such roll. */
  readonly repls: Repls | null;
  readonly caps: Caps;
  /** The entries that were carried out. */
  readonly applied: readonly ArrivalEntry[];
  /** The decisions, and the entries left for later, that go on to the next turn. */
  readonly pending: readonly ArrivalEntry[];
}

export interface PlayResult<Absent extends null = never> {
  readonly campaign: Campaign;
  readonly turns: readonly PlayedTurn<Absent>[];
  /** What was done otherwise than asked, such as stopping at the campaign's end. */
  readonly notices: readonly string[];
}

/** A file that is whole. */
export interface Verification {
  readonly journals: readonly {
    readonly kind: string;
    readonly name: string;
    readonly events: number;
    /** The turns that are closed; `null` for another game's journal, of which only the hashes are checked. */
    readonly turns: number | null;
  }[];
  /** Where today's tables, or the seed, would give another result than the one recorded. */
  readonly warnings: readonly {
    readonly name: string;
    readonly event: number;
    readonly date: string;
    readonly cause: 'tables' | 'seed' | 'newer' | 'witness';
    readonly message: string;
  }[];
}

export interface CombatResult {
  readonly odds: string;
  readonly finalColumn: string;
  readonly result: string;
}

export interface BarrageResult {
  readonly finalColumn: string | undefined;
  readonly result: string;
  readonly dg: boolean;
  readonly stepsLost: number;
}

export interface Faces {
  /** Every face in order. A throw that was typed as a total stands as that total. */
  readonly dice: readonly number[];
}

export interface TakenIn {
  /** How many taps were new. */
  readonly added: number;
  readonly setAside: readonly { readonly seat: string; readonly what: string; readonly why: string }[];
}

export interface CorrectResult {
  readonly campaign: Campaign;
  /** Cells as printed. `null` is a whole row or table, or one that is not there. */
  readonly changed: readonly {
    readonly table: string;
    readonly row: string | null;
    readonly column: string | null;
    readonly from: string | null;
    readonly to: string | null;
  }[];
  readonly notices: readonly string[];
}
