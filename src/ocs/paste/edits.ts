// A paste as a campaign's correction.
import { sameJson } from '../../kernel/hash.ts';
import { unique } from '../../kernel/lists.ts';
import type { Edit } from '../corrections/edit.ts';
import { fieldsOf, gridIn, type Fields, type GridPlace } from '../corrections/written.ts';
import type { GameFiles } from '../game.ts';

function rowEdits(before: Fields, after: Fields, place: GridPlace): Edit[] {
  const [old, now] = [gridIn(before, place), gridIn(after, place)];
  const struck = old.rows.filter(({ key }) => !now.rows.some((row) => row.key === key));
  return [
    ...struck.map(({ head }): Edit => ({ op: 'row', ...place, row: head, cells: null })),
    ...now.rows.flatMap(({ key, head: row, cells }, at): Edit[] => {
      const was = old.rows.find((one) => one.key === key);
      const previous = now.rows[at - 1];
      if (!was)
        return [{ op: 'row', ...place, row, cells: [...cells], ...(previous && { after: previous.head }) }];
      return cells.flatMap((value, i) =>
        value === was.cells[i] ? [] : { op: 'cell', ...place, row, column: now.columns[i] ?? '', value },
      );
    }),
  ];
}

function tableEdits(before: Fields, after: Fields, table: string): Edit[] {
  const keys = unique([...Object.keys(before), ...Object.keys(after)]).filter(
    (key) => !sameJson(before[key] ?? null, after[key] ?? null),
  );
  const [status, was] = [fieldsOf(after.status), fieldsOf(before.status)];
  if (keys.join() === 'status' && sameJson({ ...status, rows: {} }, { ...was, rows: {} }))
    return rowEdits(was, status, { table, part: 'status' });
  if (keys.some((key) => key !== 'rows' && key !== 'otherReading'))
    return [{ op: 'table', table, content: after }];
  const rows = rowEdits(before, after, { table });
  return keys.includes('otherReading')
    ? [...rows, { op: 'field', table, key: 'otherReading', value: null }]
    : rows;
}

/** Cell by cell where the heads stay, so that a later release can still correct the other cells. */
export const editsBetween = (before: GameFiles, after: GameFiles): Edit[] =>
  Object.keys(after)
    .filter((table) => after[table] !== before[table])
    .flatMap((table) => tableEdits(fieldsOf(before[table]), fieldsOf(after[table]), table));
