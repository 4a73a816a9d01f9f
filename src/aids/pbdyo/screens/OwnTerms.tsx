import { createMemo, For, Index, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { found } from '../../../kernel/errors.ts';
import { toggled } from '../../../kernel/lists.ts';
import { findById } from '../../../kernel/names.ts';
import { optionsOf, Select, Toggle } from '../../../ui/parts/Choice.tsx';
import { createChanges, DraftForm } from '../../../ui/parts/DraftForm.tsx';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { tables } from '../pbdyo.table.ts';
import { record } from '../rules/commands.ts';
import { MOST, termsSchema, type Terms } from '../rules/events.ts';
import { dateText } from '../words/force.ts';
import type { LiveRoster } from './props.ts';

const PAIRS = [
  { key: 'elr', labels: ['Base ELR', 'Highest ELR'], max: MOST.rating, step: 1 },
  { key: 'san', labels: ['Base SAN', 'Highest SAN'], max: MOST.rating, step: 1 },
  { key: 'reinforcements', labels: ['Reinforcements, least %', 'Reinforcements, most %'], max: 100, step: 5 },
] as const;

/** The terms are kept whole, as the columns and the date belong to the list. */
const FIELDS = v.object({
  terms: v.object({
    ...termsSchema.entries,
    list: v.picklist(tables.lists.map(({ id }) => id)),
  }),
});

/** The form starts from the present terms, or else from those of the first scenario. */
export function OwnTerms(props: { live: LiveRoster; onDone: () => void }): JSX.Element {
  const initial = untrack(() => props.live.state()?.terms ?? tables.scenarios[0]?.sides[0]);
  const changes = untrack(() => createChanges(props.live, 'terms', FIELDS));
  const first = v.parse(termsSchema, initial);
  const terms = (): Terms => changes.held().terms ?? first;
  const set = (change: Partial<Terms>): void => changes.change({ terms: { ...terms(), ...change } });
  const list = createMemo(() => findById(terms().list, tables.lists, 'list'));
  const chooseList = (id: string): void => {
    const { columns, dates } = findById(id, tables.lists, 'list');
    set({ list: id, columns: [found(columns[0], 'column').id], date: found(dates[0], 'date') });
  };
  return (
    <DraftForm
      changes={changes}
      live={props.live}
      submit="Use these terms"
      command={() => record(tables, { type: 'terms', terms: terms() })}
      onDone={props.onDone}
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
                    columns: toggled(terms().columns, id, on),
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
                  onChange={(value) =>
                    set({ [key]: terms()[key].map((old, at) => (at === i ? value : old)) })
                  }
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
    </DraftForm>
  );
}
