import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { isSlotByHand, ownerOfKey, slotsOf, type Slot } from '../../../campaign/steps/slots.ts';
import { rollSlots, rollTheRest } from '../../../campaign/steps/roll.ts';
import { closeTurn, hasUnrolled, openSteps, staleSteps } from '../../../campaign/turn.ts';
import { stepsText } from '../../../campaign/words.ts';
import { listText } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { useGame } from '../../game/GameContext.tsx';
import { showsSide } from '../../game/my-side.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { useQuery } from '../../parts/query.ts';
import { useSheet } from './context.ts';

/** The two taps of a plain turn, and between them those of the sequence of play. */
export function ActionBar(): JSX.Element {
  const game = useGame();
  const { campaign, record, turn, editable, onward, act } = useSheet();
  const midway = (): string | undefined => onward()?.from;
  const query = useQuery();
  // The turn that the question is about: should the campaign move on meanwhile, the question goes away.
  const [askedOn, setAskedOn] = createSignal<string>();
  const isMine = ({ step }: Slot): boolean => showsSide(step?.side);
  const unrolled = createMemo(() => hasUnrolled(campaign(), isMine));
  const ownerOf = (step: string): string | undefined => ownerOfKey(game, step);
  const shown = (steps: readonly string[]): string[] => steps.filter((step) => showsSide(ownerOf(step)));
  // The sides that this device does not show, and whose steps the end of the turn would pass over.
  const unfinished = (): string => {
    const owners = [...openSteps(campaign()), ...staleSteps(campaign())].map(ownerOf);
    return listText(
      game.sides.filter(({ id }) => owners.includes(id) && !showsSide(id)).map(({ name }) => name),
    );
  };
  const hasTables = (): boolean => slotsOf(campaign(), record()).some((slot) => !isSlotByHand(game, slot));
  const skipped = (): string => stepsText(game, shown(openSteps(campaign())));
  const stale = (): string => stepsText(game, shown(staleSteps(campaign())));
  let next: HTMLButtonElement | undefined;
  const endLabel = (): string => (turn() === record().settings.last ? 'End campaign' : 'Next turn');
  const end = (): void => {
    setAskedOn(undefined);
    act(closeTurn(turn()));
  };
  const finish = (): void => {
    if (!skipped() && !stale() && !unfinished() && !midway()) end();
    else setAskedOn(turn());
  };
  const goOn = (): void => {
    const step = onward();
    if (step) {
      act(step.command);
      window.scrollTo(0, 0);
    } else finish();
  };
  const roll = (): void => {
    act(rollSlots(turn(), (slot) => (isMine(slot) ? {} : undefined)));
    next?.focus({ preventScroll: true });
  };
  const rollAll = (): void => {
    setAskedOn(undefined);
    act(rollTheRest(turn()));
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
        <div class="action-bar turn-actions">
          <Show when={hasTables()}>
            <button type="button" classList={{ primary: unrolled() }} disabled={!unrolled()} onClick={roll}>
              Roll the rest
            </button>
          </Show>
          <Show when={onward()}>
            <button type="button" class="quiet" onClick={finish}>
              {endLabel()}
            </button>
          </Show>
          <button
            ref={(button) => (next = button)}
            type="button"
            classList={{ primary: !unrolled() }}
            onClick={goOn}
          >
            <Show when={onward()} fallback={endLabel()}>
              {(step) => <>Next: {step().label}</>}
            </Show>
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
          <Show when={unfinished()}>
            <p>The {unfinished()} side has not finished its admin phase. The log will say so.</p>
            <Show when={hasUnrolled(campaign(), (slot) => !isMine(slot))}>
              <button type="button" onClick={rollAll}>
                Roll for them too
              </button>
            </Show>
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
