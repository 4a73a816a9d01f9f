import { diceTotals } from '../../kernel/distribution.ts';
import { plural, withoutDirection } from '../../kernel/text.ts';
import { chanceWhere, type Sheet } from './sheet.ts';

export const MAX_DICE = 12;

/** Plain dice, for whatever no chart covers. `label` is the player's own. */
export function diceSheet(label: string, count: number): Sheet {
  const totals = diceTotals(count);
  const dice = plural(count, 'die', 'dice');
  const chances = [...totals.keys()].map((least) =>
    chanceWhere(totals, `${least} or more`, (total) => total >= least),
  );
  return {
    title: withoutDirection(label).trim() || 'Dice',
    situation: dice,
    headline: `${count}d6`,
    details: [`From ${count} to ${count * 6}.`],
    key: [],
    lists: [{ title: 'Chances', chances: chances.slice(1) }],
    working: [],
    doubts: [],
    tables: [],
    *procedure() {
      const total = yield { name: 'dice', count };
      return { headline: String(total), sentences: [], working: [], cells: [] };
    },
  };
}
