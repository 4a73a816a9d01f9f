// The Combat Table and the Surprise Table as they are printed.
import type { Grid } from '../../kernel/explain.ts';
import { gridOf } from '../charts/roll-table.ts';
import { oddsText } from './odds.ts';
import type { CombatTable } from './table.ts';

/** The whole table, with the first line's odds as headings and the other lines under them. */
export function combatGrid(table: CombatTable): Grid {
  const [first, ...others] = table.lines.map(({ name, headings }) => ({
    label: name,
    field: { part: 'lines', key: name },
    cells: headings.map(oddsText),
  }));
  return { ...gridOf(table, others), corner: first?.label ?? '' };
}

export function surpriseGrid({ surprise }: CombatTable): Grid {
  const row = (label: string, range: typeof surprise.regular): Grid['rows'][number] => ({
    label,
    field: { key: label.toLowerCase() },
    cells: [`${range.defenderAtMost} or less`, `${range.attackerAtLeast} or more`],
  });
  return {
    title: 'Surprise',
    origin: { table: 'series/surprise' },
    corner: 'Attack',
    columns: ['Defender', 'Attacker'],
    rows: [row('Regular', surprise.regular), row('Overrun', surprise.overrun)],
    notes: [
      `Two dice, plus the attacker's action rating, less the defender's, and ${surprise.hedgehog} for a hedgehog of any level. One more die gives the columns shifted.`,
    ],
  };
}
