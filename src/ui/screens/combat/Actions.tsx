import { createSignal, Show, type JSX } from 'solid-js';
import type { Roll } from '../../../kernel/dice.ts';
import { advance, type Procedure } from '../../../kernel/procedure.ts';
import { DiceSequence, type Throw } from '../../parts/DiceSequence.tsx';
import { Icon, type IconName } from '../../parts/Icon.tsx';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import { announce } from '../../parts/Toast.tsx';
import type { Entry } from './entry.ts';
import { useKeyboard } from './keyboard.ts';

function Tool(props: {
  icon: IconName;
  text: string;
  label?: string;
  disabled: boolean;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="quiet desk-tool"
      aria-label={props.label}
      disabled={props.disabled}
      onClick={() => props.onClick()}
    >
      <Icon name={props.icon} />
      {props.text}
    </button>
  );
}

/** Only the throws that the rule turns out to need are asked for. */
function nextThrow(procedure: Procedure<unknown>, rolls: readonly Roll[]): Throw | undefined {
  const state = advance(
    procedure,
    rolls.map(({ total }) => total),
  );
  return state.done ? undefined : { label: state.value.name, count: state.value.count };
}

/** The row under the thumb. Its buttons never move. `clears` is for a form that a roll empties. */
export function Actions(props: {
  entry: Entry;
  procedure: Procedure<unknown> | undefined;
  clears: boolean;
  onAgain: () => void;
  onReverse?: () => void;
  onRoll: (typed: readonly Roll[]) => void;
}): JSX.Element {
  const [typing, setTyping] = createSignal(false);
  let row: HTMLElement | undefined;
  useKeyboard(() => row?.querySelector<HTMLButtonElement>(':scope > .primary'));
  const undo = (): void => {
    const [logged, again] = [props.entry.outcome()?.logged, props.onAgain];
    void logged?.undo().then(() => {
      if (logged.stands()) return;
      again();
      announce('Undid the roll');
    });
  };
  return (
    <div class="desk-actions" ref={(element) => (row = element)}>
      <Tool
        icon="undo"
        text="Undo"
        label="Undo this roll"
        disabled={!props.entry.outcome()?.logged?.isLatest()}
        onClick={undo}
      />
      <Show when={props.clears}>
        <Tool icon="history" text="Again" disabled={!props.entry.last()} onClick={() => props.onAgain()} />
      </Show>
      <Show when={props.onReverse}>
        <Tool icon="swap" text="Reverse" disabled={!props.entry.last()} onClick={() => props.onReverse?.()} />
      </Show>
      <SubmitButton disabled={!props.procedure} onClick={() => setTyping(true)}>
        Type dice
      </SubmitButton>
      <SubmitButton class="primary" disabled={!props.procedure} onClick={() => props.onRoll([])}>
        Roll
      </SubmitButton>
      <Show when={typing() && props.procedure}>
        {(procedure) => (
          <DiceSequence
            title="Your dice, unmodified"
            next={(rolls) => nextThrow(procedure(), rolls)}
            onDone={props.onRoll}
            onClose={() => setTyping(false)}
          />
        )}
      </Show>
    </div>
  );
}
