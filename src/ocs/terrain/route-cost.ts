import Fraction from 'fraction.js';
import { unique } from '../../kernel/lists.ts';
import { addCosts, dearest, hopCost, overrunTerrain, points, type Going, type HopCost } from './hop-cost.ts';
import { blockOn, type Cost } from './movement.ts';
import type { Hop } from './route.ts';
import { terrainToday } from './terrain.ts';

/** Why a unit cannot make a hop. */
export type Obstacle =
  'needs-terrain' | 'prohibited' | 'no-way-back' | 'all-not-alone' | 'too-far' | 'no-overrun';

/** Where the rules that were seen do not settle the result. */
export type Doubt = 'all' | 'all-plus' | 'frozen-bridge' | 'supply-trainbusting' | 'supply-weather';

export interface OverrunCheck {
  readonly verdict: 'allowed' | 'needs-terrain' | 'too-dear' | 'too-few-points' | 'out-of-reach';
  /** The hex, hexside and trainbusting, without roads or bridges. */
  readonly terrain: Cost | null;
}

export interface PricedHop {
  readonly hop: Hop;
  readonly cost: HopCost;
  /** The running cost, this hop included. */
  readonly total: Cost;
  readonly obstacle?: Obstacle;
  /** It costs more than the allowance, and is allowed only because a unit can always move one hex. */
  readonly minimumMove: boolean;
  /** Whether the hex could be overrun at this point of the move. A supply path has none. */
  readonly overrun?: OverrunCheck;
}

export interface RouteCost {
  readonly hops: readonly PricedHop[];
  readonly total: Cost;
  /** How many hops can be made before the first obstacle. */
  readonly reach: number;
  /** What remains of the allowance after those. */
  readonly left: Fraction;
  readonly doubts: readonly Doubt[];
  readonly readings: readonly number[];
}

function leftAfter(allowance: Fraction, spent: Cost): Fraction {
  return spent.kind === 'points' && spent.points.lt(allowance)
    ? allowance.sub(spent.points)
    : new Fraction(0);
}

/** A move is legal only if its reverse is, so a unit leaves a prohibited hex by road or not at all. */
const isStuck = (going: Going, from?: PricedHop): boolean =>
  dearest(going, from?.hop.hex ?? [])?.cost.kind === 'prohibited';

function checkOverrun(
  going: Going,
  hop: Hop,
  allowance: Fraction,
  before: readonly PricedHop[],
): OverrunCheck {
  const { cost, limit } = going.tables.overrun;
  const terrain = overrunTerrain(going, hop).value;
  const from = before.at(-1);
  if (!terrain) return { verdict: 'needs-terrain', terrain };
  if (terrain.kind !== 'points' || terrain.points.gt(limit)) return { verdict: 'too-dear', terrain };
  if (isStuck(going, from) || before.some(({ obstacle }) => obstacle))
    return { verdict: 'out-of-reach', terrain };
  const enough = leftAfter(allowance, from?.total ?? points(0)).gte(cost);
  return { verdict: enough ? 'allowed' : 'too-few-points', terrain };
}

function priceHop(going: Going, hop: Hop, allowance: Fraction, before: readonly PricedHop[]): PricedHop {
  const from = before.at(-1);
  const spent = from?.total ?? points(0);
  const overrun = going.mover.supply ? undefined : checkOverrun(going, hop, allowance, before);
  if (overrun && hop.marks.includes('overrun')) {
    const value = points(going.tables.overrun.cost);
    const { readings } = overrunTerrain(going, hop);
    const cost: HopCost = { value, steps: [{ rule: 'overrun', value: value.printed }], readings };
    const obstacle = overrun.verdict === 'allowed' ? undefined : 'no-overrun';
    return { hop, cost, total: addCosts(spent, value), obstacle, minimumMove: false, overrun };
  }
  const cost = hopCost(going, hop);
  const total = addCosts(spent, cost.value ?? points(0));
  const over = total.kind === 'points' ? total.points.gt(allowance) : allowance.equals(0);
  const minimumMove = over && !from && !going.mover.supply && allowance.gt(0);
  const obstacles: [Obstacle, boolean][] = [
    ['prohibited', cost.value?.kind === 'prohibited'],
    ['needs-terrain', !cost.value],
    ['no-way-back', !hop.road && isStuck(going, from)],
    ['all-not-alone', total.kind === 'all' && from !== undefined],
    ['too-far', over && !minimumMove],
  ];
  return { hop, cost, total, obstacle: obstacles.find(([, met]) => met)?.[0], minimumMove, overrun };
}

function doubtsOf({ tables: { movement }, ground, mover }: Going, { hop, cost }: PricedHop): Doubt[] {
  const used = (rule: string): boolean => cost.steps.some((step) => step.rule === rule);
  const all = cost.value?.kind === 'all';
  const frozen = hop.hexside !== undefined && terrainToday(hop.hexside, ground).state === 'frozen';
  const doubts: [Doubt, boolean][] = [
    ['all', all],
    ['all-plus', all && cost.steps.filter(({ value }) => value !== '0').length > 1],
    ['frozen-bridge', used('engineer') && frozen],
    ['supply-trainbusting', used('trainbusting') && mover.supply === true],
    [
      'supply-weather',
      mover.supply === true && !movement.supply && blockOn(movement, ground) !== movement.blocks[0],
    ],
  ];
  return doubts.filter(([, met]) => met).map(([doubt]) => doubt);
}

/** Adds up a route, hex by hex, against a movement allowance or a supply range. */
export function routeCost(going: Going, route: readonly Hop[], allowance: Fraction): RouteCost {
  const hops: PricedHop[] = [];
  for (const hop of route) hops.push(priceHop(going, hop, allowance, hops));
  const stop = hops.findIndex(({ obstacle }) => obstacle);
  const reach = stop < 0 ? hops.length : stop;
  return {
    hops,
    total: hops.at(-1)?.total ?? points(0),
    reach,
    left: leftAfter(allowance, hops[reach - 1]?.total ?? points(0)),
    doubts: unique(hops.flatMap((hop) => doubtsOf(going, hop))),
    readings: unique(hops.flatMap(({ cost }) => cost.readings)).sort((a, b) => a - b),
  };
}
