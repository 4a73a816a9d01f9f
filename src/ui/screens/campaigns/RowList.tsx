import { createMemo, createSignal, For, Show, type Component, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { found } from '../../../kernel/errors.ts';
import type { JournalRow } from '../../../storage/database.ts';

/** How many are drawn until the player asks for all. */
const FIRST = 12;

/** Rows are read afresh after every change. Keyed by id, each item keeps its focus and its open dialog. */
export function RowList(props: {
  rows: readonly JournalRow[];
  item: Component<{ row: JournalRow }>;
}): JSX.Element {
  const [limit, setLimit] = createSignal(FIRST);
  const shown = createMemo(() => new Map(props.rows.slice(0, limit()).map((row) => [row.id, row])));
  let list: HTMLUListElement | undefined;
  const showAll = (): void => {
    setLimit(Infinity);
    queueMicrotask(() => list?.children.item(FIRST)?.querySelector('button')?.focus({ preventScroll: true }));
  };
  return (
    <>
      <ul class="list" ref={(element) => (list = element)}>
        <For each={[...shown().keys()]}>
          {(id) => {
            // Work that ends after its row has left the list still sees the row as it last was.
            const row = createMemo<JournalRow>((last) => found(shown().get(id) ?? last, 'row'));
            return <Dynamic component={props.item} row={row()} />;
          }}
        </For>
      </ul>
      <Show when={props.rows.length > limit()}>
        <button type="button" onClick={showAll}>
          Show all {props.rows.length}
        </button>
      </Show>
    </>
  );
}
