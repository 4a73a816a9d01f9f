import type { InputError } from '../kernel/errors.ts';
import { byId } from '../kernel/lists.ts';
import { findNamed, type Named } from '../kernel/names.ts';
import type { Grid } from '../kernel/explain.ts';
import type { Provenance } from '../kernel/table.ts';
import type { Calendar, Turn } from './calendar.ts';
import type { Charts } from './charts/read-charts.ts';
import type { Edit, TableChange } from './corrections/edit.ts';
import type { Mark } from './corrections/mark.ts';
import type { Geography } from './maps.ts';
import type { Reading } from './readings/readings.ts';
import type { RebuildTable } from './rebuild/rebuild.ts';
import type { ReplUses } from './rebuild/uses.ts';
import type { Reminder } from './reminders.ts';
import type { Scenario } from './scenarios.ts';
import type { Side } from './side.ts';
import type { ReadingOption } from './situation.ts';
import type { Step } from './steps/step.ts';
import type { TerrainTables } from './terrain/terrain.ts';
import type { Weather } from './weather/weather.ts';

/** A doubtful rule on which a campaign of this game may differ. */
export interface GameOption {
  readonly id: ReadingOption;
  /** What it does when it is on, and what happens when it is off. */
  readonly on: string;
  readonly off: string;
  readonly reading?: number;
}

/** All that a campaign is played by. A part that a game lacks is absent or empty. */
export interface Game extends Named, Calendar, Geography, Provenance {
  /** How far its figures are checked, what we have not got, and whom we have them from. */
  readonly checked?: string;
  readonly lacks: readonly string[];
  readonly credits?: string;
  readonly options: readonly GameOption[];
  readonly scenarios: readonly Scenario[];
  readonly weather: Weather;
  readonly sides: readonly [Side, ...Side[]];
  /** The ids of the sides that a new campaign keeps unless the player says otherwise. */
  readonly keep: readonly string[];
  /** The rolls and reminders that belong to neither side. */
  readonly steps: readonly Step[];
  readonly reminders: readonly Reminder[];
  /** The tables of a game that does not ship with Adjutant. They travel inside its campaigns. */
  readonly files?: GameFiles;
  /** The way back to the game without corrections, and on to one with them. An entry point gives it. */
  readonly correctable?: { readonly printed: () => Game; readonly corrector: () => Corrector } | undefined;
  /** Its tables and the series charts as they are written, if a campaign has corrected any. */
  readonly corrected?: GameFiles;
  /** Where those differ from the printed ones. */
  readonly marks?: readonly Mark[];
  /** The series charts, if it has corrected one of those. */
  readonly charts?: Charts;
}

/** How far a campaign has got with its orders of arrival. */
export interface PlayedSoFar {
  readonly open: Turn;
  /** The closed turns, and as `side turn` those whose entries the journal has kept. */
  readonly turns: readonly Turn[];
  readonly kept: readonly string[];
  /** The ids of the counters that were moved, and of the entries that still wait. */
  readonly done: readonly string[];
}

export interface Corrector {
  /** The game with the entries of these `ids` marked, and what they change in played turns put on the open one. */
  readonly inPlay: (
    game: Game,
    ids: readonly string[],
    asPlayed: (game: Game) => Game,
    past: PlayedSoFar,
  ) => Game;
  readonly filesOf: (game: Game) => GameFiles;
  /** The game with edits, or why its checks refuse them. The same edits give the same value, and no change gives `game`. */
  readonly edited: (game: Game, edits: readonly Edit[]) => Game | InputError;
  readonly changes: (before: Game, after: Game, edits: readonly Edit[]) => TableChange[];
}

/** A table that is only read, never rolled by the app. */
export interface PlainTable extends Grid, Provenance {
  readonly id: string;
}

export interface SideReference {
  readonly rebuilds?: RebuildTable;
  readonly replUses?: ReplUses;
}

/** The parts that only the look-ups need. The app loads them later than the game. */
export interface Reference {
  readonly terrain?: TerrainTables;
  readonly readings: readonly Reading[];
  readonly tables: readonly PlainTable[];
  /** By the side's id. */
  readonly sides: Readonly<Record<string, SideReference>>;
}

export interface WholeGame extends Game {
  readonly reference: Reference;
}

/** A game as it is written: each table's unchecked content, by its name, such as `axis/supply`. */
export type GameFiles = Readonly<Record<string, unknown>>;

export function sideNamed({ sides }: Pick<Game, 'sides'>, text: string): Side {
  return byId(sides, text) ?? findNamed(text, sides, 'side');
}

/** The number of the reading that explains an option, if the game has one. */
export const optionReadings = (game: Game, option: ReadingOption): number[] =>
  game.options.flatMap(({ id, reading }) => (id === option ? (reading ?? []) : []));
