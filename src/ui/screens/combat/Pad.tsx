import { createUniqueId, For, Show, type JSX, type ParentProps } from 'solid-js';
import { ERASE, type Keys } from './keys.ts';

const MAX_FIGURE = 120;
const DIGITS = ['7', '8', '9', '4', '5', '6', '1', '2', '3'];
const SIGNS = [
  { key: '+', name: 'Plus' },
  { key: '×2', name: 'Times 2' },
  { key: '/', name: 'Fraction bar' },
  { key: '×½', name: 'Times a half' },
  { key: '.', name: 'Point' },
];

/** A figure that the pad or a keyboard fills. It never calls up the phone's own keyboard. */
export function Figure(props: {
  keys: Keys;
  id: string;
  label: string;
  short?: string;
  bad?: boolean;
  onEnter?: () => boolean;
}): JSX.Element {
  const id = createUniqueId();
  return (
    <div
      class="desk-figure"
      classList={{ active: props.keys.active() === props.id, short: Boolean(props.short) }}
    >
      <label for={id} classList={{ 'sr-only': Boolean(props.short) }}>
        {props.label}
      </label>
      <Show when={props.short}>
        <span aria-hidden="true">{props.short}</span>
      </Show>
      <input
        id={id}
        name={props.id}
        data-figure
        inputMode="none"
        autocomplete="off"
        maxLength={MAX_FIGURE}
        value={props.keys.entry.get(props.id) ?? ''}
        aria-invalid={props.bad ? true : undefined}
        onFocus={(event) => {
          props.keys.go(props.id);
          event.currentTarget.select();
        }}
        onInput={(event) => props.keys.entry.set({ [props.id]: event.currentTarget.value })}
        onKeyDown={(event) => event.key === 'Enter' && props.onEnter?.() && event.preventDefault()}
      />
    </div>
  );
}

/** A keyboard has its own keys, so Tab passes these by, and a tap leaves the focus where it is. */
export function Key(
  props: ParentProps<{ name?: string; class?: string; pressed?: boolean; onPress: () => void }>,
): JSX.Element {
  return (
    <button
      type="button"
      tabIndex={-1}
      class={props.class}
      aria-label={props.name}
      aria-pressed={props.pressed}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => props.onPress()}
    >
      {props.children}
    </button>
  );
}

/** A row of small numbers, each one tap. */
export function Strip(props: {
  label: string;
  short: string;
  values: readonly number[];
  value?: number;
  orMore?: boolean;
  onPick: (value: number) => void;
}): JSX.Element {
  return (
    <div class="desk-strip" role="group" aria-label={props.label}>
      <span aria-hidden="true">{props.short}</span>
      <For each={props.values}>
        {(value) => (
          <Key pressed={value === props.value} onPress={() => props.onPick(value)}>
            {value}
            {props.orMore && value === props.values.at(-1) && '+'}
          </Key>
        )}
      </For>
    </div>
  );
}

/** The digits, and beside them the seven keys that are given. */
export function Digits(props: ParentProps<{ keys: Keys }>): JSX.Element {
  return (
    <div class="desk-pad" role="group" aria-label="Number pad">
      <div data-repeats>
        <For each={DIGITS}>{(digit) => <Key onPress={() => props.keys.press(digit)}>{digit}</Key>}</For>
      </div>
      <div>
        <span data-repeats>
          <Key class="desk-zero" onPress={() => props.keys.press('0')}>
            0
          </Key>
          <Key class="desk-erase" name="Erase" onPress={() => props.keys.press(ERASE)}>
            {ERASE}
          </Key>
        </span>
        {props.children}
      </div>
    </div>
  );
}

/** The pad for sums of strengths. */
export function SumPad(props: { keys: Keys; onNext: () => void; onClear: () => void }): JSX.Element {
  const sign = (one: (typeof SIGNS)[number]): JSX.Element => (
    <Key name={one.name} onPress={() => props.keys.press(one.key)}>
      {one.key}
    </Key>
  );
  return (
    <Digits keys={props.keys}>
      <For each={SIGNS.slice(0, 4)}>{sign}</For>
      <Key class="desk-word" onPress={props.onClear}>
        Clear
      </Key>
      <For each={SIGNS.slice(4)}>{sign}</For>
      <Key class="desk-word" onPress={props.onNext}>
        Next
      </Key>
    </Digits>
  );
}
