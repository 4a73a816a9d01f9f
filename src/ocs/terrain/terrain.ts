import type { Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';
import type { Ground } from '../weather/weather.ts';

/** In the order of the printed columns. */
export const MOBILITIES = ['track', 'truck', 'leg'] as const;
export type Mobility = (typeof MOBILITIES)[number];

export const MOBILITY_NAMES: Readonly<Record<Mobility, string>> = {
  track: 'Track',
  truck: 'Truck',
  leg: 'Leg',
};

export const UNIT_CLASSES = ['armor', 'mech', 'other'] as const;
export type UnitClass = (typeof UNIT_CLASSES)[number];

/** The lines of the Combat Table. */
export const LINES = ['open', 'close', 'very-close', 'extremely-close'] as const;
export type Line = (typeof LINES)[number];

export const TERRAIN_KINDS = ['hex', 'road', 'hexside'] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** The ground that a look-up is for, with the id of the flight state where that slows movement today. */
export interface Surface extends Ground {
  readonly flight?: string;
}

export interface Note {
  /** The mark or word that it explains. */
  readonly term: string;
  readonly text: string;
}

export type TerrainState = 'usual' | 'frozen' | 'icePak';

/** The labels of a feature's rows; `null` where a table does not list it. */
export interface Rows {
  readonly movement: string | null;
  readonly combat: string | null;
}

/** A feature of the map, whatever the weather has done to it. */
export interface Terrain extends Named {
  readonly kind: TerrainKind;
  /** A name for where there is little room. */
  readonly short: string;
  /** The name of the line that it shares with like features while their rows agree. */
  readonly family?: string;
  /** The id of the weather table's water that this is. */
  readonly water?: string;
  readonly rows: { readonly usual: Rows; readonly frozen?: Rows; readonly icePak?: Rows };
  /** Its rows on the grounds, by id, that change it without freezing it. */
  readonly on: Readonly<Record<string, Rows>>;
  readonly notes: Readonly<Partial<Record<keyof Rows, string>>>;
  /** What an engineer makes of this hexside: the id of another feature, or `free`. */
  readonly bridged?: string;
  readonly readings: readonly number[];
  readonly coldReadings: readonly number[];
}

/** In one flight state, one side pays `cost` for each cell that ends in `mark`. */
export interface Slowing {
  readonly name: string;
  readonly mark: string;
  readonly side: string;
  readonly flight: string;
  readonly cost: string;
  readonly text: string;
}

export interface MovementTable extends Provenance {
  /** Printed cells by row label: each of `MOBILITIES` within each of `blocks`. */
  readonly rows: Readonly<Record<string, readonly string[]>>;
  readonly blocks: readonly Named[];
  /** In the order of the costs in a cell such as `8—3`. */
  readonly sides: readonly Named[];
  readonly splitReadings: readonly number[];
  readonly slowing?: Slowing;
  /** The block that supply paths count in any weather. Without it they count the day's. */
  readonly supply?: { readonly block: string; readonly readings: readonly number[] };
  /** The game's own words on cells split by side, on units that the weather traps, and on features with no row. */
  readonly notes: Readonly<Partial<Record<'split' | 'stuck' | 'unlisted', Note>>>;
}

export interface CombatEffectsTable extends Provenance {
  /** Printed cells by row label: the line, then each of `UNIT_CLASSES`. */
  readonly rows: Readonly<Record<string, readonly string[]>>;
  /** The cell that replaces a `P` at a road or pontoon bridge. */
  readonly atBridge?: string;
  /** The game's own rules: a doubt about `atBridge`, a hint on entering defenders, and a reminder when they are hit. */
  readonly notes: Readonly<Partial<Record<'atBridge' | 'defenders' | 'defenderHit', string>>>;
  readonly readings: Readonly<Record<'roadOnly' | 'brackets' | 'prohibited', readonly number[]>>;
}

export interface TerrainTables {
  readonly features: readonly Terrain[];
  readonly movement: MovementTable;
  readonly combat: CombatEffectsTable;
  readonly overrun: { readonly cost: number; readonly limit: number };
  readonly trainbusting: number;
  readonly draw: { readonly range: number; readonly mobility: Mobility };
}

/** A feature as one weather leaves it. */
interface TerrainToday extends Rows {
  readonly state: TerrainState;
  readonly readings: readonly number[];
}

export const terrainsOfKind = (tables: TerrainTables, kind: TerrainKind): Terrain[] =>
  tables.features.filter((terrain) => terrain.kind === kind);

function stateOf({ water }: Terrain, ground: Ground): TerrainState {
  if (water === undefined) return 'usual';
  if (ground.frozen.includes(water)) return 'frozen';
  return ground.icePak.includes(water) ? 'icePak' : 'usual';
}

/** The rows that the weather picks for a feature. */
export function terrainToday(terrain: Terrain, ground: Ground): TerrainToday {
  const state = stateOf(terrain, ground);
  const rows = terrain.on[ground.id] ?? terrain.rows[state];
  if (!rows) throw new Error(`${terrain.name} has no ${state} row, which ${ground.name} needs`);
  const cold = ground.frozen.length + ground.icePak.length > 0;
  return { ...rows, state, readings: [...terrain.readings, ...(cold ? terrain.coldReadings : [])] };
}
