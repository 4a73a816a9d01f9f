import { createSignal, For, Show, type JSX } from 'solid-js';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { useQuery } from '../../parts/query.ts';
import { MapsEditor, ViewSwitch } from './controls.tsx';
import type { Inputs } from './inputs.ts';

/** The names of the filters' choices that are in force. */
export function chosenFilters(inputs: Inputs): string[] {
  return inputs.offered.flatMap(
    ({ name, choices }) => choices.find(({ id }) => id === inputs.filters()[name])?.name ?? [],
  );
}

export function ClearFilters(props: { inputs: Inputs }): JSX.Element {
  const query = useQuery();
  const clear = (): void =>
    query.set(Object.fromEntries(props.inputs.offered.map(({ name }) => [name, undefined])));
  return (
    <Show when={chosenFilters(props.inputs).length > 0}>
      <button type="button" class="quiet no-print" onClick={clear}>
        Clear filters
      </button>
    </Show>
  );
}

/** The switch, and the maps and filters, which a narrow screen folds away. */
export function Options(props: { inputs: Inputs }): JSX.Element {
  const query = useQuery();
  const [open, setOpen] = createSignal(false);
  return (
    <>
      <div class="arrivals-switch">
        <ViewSwitch inputs={props.inputs} />
        <button type="button" aria-expanded={open()} onClick={() => setOpen(!open())}>
          {props.inputs.hasMaps ? 'Maps, filters' : 'Filters'}
        </button>
      </div>
      <div class="arrivals-options stack" classList={{ open: open() }}>
        <div class="arrivals-filters">
          <For each={props.inputs.offered}>
            {({ name, label, choices }) => (
              <Select
                label={label}
                options={[{ value: '', label: 'Any' }, ...optionsOf(choices)]}
                value={props.inputs.filters()[name] ?? ''}
                onChange={(id) => query.set({ [name]: id })}
              />
            )}
          </For>
        </div>
        <Show when={props.inputs.hasMaps && !props.inputs.scheduled()}>
          <MapsEditor inputs={props.inputs} />
        </Show>
      </div>
    </>
  );
}
