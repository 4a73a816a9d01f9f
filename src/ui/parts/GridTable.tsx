import {
  createEffect,
  createMemo,
  createSelector,
  For,
  Index,
  on,
  onMount,
  Show,
  untrack,
  useContext,
  type JSX,
} from 'solid-js';
import type { Cell, Grid, GridRow } from '../../kernel/explain.ts';
import { GridEditingContext } from './grid-editing.ts';
import { createOverflow } from './overflow.ts';
import './grid-table.css';

/** A row's label with more characters than this wraps, as a phone would cut it off. */
const LONG_LABEL = 19;

/** A printed table. It scrolls inside its own frame, under its heads, and brings the lit cell into view. */
export function GridTable(props: {
  grid: Grid;
  /** A row, a column, or the cell where they meet. */
  lit?: Partial<Pick<Cell, 'row' | 'column'>>;
  /** For tables of words rather than figures. */
  wordy?: boolean;
  /** For a table that is what the page is about: the page opens with the lit row in view. */
  reveal?: boolean;
  /** For all but the last of several tables together, so that how to correct them is said once. */
  unhinted?: boolean;
}): JSX.Element {
  // Every cell reads it, and the caller's expression may work out the whole table.
  const grid = createMemo(() => props.grid);
  let frame: HTMLDivElement | undefined;
  const more = createOverflow(() => frame);
  const editing = useContext(GridEditingContext);
  const editable = createMemo(() => grid().origin !== undefined && editing?.isOpen() === true);
  const edit = (row: GridRow | undefined, at?: number): void => {
    if (row && editable()) editing?.edit({ grid: grid(), row, column: at });
  };
  // A correction draws the table afresh, and the player is still looking at that cell.
  const corrected = untrack(() => {
    const spot = editing?.corrected();
    return spot?.grid.title === grid().title ? spot : undefined;
  });
  const columns = createMemo(() => grid().columns);
  const column = createMemo(() => props.lit?.column);
  const litRow = createMemo(() => props.lit?.row);
  const litColumns = createMemo(() => columns().map((heading) => heading === column()));
  // Only the cells of the columns that change are touched.
  const litColumn = createSelector(litColumns, (i: number, lit) => lit[i] === true);
  const showLit = (): void => {
    if (!frame) return;
    const cell = frame.querySelector<HTMLElement>('.lit-cell, .lit-column');
    const row = frame.querySelector<HTMLElement>('.lit-row');
    if (cell) frame.scrollLeft = cell.offsetLeft + cell.offsetWidth / 2 - frame.clientWidth * 0.6;
    if (row) frame.scrollTop = row.offsetTop + (row.offsetHeight - frame.clientHeight) / 2;
  };
  const showCorrected = (): void => {
    const row =
      frame?.querySelectorAll('tbody tr')[
        grid().rows.findIndex(({ label }) => label === corrected?.row.label)
      ];
    row?.children[(corrected?.column ?? -1) + 1]?.scrollIntoView({ block: 'nearest', inline: 'center' });
    frame?.focus({ preventScroll: true });
  };
  createEffect(on([columns, column, litRow], () => requestAnimationFrame(showLit)));
  onMount(() => {
    if (corrected) requestAnimationFrame(showCorrected);
    else if (props.reveal)
      requestAnimationFrame(() =>
        frame?.querySelector('.lit-row > th')?.scrollIntoView({ block: 'nearest' }),
      );
  });
  return (
    <div class="stack tight">
      <div
        ref={(element) => (frame = element)}
        class="table-frame"
        tabIndex={0}
        role="group"
        aria-label={grid().title}
      >
        <table class="grid" classList={{ wordy: props.wordy, editable: editable() }}>
          <caption class="sr-only">{grid().title}</caption>
          <thead>
            <tr>
              <th scope="col">{grid().corner}</th>
              <Index each={grid().columns}>
                {(column, i) => (
                  <th scope="col" classList={{ 'lit-column': litColumn(i) }}>
                    {column()}
                  </th>
                )}
              </Index>
            </tr>
          </thead>
          <tbody>
            <Index each={grid().rows}>
              {(row) => {
                const lit = (): boolean => row().label === litRow();
                return (
                  <tr classList={{ 'lit-row': lit() }} aria-current={lit() ? true : undefined}>
                    <th
                      scope="row"
                      classList={{ long: row().label.length > LONG_LABEL }}
                      onClick={() => edit(row())}
                    >
                      {row().label}
                    </th>
                    <Index each={row().cells}>
                      {(cell, i) => {
                        const mark = createMemo(() => editing?.mark(grid(), row(), i));
                        return (
                          <td
                            classList={{
                              'lit-column': litColumn(i),
                              'lit-cell': lit() && litColumn(i),
                              corrected: !!mark(),
                            }}
                            title={mark()}
                            onClick={() => edit(row(), i)}
                          >
                            {cell().slice(0, cell().indexOf('/') + 1)}
                            <wbr />
                            {cell().slice(cell().indexOf('/') + 1)}
                            <Show when={mark()}>
                              <span class="sr-only"> (corrected)</span>
                            </Show>
                          </td>
                        );
                      }}
                    </Index>
                  </tr>
                );
              }}
            </Index>
          </tbody>
        </table>
      </div>
      <Show when={more.before() || more.after()}>
        <small class="no-print">
          ↔ Scroll sideways for {columns().length > 1 ? `all ${columns().length} columns` : 'the rest'}.
        </small>
      </Show>
      <Show when={editable() && !props.unhinted}>
        <small class="no-print">
          Does your copy differ? Tap the cell, {editing?.pasteLink(grid()) ? '' : 'or '}
          <button
            type="button"
            class="grid-correct"
            aria-haspopup="dialog"
            onClick={() => edit(grid().rows.find(({ label }) => label === litRow()) ?? grid().rows.at(-1))}
          >
            correct a row
          </button>
          <Show when={editing?.pasteLink(grid())}>
            {(link) => (
              <>
                , or <a href={link()}>paste the table</a>
              </>
            )}
          </Show>
          .
        </small>
      </Show>
      <For each={grid().notes}>{(note) => <small>{note}</small>}</For>
    </div>
  );
}
