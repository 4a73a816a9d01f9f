import type { Step } from '../../kernel/explain.ts';
import { plural } from '../../kernel/text.ts';
import { points, type HopRule } from './hop-cost.ts';
import type { Doubt, OverrunCheck, PricedHop, RouteCost } from './route-cost.ts';
import { featuresOf, type Hop } from './route.ts';
import type { TerrainTables } from './terrain.ts';

export const hopName = (hop: Hop): string =>
  featuresOf(hop)
    .map(({ name }) => name)
    .join(', ') || 'No terrain yet';

function partText({ rule, subject = '', value }: Step<HopRule>): string {
  return {
    hex: `hex ${value}`,
    dearest: `${subject} ${value}, the dearest in the hex`,
    hexside: `hexside ${value}`,
    road: `road ${value}`,
    bridge: `bridge over the ${subject}`,
    engineer: `engineer bridge ${value}`,
    trainbusting: `trainbusting ${value}`,
    overrun: `overrun, a flat ${value}`,
  }[rule];
}

/** How a hop's cost was made; empty when its name says it all. */
export function hopWorking({ cost: { steps, value } }: PricedHop): string {
  const plain = value !== null && steps.every(({ rule }) => rule === 'hex' || rule === 'road');
  return plain ? '' : steps.map(partText).join(' · ');
}

export function overrunText(tables: TerrainTables, { verdict, terrain }: OverrunCheck): string {
  const { cost, limit } = tables.overrun;
  return {
    allowed: `Can be overrun, for a flat ${cost} MP.`,
    'needs-terrain': 'An overrun depends on the hex’s own terrain.',
    'too-dear':
      terrain?.kind === 'prohibited'
        ? 'No overrun: it is prohibited without roads or bridges.'
        : `No overrun: it costs ${terrain?.printed ?? ''} without roads or bridges, and the limit is ${limit}.`,
    'too-few-points': `No overrun: it needs ${cost} MP left.`,
    'out-of-reach': 'No overrun: the unit cannot get there, or only by road.',
  }[verdict];
}

export function obstacleText(tables: TerrainTables, { obstacle, overrun }: PricedHop): string {
  if (!obstacle) return '';
  return {
    'needs-terrain': 'Add the terrain of the hex.',
    prohibited: 'Prohibited without a road or bridge.',
    'no-way-back': 'Only a road leads out of a prohibited hex.',
    'all-not-alone': 'An "All" hex must be the only one.',
    'too-far': 'Beyond the allowance.',
    'no-overrun': overrun ? overrunText(tables, overrun) : '',
  }[obstacle];
}

/** The answer in a line. */
export function verdictText(tables: TerrainTables, { hops, reach, left }: RouteCost): string {
  const stop = hops[reach];
  if (hops.length === 0) return 'Tap each hex in turn; a hexside comes before its hex.';
  if (stop?.obstacle === 'needs-terrain') return `Hex ${reach + 1}: add its terrain, or a road.`;
  if (stop)
    return `${reach === 0 ? 'Cannot start' : `Stops after hex ${reach}`}. ${obstacleText(tables, stop)}`;
  if (hops[0]?.minimumMove) return 'Allowed as the one-hex minimum move.';
  return `${plural(reach, 'hex', 'hexes')}, ${points(left).printed} MP left.`;
}

export const DOUBT_TEXTS: Readonly<Record<Doubt, string>> = {
  all: '"All" is read as the whole allowance, so that hex is the only one of the move.',
  'all-plus': '"All" with a further cost on the same hex is read as "All".',
  'frozen-bridge': 'Engineers are read as bridging a frozen river as they do an open one.',
  'supply-trainbusting': 'Trainbusting is counted on a supply path as it is on a move.',
  'supply-weather':
    'Our copy of the chart does not say whether supply ignores the weather, so today’s costs are counted.',
};
