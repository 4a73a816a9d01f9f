import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { isSlotByHand, slotsOf } from '../../../campaign/slots.ts';
import { rollTheRest } from '../../../campaign/steps.ts';
import { closeTurn, hasUnrolled, openSteps, staleSteps } from '../../../campaign/turn.ts';
import { stepsText } from '../../../campaign/words.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { useQuery } from '../../parts/query.ts';
import { useSheet } from './context.ts';

/** The two taps of a plain turn. */
export function ActionBar(): JSX.Element {
  const game = useGame();
  const { campaign, record, turn, editable, midway, act } = useSheet();
  const query = useQuery();
  // The turn that the question is about: should the campaign move on meanwhile, the question goes away.
  const [askedOn, setAskedOn] = createSignal<string>();
  const unrolled = createMemo(() => hasUnrolled(campaign()));
  const hasTables = (): boolean => slotsOf(campaign(), record()).some((slot) => !isSlotByHand(game, slot));
  const skipped = (): string => stepsText(game, openSteps(campaign()));
  const stale = (): string => stepsText(game, staleSteps(campaign()));
  let next: HTMLButtonElement | undefined;
  const end = (): void => {
    setAskedOn(undefined);
    act(closeTurn(turn()));
  };
  const finish = (): void => {
    if (!skipped() && !stale() && !midway()) end();
    else setAskedOn(turn());
  };
  const roll = (): void => {
    act(rollTheRest(turn()));
    next?.focus({ preventScroll: true });
  };
  return (
    <>
      <Show when={record() !== campaign().current}>
        <div class="action-bar">
          <button type="button" class="primary" onClick={() => query.set({ turn: undefined })}>
            Back to {turnText(campaign().current.turn)}
          </button>
        </div>
      </Show>
      <Show when={editable()}>
        <div class="action-bar">
          <Show when={hasTables()}>
            <button type="button" classList={{ primary: unrolled() }} disabled={!unrolled()} onClick={roll}>
              Roll the rest
            </button>
          </Show>
          <button
            ref={(button) => (next = button)}
            type="button"
            classList={{ primary: !unrolled() }}
            onClick={finish}
          >
            {turn() === record().settings.last ? 'End campaign' : 'Next turn'}
          </button>
        </div>
      </Show>
      <Show when={askedOn() === turn()}>
        <Dialog title={`End ${turnText(turn())}?`} onClose={() => setAskedOn(undefined)}>
          <Show when={skipped()}>
            <p>Not rolled or done: {skipped()}. The log will say so.</p>
          </Show>
          <Show when={stale()}>
            <p>Resting on something that has changed: {stale()}. The log will say so.</p>
          </Show>
          <Show when={midway()}>
            <p>The sequence of play stands at {midway()}.</p>
          </Show>
          <div class="fields">
            <button type="button" onClick={end}>
              End it anyway
            </button>
            <button type="button" class="primary" onClick={() => setAskedOn(undefined)}>
              Stay on this turn
            </button>
          </div>
        </Dialog>
      </Show>
    </>
  );
}
