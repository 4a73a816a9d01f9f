import { tidy } from '../../../kernel/amounts.ts';
import { percentOf, total } from './amounts.ts';
import type { Line, Score, Side } from './events.ts';
import type { Match } from './match.ts';
import { isVehicle } from './purchase.ts';
import { isOver } from './secrets.ts';
import { situationOf } from './setup.ts';
import type { Tables } from './tables.ts';
import { SIDE_NAMES, worthText } from './words.ts';

/** The best leader that the article names is a 10-3. The other ends only catch slips of the finger. */
export const MORALE = { min: 4, max: 10 };
export const MODIFIER = { min: -3, max: 3 };

const STAYS_ON_MAP: readonly Score['fate'][] = ['eliminated', 'captured'];

const within = (value: number, { min, max }: typeof MORALE): boolean => value >= min && value <= max;
const listed = (lines: readonly Line[]): number =>
  total(lines.map(({ price, quantity }) => price * quantity));
const scored = (scores: readonly Score[]): number =>
  total(scores.map(({ worth, quantity }) => (typeof worth === 'number' ? worth * quantity : 0)));

/** No less than the listed value that a side's points can buy, with every discount. Both players know it. */
function mostBought(tables: Tables, match: Match, side: Side): number {
  const allowance = situationOf(tables, match)?.sides[side];
  if (!allowance) return 0;
  const { vehicles, reinforcements, caps } = tables.purchase;
  const discount = Math.max(...reinforcements.map((row) => row.discount));
  return total([
    allowance.purchase,
    allowance.fortification,
    vehicles.first * (vehicles.times - 1),
    tidy((percentOf(allowance.purchase, caps.reinforcements) * discount) / (100 - discount)),
  ]);
}

/** Why an entry cannot stand beside the rest of the tally. No sheet is read while it is secret. */
export function whyImpossible(tables: Tables, match: Match, score: Score): string | undefined {
  const { worth, owner, name, fate } = score;
  if (typeof worth !== 'number') {
    const known = within(worth.morale, MORALE) && within(worth.modifier, MODIFIER);
    return known ? undefined : `There is no ${worthText(worth)}.`;
  }
  if (fate === 'special') return undefined;
  const side = SIDE_NAMES[owner];
  const named = (item: { name: string }): boolean => item.name.toLowerCase() === name.toLowerCase();
  const lines = isOver(match) ? match.sheets[owner].lines : [];
  const tally = [...match.scores.filter(({ id }) => id !== score.id), score].filter(
    (entry) => entry.owner === owner && entry.fate !== 'special',
  );
  const bought = lines.filter(named);
  if (bought.length > 0) {
    if (fate === 'recalled' && !bought.some(({ kind }) => isVehicle(kind)))
      return `${name} is no vehicle on the ${side} sheet, so it cannot be recalled.`;
    if (!STAYS_ON_MAP.includes(fate) && bought.every(({ kind }) => kind === 'fortification'))
      return `${name} is a fortification, so it cannot leave the map.`;
    // By value and not by count, as a squad may be lost half at a time.
    const [used, had] = [scored(tally.filter(named)), listed(bought)];
    if (used > had) return `The tally has ${used} points of ${name}, but the ${side} sheet has only ${had}.`;
  }
  const most = Math.max(mostBought(tables, match, owner), listed(lines));
  if (scored(tally) <= most) return undefined;
  return `The tally has ${scored(tally)} points of ${side} units, but that side cannot have bought over ${most}.`;
}
