import { found } from '../../../kernel/errors.ts';
import type { Explained, Step } from '../../../kernel/explain.ts';
import { groupBy, sum } from '../../../kernel/lists.ts';
import type { Extras } from './events.ts';
import { boughtLines, keyOf, notesOf, type Line, type Offer, type Roster } from './roster.ts';
import { percentOf, roundHalf } from './rounding.ts';
import type { Group, Note } from './schema/list.ts';
import type { Rules } from './schema/rules.ts';
import { needsOf, shareSupport, supportFor } from './support.ts';

export type PriceRule = 'list' | keyof Extras | 'surcharge';
type Price = Explained<number, PriceRule>;

/** One copy that is paid for. */
export interface Purchase {
  readonly line: Line;
  readonly extras: Extras;
  readonly supported: boolean;
  readonly price: Price;
}

/** The kinds of ammunition on offer; the usual one is first. */
export function ammunitionOf({ list, rules }: Roster): Rules['artillery']['ammunition'] {
  return list.ammunition ?? rules.artillery.ammunition;
}

export function capabilityOf(roster: Roster, group: Group): Note['capability'] {
  return notesOf(roster.list, group).find((note) => note.capability)?.capability;
}

function priceOf(roster: Roster, { group, variant }: Line, extras: Extras, supported: boolean): Price {
  const { artillery, surchargePercent } = roster.rules;
  const steps: Step<PriceRule>[] = [];
  let total = 0;
  const add = (rule: PriceRule, value: number, subject?: string): void => {
    if (value === 0) return;
    steps.push({ rule, value, subject });
    total += value;
  };
  const share = (percent: number): number =>
    roundHalf(percentOf(roster.rulings.has('compound') ? total : variant.cost, percent));
  add('list', variant.cost);
  const ammunition = ammunitionOf(roster).find(({ id }) => id === extras.ammunition);
  if (ammunition) add('ammunition', share(ammunition.percent), ammunition.id);
  if (extras.barrage) add('barrage', share(artillery.barragePercents[extras.barrage]), extras.barrage);
  add('registered', (extras.registered ?? 0) * artillery.registeredHex.cost);
  if (extras.observer) add('observer', artillery.observer);
  if (extras.plane) add('plane', artillery.plane);
  add('opTank', extras.opTank ?? 0);
  const capability = extras.capability ? capabilityOf(roster, group) : undefined;
  if (capability) add('capability', capability.cost, capability.name);
  if (!supported) add('surcharge', share(surchargePercent));
  return { value: total, steps, readings: supported ? [] : [1] };
}

/** Prices the copies of one group on one column, which share their support. */
function priceGroup(roster: Roster, column: string, lines: readonly Line[]): Purchase[] {
  const copies = lines.flatMap((line) =>
    line.copies.map((extras) => {
      const [met, unmet] = [priceOf(roster, line, extras, true), priceOf(roster, line, extras, false)];
      return {
        line,
        extras,
        met,
        unmet,
        needs: needsOf(roster, column, line.variant),
        saving: unmet.value - met.value,
      };
    }),
  );
  const shared = shareSupport(copies, (need) => supportFor(roster, column, need));
  return copies.map(({ line, extras, met, unmet }, i) => {
    const supported = found(shared[i], 'copy');
    return { line, extras, supported, price: supported ? met : unmet };
  });
}

export function pricePurchases(roster: Roster): Purchase[] {
  const groups = groupBy(boughtLines(roster), ({ slot }) => keyOf(slot.column, slot.group));
  return [...groups.values()].flatMap((lines) =>
    priceGroup(roster, found(lines[0], 'line').slot.column, lines),
  );
}

export const totalPrice = (purchases: readonly Purchase[]): number =>
  sum(purchases.map(({ price }) => price.value));

/** What one more plain copy would add to the cost of its group. */
export function nextPrice(roster: Roster, offer: Offer): number {
  const { column, group } = offer.slot;
  const lines = boughtLines(roster).filter(({ slot }) => slot.column === column && slot.group === group);
  const cost = (of: readonly Line[]): number => totalPrice(priceGroup(roster, column, of));
  return cost([...lines, { ...offer, copies: [{}] }]) - cost(lines);
}
