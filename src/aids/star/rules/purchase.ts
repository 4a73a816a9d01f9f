import { tidy } from '../../../kernel/amounts.ts';
import type { Explained, Step } from '../../../kernel/explain.ts';
import { sum } from '../../../kernel/lists.ts';
import { percentOf, total } from './amounts.ts';
import type { Kind, Line } from './events.ts';
import type { Sheet } from './match.ts';
import { READING } from './readings.ts';
import type { Allowance } from './setup.ts';
import type { PurchaseTable, Scenario } from './tables.ts';

export type CapId = 'purchase' | 'fortification' | 'vehicles' | 'reinforcements' | 'objectives';

export type CostRule =
  | 'infantry'
  | 'reinforcements'
  | 'vehicles'
  | 'guns'
  | 'other'
  | 'fortification'
  | 'san'
  | 'leader'
  | 'objectives';

/** A broken rule. `value` is by how much a cap or count is passed, or the least that an objective costs. */
export type Breach = Step<CapId | 'engineers' | 'spare-crews' | 'objective-count' | 'objective-least'>;

interface Bill {
  readonly left: number;
  readonly caps: readonly { readonly id: CapId; readonly used: number; readonly limit: number }[];
  readonly breaches: readonly Breach[];
}

const INFANTRY: readonly Kind[] = ['infantry', 'engineers', 'crew'];
const VEHICLES: readonly Kind[] = ['afv', 'vehicle'];

export const isInfantry = (kind: Kind): boolean => INFANTRY.includes(kind);
export const isVehicle = (kind: Kind): boolean => VEHICLES.includes(kind);

export function countOf(sheet: Sheet, kind: Kind): number {
  return sum(sheet.lines.filter((line) => line.kind === kind).map((line) => line.quantity));
}

/** The percentage off for arriving late; nothing if the line cannot be a reinforcement. */
export function discountOf(table: PurchaseTable, line: Line): number | undefined {
  if (!isInfantry(line.kind)) return undefined;
  return table.reinforcements.find(({ turn }) => turn === line.turn)?.discount;
}

/** What a line costs by itself. Vehicles get their saving together, in `vehicleCost`. */
export function lineCost(table: PurchaseTable, line: Line): number {
  return percentOf(line.price * line.quantity, 100 - (discountOf(table, line) ?? 0));
}

/** The points that buy vehicles of this listed value. */
function vehicleCost({ vehicles }: PurchaseTable, listed: number): number {
  const doubled = Math.min(listed, vehicles.first * vehicles.times);
  return tidy(doubled / vehicles.times + listed - doubled);
}

export function mayBuyObjectives(scenario: Scenario, allowance: Allowance): boolean {
  return scenario.objectives.chit === allowance.chit;
}

function chitBreaches(scenario: Scenario, allowance: Allowance, sheet: Sheet): Breach[] {
  const attacking = allowance.chit === 'attack';
  const manned = sum(sheet.lines.filter(({ kind }) => kind === 'gun').map((gun) => gun.quantity * gun.crews));
  const spareCrews = attacking && sheet.choices.nation !== 'japanese' ? countOf(sheet, 'crew') - manned : 0;
  const { most, least } = scenario.objectives;
  const excesses = [
    { rule: 'engineers', value: attacking ? 0 : countOf(sheet, 'engineers') },
    { rule: 'spare-crews', value: spareCrews },
    {
      rule: 'objective-count',
      value: sheet.objectives.length - (mayBuyObjectives(scenario, allowance) ? most : 0),
    },
  ] as const;
  return [
    ...excesses.filter(({ value }) => value > 0),
    ...sheet.objectives
      .filter(({ points }) => points < least)
      .map(({ name }): Breach => ({ rule: 'objective-least', subject: name, value: least })),
  ];
}

/** Prices a sheet and checks it. The steps are where the purchase points went. */
export function billOf(
  table: PurchaseTable,
  scenario: Scenario,
  allowance: Allowance,
  sheet: Sheet,
): Explained<Bill, CostRule> {
  const { choices } = sheet;
  const cost = (wanted: (line: Line) => boolean): number =>
    total(sheet.lines.filter(wanted).map((line) => lineCost(table, line)));
  const late = (line: Line): boolean => discountOf(table, line) !== undefined;

  const listedVehicles = cost(({ kind }) => isVehicle(kind));
  const vehicles = vehicleCost(table, listedVehicles);
  const guns = cost(({ kind }) => kind === 'gun');
  const reinforcements = cost(late);
  const objectives = total(sheet.objectives.map(({ points }) => points));
  const fortifications = cost(({ kind }) => kind === 'fortification');
  const beyond = Math.max(0, tidy(fortifications - allowance.fortification));
  const transferred = choices.fortifyWithPoints ? beyond : 0;
  const leader = Object.entries(table.leaders[choices.nation]).find(([grade]) => grade === choices.leader);

  const steps = [
    { rule: 'infantry', value: cost((line) => isInfantry(line.kind) && !late(line)) },
    { rule: 'reinforcements', value: reinforcements },
    { rule: 'vehicles', subject: String(listedVehicles), value: vehicles },
    { rule: 'guns', value: guns },
    { rule: 'other', value: cost(({ kind }) => kind === 'other') },
    { rule: 'fortification', value: transferred },
    {
      rule: 'san',
      subject: String(table.san.base + choices.sanSteps),
      value: choices.sanSteps * table.san[allowance.chit],
    },
    { rule: 'leader', subject: leader?.[0], value: leader?.[1] ?? 0 },
    { rule: 'objectives', value: objectives },
  ] as const;
  const spent = total(steps.map(({ value }) => value));
  const share = (id: keyof PurchaseTable['caps']): number => percentOf(allowance.purchase, table.caps[id]);
  const caps = [
    { id: 'purchase', used: spent, limit: allowance.purchase },
    { id: 'fortification', used: tidy(fortifications - transferred), limit: allowance.fortification },
    { id: 'vehicles', used: total([vehicles, guns]), limit: share('vehicles') },
    { id: 'reinforcements', used: reinforcements, limit: share('reinforcements') },
    {
      id: 'objectives',
      used: objectives,
      limit: mayBuyObjectives(scenario, allowance) ? share('objectives') : 0,
    },
  ] as const;

  return {
    value: {
      left: tidy(allowance.purchase - spent),
      caps: caps.filter(({ used, limit }) => used > 0 || limit > 0),
      breaches: [
        ...caps
          .filter(({ used, limit }) => used > limit)
          .map(({ id, used, limit }) => ({ rule: id, value: tidy(used - limit) })),
        ...chitBreaches(scenario, allowance, sheet),
      ],
    },
    steps: steps.filter(({ value }) => value > 0),
    readings: [
      ...(allowance.bonus > 0 || reinforcements > 0 || vehicles > 0 ? [READING.fractions] : []),
      READING.caps,
      ...(allowance.chit === 'idle' && choices.sanSteps > 0 ? [READING.defendChit] : []),
      ...(beyond > 0 ? [READING.fortifications] : []),
    ],
  };
}
