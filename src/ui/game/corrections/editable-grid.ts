// What the dialog edits for a tapped spot: the written grid, or one list of figures beside it.
import type { Campaign } from '../../../campaign/state.ts';
import { found } from '../../../kernel/errors.ts';
import { written } from '../../../ocs/corrections/apply.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import { figureEdits } from '../../../ocs/corrections/figures.ts';
import { rowEdits, type RowDraft } from '../../../ocs/corrections/row-drafts.ts';
import {
  fieldsOf,
  gridIn,
  isFields,
  itemsOf,
  partOf,
  textOf,
  type WrittenGrid,
} from '../../../ocs/corrections/written.ts';
import type { GameFiles } from '../../../ocs/game.ts';
import type { GridSpot } from '../../parts/grid-editing.ts';

export interface EditableGrid extends WrittenGrid {
  /** Its rows can be added, renamed and struck. */
  readonly free: boolean;
  readonly edits: (rows: readonly RowDraft[]) => Edit[];
}

export function editableGrid(files: GameFiles, { current }: Campaign, { grid, row }: GridSpot): EditableGrid {
  const source = found(grid.origin, 'source');
  const { figures } = row;
  if (figures) {
    return {
      columns: figures.map(({ label }) => label),
      rows: [{ key: row.label, head: row.label, cells: figures.map(({ text }) => text) }],
      free: false,
      edits: ([now]) => figureEdits(files, source.table, figures, now?.cells ?? []),
    };
  }
  if (row.field) {
    const place = { table: source.table, ...row.field };
    const old = partOf(files, place)[place.key];
    const cells = (isFields(old) ? Object.values(old) : itemsOf(old)).map(textOf);
    const edits = ([now]: readonly RowDraft[]): Edit[] => {
      const list = now?.cells.map(written) ?? [];
      const value = isFields(old)
        ? Object.fromEntries(Object.keys(old).map((key, i) => [key, list[i]]))
        : list;
      return [{ op: 'field', ...place, value }];
    };
    return { columns: grid.columns, rows: [{ key: row.label, head: row.label, cells }], free: false, edits };
  }
  const part = partOf(files, source);
  const other = fieldsOf(part.otherReading);
  const read = current.settings.options.some((option) => option === other.option);
  const whole = gridIn(
    read ? { ...part, rows: { ...fieldsOf(part.rows), ...fieldsOf(other.rows) } } : part,
    source,
  );
  // A written table keeps rows such as 7 before rows such as 2-3, so they are put in the order of the page.
  const rows = [...whole.rows].sort((a, b) => placeOf(a.head) - placeOf(b.head));
  function placeOf(key: string): number {
    return grid.rows.length < whole.rows.length
      ? 0
      : grid.rows.findIndex((one) => (one.key ?? one.label) === key);
  }
  const sorted = { ...whole, rows };
  return { ...sorted, free: !source.fixedRows, edits: (drafts) => rowEdits(source, sorted, drafts) };
}
