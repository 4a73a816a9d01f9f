import { createMemo, For, type Component, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { found } from '../../../kernel/errors.ts';
import type { JournalRow } from '../../../storage/database.ts';

/** Rows are read afresh after every change. Keyed by id, each item keeps its focus and its open dialog. */
export function RowList(props: {
  rows: readonly JournalRow[];
  item: Component<{ row: JournalRow }>;
}): JSX.Element {
  return (
    <ul class="list">
      <For each={props.rows.map(({ id }) => id)}>
        {(id) => {
          // Work that ends after its row has left the list still sees the row as it last was.
          const row = createMemo<JournalRow>((last) =>
            found(props.rows.find((one) => one.id === id) ?? last, 'row'),
          );
          return <Dynamic component={props.item} row={row()} />;
        }}
      </For>
    </ul>
  );
}
