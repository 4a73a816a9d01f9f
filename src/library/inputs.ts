// What the library takes. A program needs no other package to use these types.
import type { Campaign, Game } from './results.ts';

/** The total of a throw, or the face of each die. */
export type Dice = number | readonly number[];

export type Coverage = 'full' | 'short' | 'partial' | 'out';

/** `'gbii:partial,eatg,cb:short'`, or `{ gbii: 'partial', eatg: 'full', cb: 'short' }`. A set left out is out. */
export type MapsInput = string | Readonly<Record<string, Coverage>>;

/** Whose tables a look-up reads. With neither, Case Blue's. */
export interface GameInput {
  /** The id of a game that ships, or a game from `readGame`. */
  readonly game?: string | Game;
  /** In place of `game`: its game, and its maps, options, facts and weather where the input gives none. */
  readonly campaign?: Campaign;
}

/** What only the player can see on the table. */
export interface FactsInput {
  /** A map set, or `'historical'`, which is the default. For the Soviet side, the Main Effort. */
  readonly schwerpunkt?: string;
  /** Such as `{ maikop: true }`. */
  readonly facts?: Readonly<Record<string, boolean>>;
  /** A scenario's own supply status. `null` goes back to the table. */
  readonly status?: number | null;
  /** A scenario's own rail caps, by map set. `null` goes back to the table. */
  readonly rail?: Readonly<Record<string, number | null>>;
  /** The columns by which events shift the supply status: of all the side's rolls, or such as `{ american: -1 }`. */
  readonly shift?: number | Readonly<Record<string, number>>;
}

export interface SituationInput extends FactsInput {
  /** A turn, as people type it: `'1942-07-08'`, `'8 Jul 42'`. */
  readonly date: string;
  /** Its number or name. */
  readonly scenario?: string;
  /** All in full, if left out. */
  readonly maps?: MapsInput;
  /** The game's first, if left out. */
  readonly side?: string;
  /** The other readings of the booklet to use, such as `'reroll-lost-repls'`. */
  readonly options?: readonly string[];
}

export interface RollInput {
  /** Unmodified. Left out, it is rolled. */
  readonly roll?: Dice;
  /** Makes the dice that are rolled repeat. */
  readonly seed?: string;
}

export interface WeatherInput extends RollInput {
  readonly date: string;
  readonly flightRoll?: Dice;
  readonly zone?: string;
  readonly scenario?: string;
}

export interface SupplyInput extends SituationInput, RollInput {
  /** Which of a side's several rolls, such as `'commonwealth'`. Its first, if left out. */
  readonly for?: string;
  /** The turn's ground and flight. Each must be given where it shifts the roll. */
  readonly weather?: string;
  readonly flight?: string;
}

export interface ReplsInput extends SupplyInput {
  /** One die for each point, in the order of the table's columns. Any that are missing are rolled. */
  readonly allocation?: readonly number[];
}

export interface ArrivalsInput {
  readonly date: string;
  /** The last turn of a range. */
  readonly to?: string;
  readonly maps?: MapsInput;
  readonly side?: string;
}

export interface StartInput extends SeatInput, FactsInput, Pick<GameInput, 'game'> {
  /** Its number or name. It gives the dates and maps that are left out. */
  readonly scenario?: string;
  /** The sides whose steps are kept. */
  readonly sides?: readonly string[];
  /** Whose facts these are; the first kept side's, if left out. */
  readonly side?: string;
  readonly name?: string;
  /** The first turn; the game's first, if left out. */
  readonly date?: string;
  /** The last turn; the game's last, if left out. */
  readonly to?: string;
  readonly maps?: MapsInput;
  readonly options?: readonly string[];
  /** The first turn's arrivals are part of the set-up. */
  readonly arrivalsOnMap?: boolean;
  /** The one-time weather rules that happened before the first turn, such as `'frostbite'`. */
  readonly doneBefore?: readonly string[];
  /** Random, if left out. Whoever holds it can foresee the dice. */
  readonly seed?: string;
}

/** The facts change from the first turn played, and carry forward. Typed dice are for a single turn. */
export interface PlayInput extends FactsInput, SeatInput {
  /** How many turns; 1, if left out. Play stops at the campaign's end. */
  readonly count?: number;
  /** Whose facts and dice these are; the first kept side's, if left out. */
  readonly side?: string;
  /** Which of that side's several rolls the dice are for. */
  readonly for?: string;
  /** The supply roll. */
  readonly roll?: Dice;
  /** One total for each zone that has no weather yet, in the game's order. So is `flightRoll`. */
  readonly weatherRoll?: readonly number[];
  readonly flightRoll?: readonly number[];
  /** Overrules the flight of every zone, as on a Massive Assault's first turn. */
  readonly flight?: string;
  readonly replRoll?: Dice;
  readonly allocation?: readonly number[];
}

export interface SeatInput {
  /** Who is playing; the founder, if left out. */
  readonly seat?: string;
}

export interface StepInput extends FactsInput, SeatInput {
  readonly side?: string;
  readonly for?: string;
  /** Only this zone's weather, or its one-time rule. */
  readonly zone?: string;
  /** The total or the faces. For the weather of several zones, one total each. So is `flightRoll`. */
  readonly roll?: Dice;
  readonly flightRoll?: Dice;
  /** With the weather: overrules its flight. */
  readonly flight?: string;
  readonly allocation?: readonly number[];
  /** How many dice a one-time rule takes. */
  readonly count?: number;
}

export interface ChartInput extends SeatInput {
  readonly line: string;
  readonly hedgehog?: number;
  /** Who attacks or fires. */
  readonly side?: string;
  readonly place?: string;
}

export interface CombatInput extends ChartInput {
  /** A number, or a text such as `10/3`. So is `defence`. */
  readonly attack: number | string;
  readonly defence: number | string;
  readonly attackerAr: number;
  readonly defenderAr: number;
  readonly overrun?: boolean;
  /** Real dice: the surprise total, the shift die and the combat total. */
  readonly dice?: readonly number[];
}

export interface BarrageInput extends ChartInput {
  readonly strength: number;
  readonly re: number;
  readonly air?: boolean;
  readonly ship?: boolean;
  readonly spotter?: boolean;
  readonly stratMode?: boolean;
  readonly shortRange?: boolean;
  readonly strategicBombers?: boolean;
  readonly roll?: Dice;
  readonly lossRoll?: number;
}

type Head = string | number;

/** Give `row`, `column` and `value`; or `paste`; or `errata` alone. */
export interface CorrectInput {
  /** Such as `weather`, `supply`, `status`, `repls`, `caps`, `terrain-movement`, `rebuild` or `combat`. */
  readonly table?: string;
  readonly side?: string;
  readonly for?: string;
  /** With `weather`: that zone's own table. */
  readonly zone?: string;
  /** Heads as printed. Several columns take a value each. */
  readonly row?: Head;
  readonly column?: Head | readonly Head[];
  readonly value?: Head | readonly Head[];
  /** The whole table as text, or some of its rows under the heads. */
  readonly paste?: string;
  /** The text or the bytes of an errata set. */
  readonly errata?: string | Uint8Array;
  readonly why?: string;
  readonly seat?: string;
}
