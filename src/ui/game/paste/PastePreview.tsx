import { For, Show, type JSX } from 'solid-js';
import type { Grid } from '../../../kernel/explain.ts';
import { plural } from '../../../kernel/text.ts';
import type { Pasted } from '../../../ocs/paste/paste.ts';
import { GridEditingContext } from '../../parts/grid-editing.ts';
import { GridTable } from '../../parts/GridTable.tsx';
import { Notice } from '../../parts/Page.tsx';

function Marked(props: {
  title: string;
  grid: Grid;
  pasted: Pasted;
  keep: (label: string) => boolean;
}): JSX.Element {
  const mark = (grid: Grid, { label }: Grid['rows'][number], at: number): string | undefined => {
    const change = props.pasted.changed.find(
      ({ row, column }) => row === label && column === grid.columns[at],
    );
    return change && change.from !== null ? `${change.from} becomes ${change.to ?? 'nothing'}` : undefined;
  };
  const grid = (): Grid => ({
    ...props.grid,
    title: props.title,
    rows: props.grid.rows.filter(({ label }) => props.keep(label)),
  });
  return (
    <Show when={grid().rows.length > 0}>
      <div class="stack tight paste-grid">
        <h2>{props.title}</h2>
        <GridEditingContext.Provider
          value={{
            mark,
            isOpen: () => false,
            pasteLink: () => undefined,
            edit: () => undefined,
            corrected: () => undefined,
          }}
        >
          <GridTable grid={grid()} />
        </GridEditingContext.Provider>
      </div>
    </Show>
  );
}

function summary({ rows, changed, before }: Pasted): string {
  const fresh = rows.filter((row) => !before.rows.some(({ label }) => label === row)).length;
  const cells = changed.filter(({ from, to }) => from !== null && to !== null).length;
  const gone = new Set(changed.flatMap(({ row, to }) => (to === null && !rows.includes(row) ? row : [])))
    .size;
  return [
    `${plural(rows.length, 'row')} read.`,
    cells > 0 && `${plural(cells, 'cell changes', 'cells change')}.`,
    fresh > 0 && before.rows.length > 0 && `${plural(fresh, 'row is', 'rows are')} new.`,
    gone > 0 && `${plural(gone, 'old row goes', 'old rows go')}.`,
    changed.length === 0 && 'No cell differs.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** What was understood, beside the rows that it replaces. */
export function PastePreview(props: { pasted: Pasted }): JSX.Element {
  const read = (label: string): boolean => props.pasted.rows.includes(label);
  return (
    <>
      <p role="status">
        <strong>{summary(props.pasted)}</strong> <span class="user-text">{props.pasted.notes.join(' ')}</span>
      </p>
      <div class="columns">
        <Marked title="As read" grid={props.pasted.after} pasted={props.pasted} keep={read} />
        <Marked
          title="It replaces"
          grid={props.pasted.before}
          pasted={props.pasted}
          keep={(label) => props.pasted.replaced.includes(label)}
        />
      </div>
      <Show when={props.pasted.leftOut.length > 0}>
        <Notice>
          <b>Left out, as no row:</b>
          <For each={props.pasted.leftOut}>
            {({ line, text }) => (
              <small class="user-text">
                Line {line}: {text}
              </small>
            )}
          </For>
        </Notice>
      </Show>
    </>
  );
}
