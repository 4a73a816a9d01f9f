import { createSignal, For, Show, type JSX } from 'solid-js';
import { parseRoll, typedTotal, type Roll } from '../../kernel/dice.ts';
import { range } from '../../kernel/lists.ts';
import { attempt } from './attempt.ts';
import { Dialog } from './Dialog.tsx';
import { Die } from './Dice.tsx';
import { TextField } from './Field.tsx';

/** Takes a throw of real dice: one tap on its total, or its faces typed. */
export function DicePad(props: { label: string; count: number; onRoll: (roll: Roll) => void }): JSX.Element {
  const [text, setText] = createSignal('');
  const [error, setError] = createSignal<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const result = attempt(() => parseRoll(text(), props.count));
    setError(result.error);
    if (result.value) props.onRoll(result.value);
  };
  return (
    <div class="stack">
      <div class="dice-pad" role="group" aria-label={props.label}>
        <For each={props.count <= 3 ? range(props.count, props.count * 6) : []}>
          {(total) => (
            <button
              type="button"
              aria-label={String(total)}
              onClick={() => props.onRoll(typedTotal(total, props.count))}
            >
              {props.count === 1 ? <Die face={total} /> : total}
            </button>
          )}
        </For>
      </div>
      <Show when={props.count > 1}>
        <form class="inline-form" onSubmit={submit}>
          <TextField
            label="Or type the total, or each die"
            placeholder="4 5"
            value={text()}
            onInput={setText}
            error={error()}
          />
          <button>Use</button>
        </form>
      </Show>
    </div>
  );
}

/** The two ways to get a throw. `onRoll` is given the typed one, or nothing when the app should roll. */
export function RollButtons(props: {
  /** What is rolled, such as `supply`. */
  label: string;
  count: number;
  disabled?: boolean;
  onRoll: (typed?: Roll) => void;
}): JSX.Element {
  const [typing, setTyping] = createSignal(false);
  return (
    <div class="row no-print">
      <button
        type="button"
        class="primary"
        aria-label={`Roll ${props.label}`}
        disabled={props.disabled}
        onClick={() => props.onRoll()}
      >
        Roll
      </button>
      <button
        type="button"
        aria-label={`Type dice for ${props.label}`}
        disabled={props.disabled}
        onClick={() => setTyping(true)}
      >
        Type dice
      </button>
      <Show when={typing()}>
        <Dialog title={`Your dice for ${props.label}`} onClose={() => setTyping(false)}>
          <DicePad
            label={props.label}
            count={props.count}
            onRoll={(roll) => {
              props.onRoll(roll);
              setTyping(false);
            }}
          />
        </Dialog>
      </Show>
    </div>
  );
}
