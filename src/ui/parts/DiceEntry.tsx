import { createSignal, For, Show, type JSX } from 'solid-js';
import { parseRoll, typedFace, typedTotal, type Roll } from '../../kernel/dice.ts';
import { range, unique } from '../../kernel/lists.ts';
import { Dialog } from './Dialog.tsx';
import { Die, hasPips } from './Dice.tsx';
import { TextField } from './Field.tsx';
import { SubmitButton } from './SubmitButton.tsx';
import { createTask } from './task.ts';
import './dice-entry.css';

/** Takes a throw of real dice: one tap on its total, or its faces typed. */
export function DicePad(props: {
  label: string;
  count: number;
  /** The faces of a single die that is no D6. */
  die?: readonly number[];
  onRoll: (roll: Roll) => void;
}): JSX.Element {
  const [text, setText] = createSignal('');
  const task = createTask();
  const totals = (): number[] =>
    props.die ? unique(props.die) : props.count <= 3 ? range(props.count, props.count * 6) : [];
  const typed = (total: number): Roll =>
    props.die ? typedFace(total, props.die) : typedTotal(total, props.count);
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(() => props.onRoll(parseRoll(text(), props.count)));
  };
  return (
    <div class="stack">
      <div
        class="dice-pad"
        style={{ 'grid-template-columns': hasPips(props.die) ? undefined : 'repeat(5, 1fr)' }}
        role="group"
        aria-label={props.label}
      >
        <For each={totals()}>
          {(total) => (
            <button type="button" aria-label={String(total)} onClick={() => props.onRoll(typed(total))}>
              {props.count === 1 && hasPips(props.die) ? <Die face={total} /> : total}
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
            error={task.error()}
          />
          <button>Use</button>
        </form>
      </Show>
    </div>
  );
}

/** The two ways to get dice: the app rolls them, or the dialog in `children` takes real ones. */
export function RollOrType(props: {
  /** What is rolled, such as `supply`. */
  label: string;
  disabled?: boolean;
  onRoll: () => void;
  children: (title: string, close: () => void) => JSX.Element;
}): JSX.Element {
  const [typing, setTyping] = createSignal(false);
  return (
    <div class="row no-print">
      <SubmitButton
        class="primary"
        label={`Roll ${props.label}`}
        disabled={props.disabled}
        onClick={() => props.onRoll()}
      >
        Roll
      </SubmitButton>
      <SubmitButton
        label={`Type dice for ${props.label}`}
        disabled={props.disabled}
        onClick={() => setTyping(true)}
      >
        Type dice
      </SubmitButton>
      <Show when={typing()}>{props.children(`Your dice for ${props.label}`, () => setTyping(false))}</Show>
    </div>
  );
}

/** Gets one throw. `onRoll` is given the typed one, or nothing when the app should roll. */
export function RollButtons(props: {
  label: string;
  count: number;
  disabled?: boolean;
  onRoll: (typed?: Roll) => void;
}): JSX.Element {
  return (
    <RollOrType label={props.label} disabled={props.disabled} onRoll={() => props.onRoll()}>
      {(title, close) => (
        <Dialog title={title} onClose={close}>
          <DicePad
            label={props.label}
            count={props.count}
            onRoll={(roll) => {
              props.onRoll(roll);
              close();
            }}
          />
        </Dialog>
      )}
    </RollOrType>
  );
}
