import { createMemo, For, type Accessor, type JSX } from 'solid-js';
import { found } from '../../../kernel/errors.ts';
import type { JournalRow } from '../../../storage/database.ts';

/** Rows are read afresh after every change. Keyed by id, each item keeps its focus and its open dialog. */
export function RowList(props: {
  rows: readonly JournalRow[];
  children: (row: Accessor<JournalRow>) => JSX.Element;
}): JSX.Element {
  return (
    <ul class="list">
      <For each={props.rows.map(({ id }) => id)}>
        {(id) => {
          // Work that ends after its row has left the list still sees the row as it last was.
          const row = createMemo<JournalRow>((last) =>
            found(props.rows.find((one) => one.id === id) ?? last, 'row'),
          );
          return props.children(row);
        }}
      </For>
    </ul>
  );
}
