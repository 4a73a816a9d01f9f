// A route as the player builds it, and as it is written in a URL.
import { InputError } from '../../kernel/errors.ts';
import { unique } from '../../kernel/lists.ts';
import type { Ground } from '../weather/weather.ts';
import { terrainNamed } from './names.ts';
import type { Terrain, TerrainTables } from './terrain.ts';

/** `trainbusting` is the marked hex, and `near-trainbusting` one of its six neighbours. */
const MARKS = ['engineer', 'overrun', 'trainbusting', 'near-trainbusting'] as const;
export type Mark = (typeof MARKS)[number];

/** The move into one hex. */
export interface Hop {
  /** Every terrain in the hex. It may be left empty along a road. */
  readonly hex: readonly Terrain[];
  readonly hexside?: Terrain;
  readonly road?: Terrain;
  readonly marks: readonly Mark[];
}

export const MAX_HOPS = 200;

const EMPTY: Hop = { hex: [], marks: [] };

function withTerrain(hop: Hop, terrain: Terrain): Hop {
  return terrain.kind === 'hex'
    ? { ...hop, hex: unique([...hop.hex, terrain]) }
    : { ...hop, [terrain.kind]: terrain };
}

/** A hex or road ends a hop. A hexside starts one, which the next tap completes. */
export function extendRoute(route: readonly Hop[], terrain: Terrain): Hop[] {
  const last = route.at(-1);
  const waiting = last?.hex.length === 0 && !last.road;
  return waiting
    ? [...route.slice(0, -1), withTerrain(last, terrain)]
    : [...route, withTerrain(EMPTY, terrain)];
}

function parseHop(tables: TerrainTables, text: string, ground: Ground): Hop {
  return text
    .split('.')
    .filter(Boolean)
    .reduce((hop: Hop, word) => {
      const mark = MARKS.find((known) => known === word);
      if (mark) return { ...hop, marks: unique([...hop.marks, mark]) };
      const terrain = terrainNamed(tables, word, ground);
      if (terrain.kind !== 'hex' && hop[terrain.kind]) {
        throw new InputError(
          'bad-route',
          `"${text}" has more than one ${terrain.kind} on the way into one hex.`,
        );
      }
      return withTerrain(hop, terrain);
    }, EMPTY);
}

/** Reads `open_minor-river.hills.light-woods_railroad`: `_` parts the hexes, and `.` what is in each. */
export function parseRoute(tables: TerrainTables, text: string, ground: Ground): Hop[] {
  const hops = text.split(/[_,]/).filter(Boolean);
  if (hops.length > MAX_HOPS)
    throw new InputError('bad-route', `A route can have at most ${MAX_HOPS} hexes.`);
  return hops.map((hop) => parseHop(tables, hop, ground));
}

/** A hop's features in the order that a unit meets them. */
export const featuresOf = ({ road, hexside, hex }: Hop): Terrain[] =>
  [road, hexside, ...hex].filter((terrain) => terrain !== undefined);

export function formatRoute(route: readonly Hop[]): string {
  // A lone `.` keeps the place of a hex that is still being filled in.
  return route
    .map((hop) => [...featuresOf(hop).map(({ id }) => id), ...hop.marks].join('.') || '.')
    .join('_');
}
