import { For, Index, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { turnAfter, turnText } from '../../../../ocs/calendar.ts';
import { capsEdit, capsRows, type TypedPeriod } from '../../../../ocs/caps/typed.ts';
import type { Side } from '../../../../ocs/side.ts';
import { dispatchEdits } from '../../../game/corrections/correct.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { turnOptions } from '../../../game/turn-options.ts';
import { Select } from '../../../parts/Choice.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { TextField } from '../../../parts/Field.tsx';
import { Form } from '../../../parts/Form.tsx';
import { useSheet } from '../context.ts';
import './caps-table.css';

/** Asks once for a side's rail caps, by period and map set. They are kept as a correction. */
export default function CapsTableDialog(props: { side: Side; onClose: () => void }): JSX.Element {
  const game = useGame();
  const { live, draftKey } = useSheet();
  const side = untrack(() => props.side);
  const [first = '', ...later] = game.turns;
  const schema: v.GenericSchema<readonly TypedPeriod[]> = v.array(
    v.object({ from: v.picklist(game.turns), cells: v.record(v.string(), v.string()) }),
  );
  const [periods, setPeriods, clear] = createDraft(draftKey(`caps.${side.id}`), schema, [
    { from: first, cells: {} },
  ]);
  const change = (at: number, part: Partial<TypedPeriod>): unknown =>
    setPeriods(periods().map((period, i) => (i === at ? { ...period, ...part } : period)));
  const next = (): string | undefined => turnAfter(game, periods().at(-1)?.from ?? first);
  const save = async (): Promise<void> => {
    const close = props.onClose;
    await dispatchEdits(live, [capsEdit(game, side, periods())]);
    clear();
    close();
  };
  return (
    <Dialog title={`${side.name} rail caps`} onClose={props.onClose}>
      <Form submit="Use this table" onSubmit={save}>
        <small>
          We have no copy of this table. Copy it from your booklet, a period at a time, and leave empty a line
          that it lacks.
        </small>
        <Index each={periods()}>
          {(period, i) => (
            <fieldset class="caps-period">
              <legend class="label">{i === 0 ? `From ${turnText(first)}` : `Period ${i + 1}`}</legend>
              <Show when={i > 0}>
                <div class="row">
                  <Select
                    label="From"
                    options={turnOptions(later)}
                    value={period().from}
                    onChange={(from) => change(i, { from })}
                  />
                  <button
                    type="button"
                    class="quiet"
                    onClick={() => setPeriods(periods().filter((_, at) => at !== i))}
                  >
                    Remove
                  </button>
                </div>
              </Show>
              <div class="caps-cells">
                <For each={capsRows(game, side)}>
                  {({ id, label }) => (
                    <TextField
                      label={label}
                      inputMode="numeric"
                      value={period().cells[id] ?? ''}
                      onInput={(text) => change(i, { cells: { ...period().cells, [id]: text } })}
                    />
                  )}
                </For>
              </div>
            </fieldset>
          )}
        </Index>
        <Show when={next()}>
          {(from) => (
            <button type="button" onClick={() => setPeriods([...periods(), { from: from(), cells: {} }])}>
              Add a period
            </button>
          )}
        </Show>
      </Form>
    </Dialog>
  );
}
