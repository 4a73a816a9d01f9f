import { createEffect, createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import type { Ledger } from '../../../campaign/forces/ledger.ts';
import { copiesOf, MAX_COPIES } from '../../../campaign/forces/losses.ts';
import { isNamed } from '../../../campaign/forces/stored-units.ts';
import { inGameNow, isCounter } from '../../../campaign/forces/counter-types.ts';
import { plural } from '../../../kernel/text.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import { searchUnits } from '../../../ocs/arrivals/search.ts';
import { subjectText } from '../../../ocs/arrivals/unit-words.ts';
import type { Subject } from '../../../ocs/arrivals/units.ts';
import { counterLabel, unitName } from '../../../ocs/arrivals/words.ts';
import { CounterFace } from '../../game/Counter.tsx';
import { Segmented, Toggle } from '../../parts/Choice.tsx';
import { Stepper, TextField } from '../../parts/Field.tsx';
import type { Picker } from './drafts.ts';
import { TypeForm } from './TypeForm.tsx';

const search = ({ tables }: Ledger, text: string): Subject[] =>
  searchUnits(tables.side.schedule, text).filter(
    ({ kind, units }) => kind === 'formation' || units.every((unit) => isCounter(tables, unit)),
  );

export const addText = ({ length }: readonly Unit[]): string =>
  length > 1 ? `Add ${plural(length, 'counter')}` : 'Add';

const WAYS = [
  { value: false, label: 'Search' },
  { value: true, label: 'By type' },
];

/** Finds counters in the order of arrival, or lets the player describe one that it does not list. */
export function UnitPicker(props: {
  ledger: Ledger;
  picker: Picker;
  /** A formation comes with all its counters ticked. */
  whole?: boolean;
  onChange: (units: readonly Unit[]) => void;
}): JSX.Element {
  const change: Picker['change'] = (part) => props.picker.change(part);
  const byType = createMemo(() => props.picker.now().byType);
  const text = createMemo(() => props.picker.now().text);
  const ticked = (): readonly string[] => props.picker.now().ticked;
  const copies = (): number => props.picker.now().copies;
  const [typed, setTyped] = createSignal<Unit>();
  const results = createMemo(() => (text().trim() ? search(props.ledger, text()) : []));
  const subject = (): Subject | undefined => results()[props.picker.now().result ?? -1];
  const formation = (): Subject | undefined => (subject()?.kind === 'formation' ? subject() : undefined);
  const single = (): Unit | undefined => (byType() ? typed() : formation() ? undefined : subject()?.units[0]);
  const type = (typing: string): void => change({ text: typing, result: undefined, copies: 1 });
  const choose = (chosen: Subject): void => {
    const whole = props.whole && chosen.kind === 'formation';
    change({
      result: results().indexOf(chosen),
      ticked: whole ? inGameNow(props.ledger, chosen).map(({ unit }) => unit) : [],
    });
  };
  const setByType = (wanted: boolean): void =>
    change({ byType: wanted, formation: formation()?.name ?? props.picker.now().formation });
  createEffect(() => {
    const one = single();
    const members = byType() ? [] : (formation()?.units ?? []).filter(({ unit }) => ticked().includes(unit));
    props.onChange(one ? copiesOf(one, isNamed(one) ? 1 : copies()) : members);
  });
  return (
    <div class="stack forces-picker">
      <Segmented label="Find the counter" hideLabel options={WAYS} value={byType()} onChange={setByType} />
      <Show
        when={!byType()}
        fallback={<TypeForm tables={props.ledger.tables} picker={props.picker} onChange={setTyped} />}
      >
        <TextField
          label="Unit or formation"
          type="search"
          placeholder="A number, a name or a type"
          value={text()}
          onInput={type}
          autofocus
        />
        <Show when={!subject()}>
          <ul class="list forces-results">
            <For each={results()}>
              {(result) => (
                <li>
                  <button type="button" class="list-button" onClick={() => choose(result)}>
                    <span>{result.name}</span>{' '}
                    <small>{subjectText(props.ledger.tables.side.schedule, result)}</small>
                  </button>
                </li>
              )}
            </For>
          </ul>
          <Show when={text().trim() && results().length === 0}>
            <p role="status">No counter by that name.</p>
          </Show>
          <small>
            The order of arrival does not list every counter of the set-up. Enter the others by type.
          </small>
        </Show>
        <Show when={formation()}>
          {(chosen) => (
            <fieldset class="field">
              <legend>{chosen().name}</legend>
              <div class="fields">
                <For each={chosen().units}>
                  {(unit) => (
                    <Toggle
                      label={counterLabel(unit)}
                      checked={ticked().includes(unit.unit)}
                      onChange={(on) =>
                        change({
                          ticked: [
                            ...ticked().filter((key) => key !== unit.unit),
                            ...(on ? [unit.unit] : []),
                          ],
                        })
                      }
                    />
                  )}
                </For>
              </div>
              <small>
                The order of arrival names {chosen().units.length > 0 ? 'only these' : 'none'} of its
                counters. Enter any others by type.
              </small>
            </fieldset>
          )}
        </Show>
      </Show>
      <Show when={single()}>
        {(unit) => (
          <>
            <div class="forces-loss">
              <CounterFace unit={unit()} />
              <b class="user-text">{unitName(unit())}</b>
            </div>
            <Show when={!isNamed(unit())}>
              <Stepper
                label="How many"
                value={copies()}
                min={1}
                max={MAX_COPIES}
                onChange={(count) => change({ copies: count })}
              />
            </Show>
          </>
        )}
      </Show>
    </div>
  );
}
