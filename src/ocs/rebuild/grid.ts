import type { Grid } from '../../kernel/explain.ts';
import { hasWords } from '../../kernel/match.ts';
import type { RebuildRow, RebuildTable } from './rebuild.ts';
import { costText, rebuildWords } from './words.ts';

/** The row's own name, and those that the order of arrival has for it. */
function namesOf({ matches }: RebuildTable, { id, name }: RebuildRow): string[] {
  const taking = matches.filter(
    ({ outcome, designation }) => !designation && outcome.kind === 'row' && outcome.row === id,
  );
  return [name, ...taking.flatMap(({ types }) => types)];
}

/** The printed table, cut down to the rows that have the words of `search` in a name or their cost. */
export function rebuildGrid(table: RebuildTable, search = '', side = ''): Grid {
  const rows = table.rows.filter(
    (row) => !row.rule && namesOf(table, row).some((name) => hasWords(`${name} ${costText(row)}`, search)),
  );
  const added = table.rows
    .filter(({ rule }) => rule)
    .map((row) => `${row.name}: ${costText(row)}. ${rebuildWords({ kind: 'row', row }).reason}`);
  return {
    title: table.title,
    origin: { table: table.shared ? 'rebuild' : `${side}/rebuild` },
    corner: 'Type',
    columns: ['Cost'],
    rows: rows.map((row) => ({ label: row.name, cells: [costText(row)] })),
    notes: [...table.notes, ...added],
  };
}
