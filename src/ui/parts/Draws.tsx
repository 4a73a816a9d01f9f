import './draws.css';
import { createSignal, For, Index, Show, type JSX } from 'solid-js';
import { FACES } from '../../kernel/dice.ts';
import { nextAsk, type DieUse, type Draw, type Drawn } from '../../kernel/draws.ts';
import { unique } from '../../kernel/lists.ts';
import { attempt } from './attempt.ts';
import { Dialog } from './Dialog.tsx';
import { Dice, Die } from './Dice.tsx';

/** The dice of one roll, each with what it was for. Only six-sided dice have pips. */
export function DrawnDice<P extends string>(props: {
  dice: readonly Drawn<P>[];
  name: (use: DieUse<P>) => string;
}): JSX.Element {
  return (
    <div class="row drawn">
      <Index each={props.dice}>
        {(die) => (
          <span>
            <small class="user-text">{props.name(die())}</small>
            <Dice
              roll={{
                faces: die().sides === FACES.length ? [die().value] : [],
                total: die().value,
                typed: die().typed,
              }}
            />
          </span>
        )}
      </Index>
    </div>
  );
}

/** Rolls for a rule that asks for its dice one by one. `onRoll` is given those that the player typed. */
export function DrawButtons<P extends string>(props: {
  /** What is rolled, such as `panic`. */
  label: string;
  rule: (draw: Draw<P>) => unknown;
  name: (use: DieUse<P>) => string;
  disabled?: boolean;
  onRoll: (typed: readonly number[]) => void;
}): JSX.Element {
  const [typed, setTyped] = createSignal<readonly number[]>();
  const askAfter = (dice: readonly number[]): ReturnType<typeof nextAsk<P>> =>
    attempt(() => nextAsk(props.rule, dice)).value;
  const finish = (dice: readonly number[]): void => {
    setTyped(undefined);
    props.onRoll(dice);
  };
  const take = (dice: readonly number[]): void => (askAfter(dice) ? void setTyped(dice) : finish(dice));
  return (
    <div class="row no-print">
      <button
        type="button"
        class="primary"
        aria-label={`Roll ${props.label}`}
        disabled={props.disabled}
        onClick={() => finish([])}
      >
        Roll
      </button>
      <button
        type="button"
        aria-label={`Type dice for ${props.label}`}
        disabled={props.disabled}
        onClick={() => take([])}
      >
        Type dice
      </button>
      <Show when={typed()}>
        {(dice) => (
          <Dialog title={`Your dice for ${props.label}`} onClose={() => setTyped(undefined)}>
            {/* Above the pad, which on a phone then stays put under the thumb. */}
            <Show when={dice().length > 0}>
              <div class="row spread">
                <span class="muted">So far: {dice().join(', ')}</span>
                <div class="row">
                  <button type="button" onClick={() => setTyped(dice().slice(0, -1))}>
                    Back
                  </button>
                  <button type="button" onClick={() => finish(dice())}>
                    Roll the rest
                  </button>
                </div>
              </div>
            </Show>
            <Show when={askAfter(dice())}>
              {(ask) => (
                <>
                  <p class="big user-text" aria-live="polite">
                    {props.name(ask())}
                  </p>
                  <div
                    class="dice-pad draw-pad"
                    style={{ '--across': ask().faces.length > FACES.length ? 5 : FACES.length }}
                    role="group"
                    aria-label={props.name(ask())}
                  >
                    <For each={unique(ask().faces)}>
                      {(face) => (
                        <button
                          type="button"
                          aria-label={String(face)}
                          onClick={() => take([...dice(), face])}
                        >
                          {ask().faces.length === FACES.length ? <Die face={face} /> : face}
                        </button>
                      )}
                    </For>
                  </div>
                </>
              )}
            </Show>
          </Dialog>
        )}
      </Show>
    </div>
  );
}
