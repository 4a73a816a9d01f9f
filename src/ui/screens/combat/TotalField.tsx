import { For, type JSX } from 'solid-js';
import { TextField } from '../../parts/Field.tsx';
import type { TypedText } from '../../parts/typed-text.ts';

const KEYS = [
  { sign: '+', name: 'Plus' },
  { sign: '/', name: 'Fraction bar' },
];

/** A strength or a sum of them, with the two keys that a phone's number pad lacks. */
export function TotalField(props: { label: string; text: TypedText; error?: string }): JSX.Element {
  let input: HTMLInputElement | undefined;
  const press = (sign: string): void => {
    if (!input) return;
    // After the selection, not over it: the whole figure is selected on focus.
    const at = input.selectionEnd ?? input.value.length;
    input.setRangeText(sign, at, at, 'end');
    props.text.type(input.value);
  };
  return (
    <div
      class="combat-total"
      onFocusIn={({ target }) => target instanceof HTMLInputElement && (input = target).select()}
      onFocusOut={() => props.text.save()}
    >
      <TextField
        label={props.label}
        inputMode="decimal"
        value={props.text.typed()}
        error={props.error}
        onInput={props.text.type}
      />
      {/* The focus stays in the field, and so the number pad stays open. */}
      <div class="combat-keys no-print" onMouseDown={(event) => event.preventDefault()}>
        <For each={KEYS}>
          {({ sign, name }) => (
            <button type="button" tabIndex={-1} aria-label={name} onClick={() => press(sign)}>
              {sign}
            </button>
          )}
        </For>
      </div>
    </div>
  );
}
