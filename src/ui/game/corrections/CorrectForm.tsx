import { createSignal, For, Index, onMount, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { correctionTitle } from '../../../campaign/corrections/words.ts';
import { InputError } from '../../../kernel/errors.ts';
import { hashOf, sameJson } from '../../../kernel/hash.ts';
import { range } from '../../../kernel/lists.ts';
import { TableFaults } from '../../../kernel/table.ts';
import { capitalised, listText } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { rowDraftSchema, type RowDraft } from '../../../ocs/corrections/row-drafts.ts';
import { Select } from '../../parts/Choice.tsx';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Form } from '../../parts/Form.tsx';
import type { GridSpot } from '../../parts/grid-editing.ts';
import { announce } from '../../parts/Toast.tsx';
import type { LiveCampaign } from '../campaign.ts';
import { dispatchEdits, previewEdits } from './correct.ts';
import type { EditableGrid } from './editable-grid.ts';

/** The dialog names the table, so a fault need not name its file. */
function inPlace(error: unknown): never {
  if (!(error instanceof TableFaults)) throw error;
  const faults = error.faults.map(
    (fault) => `${capitalised(fault.replace(/^[\w/-]+: (?=rows?\b|status)/, ''))}.`,
  );
  throw new InputError(error.code, faults.slice(0, 3).join(' '));
}

/** One row at a time. Changes to several add up to one correction, as a new row must take its rolls from another. */
export function CorrectForm(props: {
  live: LiveCampaign;
  spot: GridSpot;
  grid: EditableGrid;
  onClose: () => void;
}): JSX.Element {
  const { live, spot, grid, onClose } = untrack(() => ({ ...props }));
  const { id } = untrack(live.snapshot).journal;
  const tapped = Math.max(
    0,
    grid.rows.findIndex(({ head }) => head === (spot.row.key ?? spot.row.label)),
  );
  const key = `correct.${id}.${hashOf([grid.rows, tapped, spot.column ?? null]).slice(0, 12)}`;
  const start = grid.rows.map((row): RowDraft => ({ ...row, cells: [...row.cells] }));
  const [rows, setRows, clearRows] = createDraft(key, v.array(rowDraftSchema), start);
  const [why, setWhy, clearWhy] = createDraft(`${key}.why`, v.string(), '');
  const [at, setAt] = createSignal(tapped);
  const [column, setColumn] = createSignal(spot.grid.origin?.byRow ? undefined : spot.column);
  // A page may draw several written cells as one.
  const span = Math.max(1, Math.round(grid.columns.length / spot.grid.columns.length));
  const shown = (first = column()): number[] =>
    first === undefined ? range(0, grid.columns.length - 1) : range(first * span, first * span + span - 1);
  const figures = start.every(({ cells }) => cells.every((cell) => /^[\d.]+$/.test(cell)));
  const row = (): RowDraft => rows()[at()] ?? { head: '', cells: [] };
  const change = (fields: Partial<RowDraft>): void =>
    setRows(rows().map((one, i) => (i === at() ? { ...one, ...fields } : one)));
  const nameOf = ({ key: own, head }: RowDraft): string =>
    (grid.free ? head : (spot.grid.rows.find((one) => one.key === own)?.label ?? head)) || 'New row';
  const changed = (): RowDraft[] => rows().filter((one) => !start.some((old) => sameJson(old, one)));
  const add = (): void => {
    setRows(rows().toSpliced(at() + 1, 0, { head: '', cells: row().cells }));
    setAt(at() + 1);
    selectFirst();
  };
  const finish = (): void => {
    onClose();
    clearRows();
    clearWhy();
  };
  const submit = async (): Promise<void> => {
    const edits = grid.edits(rows());
    const preview = await previewEdits(live, edits).catch(inPlace);
    await dispatchEdits(live, edits, why());
    announce(preview.changed.length > 0 ? `Corrected. ${correctionTitle(preview)}` : 'Nothing was changed.');
    finish();
  };
  let fields: HTMLDivElement | undefined;
  function selectFirst(): void {
    const input = fields?.querySelector('input');
    input?.focus();
    input?.select();
  }
  onMount(() => requestAnimationFrame(() => column() !== undefined && selectFirst()));
  return (
    <Form
      submit="Correct"
      onSubmit={submit}
      others={[{ label: 'Discard', work: finish, ignoresFields: true, class: 'quiet' }]}
    >
      <div class="correct-place">
        <Select
          label="Row"
          options={rows().map((one, value) => ({ value, label: nameOf(one) }))}
          value={at()}
          onChange={setAt}
        />
        <Show when={!spot.grid.origin?.byRow}>
          <Select
            label="Column"
            options={[
              { value: undefined, label: 'The whole row' },
              ...spot.grid.columns.map((label, value) => ({ value, label })),
            ]}
            value={column()}
            onChange={setColumn}
          />
        </Show>
      </div>
      <Show when={!row().struck} fallback={<p>This row will be struck.</p>}>
        <div
          ref={(element) => (fields = element)}
          class="correct-cells"
          classList={{ wordy: row().cells.some((cell) => cell.length > 9) }}
        >
          <Show when={grid.free && column() === undefined}>
            <div class="correct-head">
              <TextField label="Head of the row" value={row().head} onInput={(head) => change({ head })} />
            </div>
          </Show>
          <For each={shown()}>
            {(i) => {
              const was = (): string | undefined => start.find((old) => old.key === row().key)?.cells[i];
              return (
                <TextField
                  label={shown().length > 1 || spot.row.figures ? (grid.columns[i] ?? '') : 'It should read'}
                  value={row().cells[i] ?? ''}
                  hint={
                    was() === undefined || (shown().length > 1 && was() === row().cells[i])
                      ? undefined
                      : `Was ${was() ?? ''}`
                  }
                  inputMode={figures ? 'decimal' : undefined}
                  onInput={(value) => change({ cells: row().cells.with(i, value) })}
                />
              );
            }}
          </For>
        </div>
      </Show>
      <Show when={grid.free && column() === undefined}>
        <div class="row">
          <Index
            each={[
              { label: 'Add a row below', work: add },
              {
                label: row().struck ? 'Keep this row' : 'Strike this row',
                work: () => change({ struck: !row().struck }),
              },
            ]}
          >
            {(action) => (
              <button type="button" class="quiet" onClick={() => action().work()}>
                {action().label}
              </button>
            )}
          </Index>
        </div>
      </Show>
      <Show when={changed().some((one) => one !== row())}>
        <small>Rows changed so far: {listText(changed().map(nameOf))}.</small>
      </Show>
      <TextField
        label="Reason (optional)"
        value={why()}
        onInput={setWhy}
        hint={`It holds in this campaign from ${turnText(live.state().current.turn)} on. Played turns stand.`}
      />
    </Form>
  );
}
