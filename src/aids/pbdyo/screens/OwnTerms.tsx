import { createMemo, createSignal, For, Index, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { found, messageOf } from '../../../kernel/errors.ts';
import { optionsOf, Select, Toggle } from '../../../ui/parts/Choice.tsx';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { Notice } from '../../../ui/parts/Page.tsx';
import { tables } from '../pbdyo.table.ts';
import { record } from '../rules/commands.ts';
import { MOST, termsSchema, type Terms } from '../rules/events.ts';
import { exactly } from '../rules/terms.ts';
import { dateText } from '../words/force.ts';
import type { LiveRoster } from './desk.ts';

const PAIRS = [
  { key: 'elr', labels: ['Base ELR', 'Highest ELR'], max: MOST.rating, step: 1 },
  { key: 'san', labels: ['Base SAN', 'Highest SAN'], max: MOST.rating, step: 1 },
  { key: 'reinforcements', labels: ['Reinforcements, least %', 'Reinforcements, most %'], max: 100, step: 5 },
] as const;

/** The form starts from the present terms, or else from those of the first scenario. */
export function OwnTerms(props: { live: LiveRoster; onDone: () => void }): JSX.Element {
  const initial = untrack(() => props.live.state()?.terms ?? tables.scenarios[0]?.sides[0]);
  const [terms, setTerms] = createSignal(v.parse(termsSchema, initial));
  const [error, setError] = createSignal<string>();
  const set = (change: Partial<Terms>): unknown => setTerms((before) => ({ ...before, ...change }));
  const list = createMemo(() => exactly(terms().list, tables.lists, 'list'));
  const chooseList = (id: string): void => {
    const { columns, dates } = exactly(id, tables.lists, 'list');
    set({ list: id, columns: [found(columns[0], 'column').id], date: found(dates[0], 'date') });
  };
  const submit = async (): Promise<void> => {
    try {
      await props.live.dispatch(record(tables, { type: 'terms', terms: terms() }));
      props.onDone();
    } catch (cause) {
      setError(messageOf(cause));
    }
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Select label="List" options={optionsOf(tables.lists)} value={terms().list} onChange={chooseList} />
      <fieldset class="field">
        <legend>Division columns</legend>
        <div class="fields pbdyo-toggles">
          <For each={list().columns}>
            {({ id, name }) => (
              <Toggle
                label={name}
                checked={terms().columns.includes(id)}
                onChange={(on) =>
                  set({
                    columns: on ? [...terms().columns, id] : terms().columns.filter((each) => each !== id),
                  })
                }
              />
            )}
          </For>
        </div>
      </fieldset>
      <div class="pbdyo-pairs">
        <Stepper
          label="Base budget"
          value={terms().budget}
          min={1}
          max={MOST.points}
          step={5}
          decimals
          onChange={(budget) => set({ budget })}
        />
        <Select
          label="Date"
          options={list().dates.map((value) => ({ value, label: dateText(value) }))}
          value={list().dates.find((date) => terms().date.startsWith(date))}
          onChange={(date) => set({ date })}
        />
        <Stepper
          label="Game turns"
          value={terms().turns}
          min={1}
          max={MOST.turns}
          onChange={(turns) => set({ turns })}
        />
        <Stepper
          label="Boards"
          value={terms().boards}
          min={1}
          max={MOST.boards}
          onChange={(boards) => set({ boards })}
        />
        <For each={PAIRS}>
          {({ key, labels, max, step }) => (
            <Index each={labels}>
              {(label, i) => (
                <Stepper
                  label={label()}
                  value={terms()[key][i] ?? 0}
                  min={0}
                  max={max}
                  step={step}
                  onChange={(value) => set({ [key]: terms()[key].with(i, value) })}
                />
              )}
            </Index>
          )}
        </For>
        <Toggle label="Sets up on board" checked={terms().onBoard} onChange={(onBoard) => set({ onBoard })} />
        <Toggle
          label="Moves first"
          checked={terms().movesFirst}
          onChange={(movesFirst) => set({ movesFirst })}
        />
      </div>
      <Show when={error()}>{(message) => <Notice tone="error">{message()}</Notice>}</Show>
      <button class="primary">Use these terms</button>
    </form>
  );
}
