import { createUniqueId, Index, Show, type JSX } from 'solid-js';

export interface Option<T> {
  readonly value: T;
  readonly label: string;
}

interface ChoiceProps<T> {
  label: string;
  /** The label is then read by screen readers alone. */
  hideLabel?: boolean;
  options: readonly Option<T>[];
  value: T | undefined;
  onChange: (value: T) => void;
}

/** Options for things that have an id and a name. */
export function optionsOf<T extends string>(things: readonly { id: T; name: string }[]): Option<T>[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

/** One of a few, all in view. */
export function Segmented<T>(props: ChoiceProps<T>): JSX.Element {
  const name = createUniqueId();
  return (
    <fieldset class="field">
      <legend classList={{ 'sr-only': props.hideLabel }}>{props.label}</legend>
      <div class="segmented">
        <Index each={props.options}>
          {(option) => (
            <label>
              <input
                type="radio"
                name={name}
                checked={option().value === props.value}
                onChange={() => props.onChange(option().value)}
              />
              <span>{option().label}</span>
            </label>
          )}
        </Index>
      </div>
    </fieldset>
  );
}

/** One of many. */
export function Select<T>(props: ChoiceProps<T>): JSX.Element {
  const id = createUniqueId();
  return (
    <div class="field">
      <label for={id} classList={{ 'sr-only': props.hideLabel }}>
        {props.label}
      </label>
      <select
        id={id}
        onChange={(event) => {
          const option = props.options[event.currentTarget.selectedIndex];
          if (option) props.onChange(option.value);
        }}
      >
        <Index each={props.options}>
          {(option) => <option selected={option().value === props.value}>{option().label}</option>}
        </Index>
      </select>
    </div>
  );
}

export function Toggle(props: {
  label: string;
  hint?: JSX.Element;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label}
        <Show when={props.hint}>{(hint) => <small>{hint()}</small>}</Show>
      </span>
    </label>
  );
}
