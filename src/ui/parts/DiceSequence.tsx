import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import type { Roll } from '../../kernel/dice.ts';
import { Dialog } from './Dialog.tsx';
import { Dice } from './Dice.tsx';
import { DicePad } from './DiceEntry.tsx';

export interface Throw {
  readonly label: string;
  readonly count: number;
  /** The faces of a single die that is no D6. */
  readonly faces?: readonly number[];
}

/** Takes real dice for a step of several throws, where each may depend on those before it. */
export function DiceSequence(props: {
  title: string;
  /** The throw that follows these; nothing when the step has all that it needs. */
  next: (rolls: readonly Roll[]) => Throw | undefined;
  /** Gets fewer rolls than the step needs when the player leaves the rest to the app. */
  onDone: (rolls: readonly Roll[]) => void;
  onClose: () => void;
}): JSX.Element {
  const [rolls, setRolls] = createSignal<readonly Roll[]>([]);
  const wanted = createMemo(() => props.next(rolls()));
  const finish = (all: readonly Roll[]): void => {
    props.onDone(all);
    props.onClose();
  };
  const add = (roll: Roll): void => {
    const all = [...rolls(), roll];
    if (props.next(all)) setRolls(all);
    else finish(all);
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <div class="row">
        <For each={rolls()}>
          {(roll, i) => <Dice roll={roll} die={props.next(rolls().slice(0, i()))?.faces} />}
        </For>
      </div>
      <Show when={wanted()}>
        {(next) => (
          <>
            <h3 class="user-text" aria-live="polite">
              {next().label}
            </h3>
            <DicePad label={next().label} count={next().count} die={next().faces} onRoll={add} />
          </>
        )}
      </Show>
      <div class="row spread">
        <button
          type="button"
          class="quiet"
          disabled={rolls().length === 0}
          onClick={() => setRolls(rolls().slice(0, -1))}
        >
          Take back a die
        </button>
        <button type="button" class="quiet" disabled={rolls().length === 0} onClick={() => finish(rolls())}>
          Roll the others for me
        </button>
      </div>
    </Dialog>
  );
}
