// What it costs to enter one hex, by series rules 6.2, 8.1, 13.8 and 14.8.
import Fraction from 'fraction.js';
import type { Explained, Step } from '../../kernel/explain.ts';
import { byId } from '../../kernel/lists.ts';
import { moveCost, parseCost, type Cost, type Mover } from './movement.ts';
import type { Hop } from './route.ts';
import { terrainToday, type Surface, type Terrain, type TerrainTables } from './terrain.ts';

export interface Going {
  readonly tables: TerrainTables;
  readonly ground: Surface;
  readonly mover: Mover;
}

export type HopRule =
  'hex' | 'dearest' | 'hexside' | 'road' | 'bridge' | 'engineer' | 'trainbusting' | 'overrun';

/** `null` while the hex's terrain is not known. */
export type HopCost = Explained<Cost | null, HopRule>;

interface Part {
  readonly rule: HopRule;
  readonly subject?: string;
  readonly cost: Cost;
  readonly readings: readonly number[];
}

const GLYPHS: Readonly<Record<string, string>> = {
  '1/4': '¼',
  '1/3': '⅓',
  '1/2': '½',
  '2/3': '⅔',
  '3/4': '¾',
};

export function points(amount: Fraction | number): Cost {
  const exact = new Fraction(amount);
  // "7 1/2" is easily misread as "71/2".
  const printed = exact.toFraction(true).replace(/ ?\b\d\/\d$/, (rest) => GLYPHS[rest.trim()] ?? rest);
  return { kind: 'points', points: exact, printed };
}

/** Prohibited outweighs "All", and "All" any number. */
export function addCosts(a: Cost, b: Cost): Cost {
  if (a.kind === 'points' && b.kind === 'points') return points(a.points.add(b.points));
  return isDearer(a, b) ? a : b;
}

function isDearer(a: Cost, b: Cost): boolean {
  if (a.kind === 'points' && b.kind === 'points') return a.points.gt(b.points);
  const order = ['points', 'all', 'prohibited'];
  return order.indexOf(a.kind) > order.indexOf(b.kind);
}

function part({ tables, ground, mover }: Going, rule: HopRule, terrain: Terrain): Part {
  const { value, readings } = moveCost(tables, terrain, ground, mover);
  return { rule, subject: terrain.name, cost: value, readings };
}

/** The dearest terrain of a hex. A village or city alone gives none: it costs the hex's other terrain. */
export function dearest(going: Going, hex: readonly Terrain[]): Part | undefined {
  const listed = hex.filter((terrain) => terrainToday(terrain, going.ground).movement !== null);
  const parts = listed.map((terrain) => part(going, hex.length > 1 ? 'dearest' : 'hex', terrain));
  return parts.find((candidate) => !parts.some((other) => isDearer(other.cost, candidate.cost)));
}

function crossing(going: Going, { hexside }: Hop, engineer: boolean): Part[] {
  if (!hexside) return [];
  if (!engineer || !hexside.bridged) return [part(going, 'hexside', hexside)];
  const lesser = byId(going.tables.features, hexside.bridged);
  const bridged = lesser ? part(going, 'engineer', lesser) : { cost: points(0), readings: [] };
  return [{ ...bridged, rule: 'engineer', subject: hexside.name }];
}

function trainbusting({ tables, mover }: Going, { marks }: Hop): Part[] {
  const pays =
    marks.includes('trainbusting') || (marks.includes('near-trainbusting') && mover.mobility !== 'leg');
  return pays ? [{ rule: 'trainbusting', cost: parseCost(`+${tables.trainbusting}`), readings: [] }] : [];
}

function explain(parts: readonly Part[], known: boolean): HopCost {
  const total = parts.map(({ cost }) => cost).reduce(addCosts, points(0));
  return {
    value: known || total.kind === 'prohibited' ? total : null,
    steps: parts.map(({ rule, subject, cost }): Step<HopRule> => ({ rule, subject, value: cost.printed })),
    readings: parts.flatMap(({ readings }) => readings),
  };
}

function offRoad(going: Going, hop: Hop, engineer: boolean): HopCost {
  const hex = dearest(going, hop.hex);
  const parts = [...crossing(going, hop, engineer), ...(hex ? [hex] : []), ...trainbusting(going, hop)];
  return explain(parts, hex !== undefined);
}

/** The cost that decides whether a hex can be overrun: roads and bridges of any kind do not help. */
export const overrunTerrain = (going: Going, hop: Hop): HopCost => offRoad(going, hop, false);

/** The cost of an ordinary move into the hex. */
export function hopCost(going: Going, hop: Hop): HopCost {
  if (!hop.road) return offRoad(going, hop, hop.marks.includes('engineer'));
  const bridge: Part[] = hop.hexside
    ? [{ rule: 'bridge', subject: hop.hexside.name, cost: points(0), readings: [] }]
    : [];
  return explain([part(going, 'road', hop.road), ...bridge, ...trainbusting(going, hop)], true);
}
