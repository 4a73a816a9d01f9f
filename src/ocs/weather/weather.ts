import type { Band } from '../../kernel/bands.ts';
import { findNamed, type Named } from '../../kernel/names.ts';
import type { Hand } from '../../kernel/procedure.ts';
import type { Provenance } from '../../kernel/table.ts';
import type { Dates } from '../reminders.ts';

/** The two halves of the weather, in the order in which they are rolled. */
export const PARTS = ['ground', 'flight'] as const;
export type Part = (typeof PARTS)[number];

/** The ids of a ground and a flight state. */
export type Conditions = Readonly<Record<Part, string>>;

/** A ground condition, with what it does to the map. */
export interface Ground extends Named {
  /** What charts draw it in. */
  readonly colour: string;
  /** The block of the movement table to use. Absent where our sources do not say. */
  readonly movement?: string;
  /** Ids of the weather's `waters`. */
  readonly frozen: readonly string[];
  readonly icePak: readonly string[];
  readonly halfRefit: boolean;
  readonly refitReadings: readonly number[];
  readonly effect?: string;
  readonly readings: readonly number[];
}

export interface Flight extends Named {
  /** `Limited flight`, `No flight`. */
  readonly text: string;
  readonly restricted: boolean;
  /** Aircraft fly in their own Movement Phase, and in no other. */
  readonly movementOnly: boolean;
  readonly effect?: string;
}

/** Something that happens once in each zone, on the first turn of `year` with one of its `grounds`. */
export interface OneTimeRule extends Named {
  readonly rule: string;
  readonly year: number;
  readonly grounds: readonly string[];
  /** Grounds of which one should have come earlier, by one of the sources. */
  readonly after: readonly string[];
  readonly effect: string;
  readonly die?: { readonly each: string; readonly hits: number; readonly result: string };
  readonly readings: readonly number[];
}

/** Something that so many turns of one ground in a row bring about, counting those between its dates. */
export interface Streak extends Named, Dates {
  readonly ground: string;
  readonly turns: number;
  readonly effect: string;
  /** It freezes these waters from the next turn on, until so many turns in a row are of other grounds. */
  readonly ice?: { readonly waters: readonly string[]; readonly turns: number; readonly melts: string };
}

/** The totals that give one state. */
export interface WeatherCell extends Band {
  readonly id: string;
}

export interface WeatherRow extends Readonly<Record<Part, readonly WeatherCell[]>> {
  readonly label: string;
  /** It is read on these days of the year, as month * 100 + day; or else on this ground. */
  readonly days?: readonly [first: number, last: number];
  readonly on?: string;
}

export interface WeatherTable extends Provenance {
  /** The name of its file, such as `weather` or `weather-flight`. */
  readonly id: string;
  readonly title: string;
  /** It holds in this zone or scenario alone, and there takes the place of the game's. */
  readonly zone?: string;
  readonly scenario?: string;
  readonly dice: Readonly<Partial<Record<Part, Hand>>>;
  /** The states, in the printed order. */
  readonly columns: readonly (Named & { readonly part: Part })[];
  readonly rows: readonly WeatherRow[];
  /** After one turn of this ground, every turn has the other. */
  readonly once?: { readonly ground: string; readonly then: string };
  readonly notes: readonly string[];
}

/** A game without weather has one state of each part. With more and no table, the player enters the weather. */
export interface Weather {
  readonly grounds: readonly Ground[];
  readonly flights: readonly Flight[];
  readonly tables: readonly WeatherTable[];
  readonly waters: readonly Named[];
  readonly oneTime: readonly OneTimeRule[];
  readonly streaks: readonly Streak[];
  /** The readings behind the table as a whole. */
  readonly readings: readonly number[];
  /** A doubt about the game's table in one zone, for as long as that has none of its own. */
  readonly doubt?: {
    readonly zone: string;
    readonly short: string;
    readonly text: string;
    readonly readings: readonly number[];
  };
}

export const statesOf = (weather: Weather, part: Part): readonly Named[] =>
  part === 'ground' ? weather.grounds : weather.flights;

export const hasWeather = (weather: Weather): boolean =>
  PARTS.some((part) => statesOf(weather, part).length > 1);

export const isWeatherByHand = (weather: Weather): boolean =>
  hasWeather(weather) && weather.tables.length === 0;

export const groundNamed = (weather: Weather, text: string): Ground =>
  findNamed(text, weather.grounds, 'weather');
export const flightNamed = (weather: Weather, text: string): Flight =>
  findNamed(text, weather.flights, 'flight');
export const flightText = (weather: Weather, id: string): string => flightNamed(weather, id).text;

/** The doubt that still stands about this zone's weather. */
export const zoneDoubt = ({ doubt, tables }: Weather, zone: string): Weather['doubt'] =>
  doubt?.zone === zone && !tables.some((table) => table.zone === zone) ? doubt : undefined;
