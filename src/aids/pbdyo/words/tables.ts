import type { Grid } from '../../../kernel/explain.ts';
import type { List } from '../rules/schema/list.ts';
import type { Rules } from '../rules/schema/rules.ts';

export const readingText = ({ printed, read }: List['readings'][number]): string =>
  `The source has ${printed}. Read as: ${read}.`;

export function listGrid(list: List): Grid {
  return {
    title: list.name,
    corner: 'Group',
    columns: ['Type', 'SPP', ...list.columns.map(({ name, lg, alg }) => `${name} (LG ${lg}, ALG ${alg})`)],
    rows: list.groups.map(({ id, cells }) => ({ label: id, cells })),
    notes: [
      ...list.notes.map(({ id, text }) => `Note ${id}: ${text}`),
      ...list.readings.map((reading) => `${reading.rows.join(', ') || 'Headings'}: ${readingText(reading)}`),
    ],
  };
}

export function factorGrid({ reinforcements: { turns, factors } }: Rules): Grid {
  return {
    title: 'Reinforcement multipliers, by entry turn',
    corner: 'Own turns',
    columns: turns.map(String),
    rows: Object.entries(factors).map(([label, row]) => ({ label, cells: row.map(String) })),
  };
}
