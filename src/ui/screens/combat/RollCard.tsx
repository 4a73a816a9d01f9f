import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import type { Roll } from '../../../kernel/dice.ts';
import { advance, type Procedure, type Thrown } from '../../../kernel/procedure.ts';
import type { LoggedRoll } from '../../game/chart-log.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Dice } from '../../parts/Dice.tsx';
import { DicePad } from '../../parts/DiceEntry.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { SubmitButton } from '../../parts/SubmitButton.tsx';
import { announce, complain } from '../../parts/Toast.tsx';
import { Working } from '../../parts/Working.tsx';
import type { Rolled } from './play-sheet.ts';

function Throws(props: { throws: readonly Thrown[] }): JSX.Element {
  return (
    <div class="row combat-throws">
      <For each={props.throws}>
        {({ name, roll }) => (
          <span>
            <small>{name}</small> <Dice roll={roll} />
          </span>
        )}
      </For>
    </div>
  );
}

/** Takes real dice one throw at a time, and only the throws that the rule turns out to need. */
function TypeDice(props: {
  procedure: Procedure<unknown>;
  onDone: (rolls: readonly Roll[]) => void;
  onClose: () => void;
}): JSX.Element {
  const [throws, setThrows] = createSignal<readonly Thrown[]>([]);
  const wanted = createMemo(() => {
    const state = advance(
      props.procedure,
      throws().map(({ roll }) => roll.total),
    );
    return state.done ? undefined : state.value;
  });
  const take = (thrown: Thrown): void => {
    setThrows([...throws(), thrown]);
    if (!wanted()) props.onDone(throws().map(({ roll }) => roll));
  };
  return (
    <Dialog title="Your dice" onClose={props.onClose}>
      <Show when={throws().length > 0}>
        <div class="row spread">
          <Throws throws={throws()} />
          <button type="button" class="quiet" onClick={() => setThrows(throws().slice(0, -1))}>
            Back
          </button>
        </div>
      </Show>
      <Show when={wanted()} keyed>
        {({ name, count }) => (
          <>
            <h3 class="combat-wanted" tabIndex={-1} ref={(heading) => queueMicrotask(() => heading.focus())}>
              {name}: {count === 1 ? 'one die' : `${count} dice`}, unmodified
            </h3>
            <DicePad label={name} count={count} onRoll={(roll) => take({ name, roll })} />
          </>
        )}
      </Show>
    </Dialog>
  );
}

function undo(logged: LoggedRoll): void {
  void logged.undo().then(() => logged.stands() || announce('Undid the roll'));
}

/** The two ways to get dice, and what they came to. `onRoll` is given the typed ones, if any. */
export function RollCard(props: {
  procedure: Procedure<unknown>;
  rolled: Rolled | undefined;
  onRoll: (typed: readonly Roll[]) => Promise<void>;
}): JSX.Element {
  const [typing, setTyping] = createSignal(false);
  let card: HTMLElement | undefined;
  let busy = false;
  const roll = (typed: readonly Roll[]): void => {
    if (busy) return;
    busy = true;
    setTyping(false);
    props
      .onRoll(typed)
      .then(() => card?.scrollIntoView({ block: 'nearest' }), complain)
      .finally(() => (busy = false));
  };
  return (
    <section class="card combat-roll" aria-label="Roll" ref={(element) => (card = element)}>
      <div class="row no-print">
        <SubmitButton class="primary" onClick={() => roll([])}>
          {props.rolled ? 'Roll again' : 'Roll'}
        </SubmitButton>
        <SubmitButton onClick={() => setTyping(true)}>Type dice</SubmitButton>
        <Show when={props.rolled?.logged?.isLatest() && props.rolled.logged}>
          {(logged) => (
            <button type="button" class="quiet" aria-label="Undo this roll" onClick={() => undo(logged())}>
              <Icon name="undo" />
              Undo
            </button>
          )}
        </Show>
      </div>
      <div class="stack tight combat-verdict" role="status">
        <Show when={props.rolled} keyed>
          {({ verdict, throws, loggedIn }) => (
            <>
              <p class="big">{verdict.headline}</p>
              <For each={verdict.sentences}>{(sentence) => <p>{sentence}</p>}</For>
              <For each={verdict.reminders}>{(reminder) => <small>{reminder}</small>}</For>
              <Throws throws={throws} />
              <Show when={verdict.working.length > 0}>
                <Working lines={verdict.working} />
              </Show>
              <small>
                <Show when={loggedIn} fallback="Not logged: no saved campaign is open.">
                  Logged in{' '}
                  <a href="#/log" class="user-text">
                    {loggedIn}
                  </a>
                  .
                </Show>
              </small>
            </>
          )}
        </Show>
      </div>
      <Show when={typing()}>
        <TypeDice procedure={props.procedure} onDone={roll} onClose={() => setTyping(false)} />
      </Show>
    </section>
  );
}
