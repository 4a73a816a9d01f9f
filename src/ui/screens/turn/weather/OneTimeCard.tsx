import { Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import {
  isHit,
  MAX_ONE_TIME_DICE,
  parseFaces,
  settleOneTime,
  type OneTime,
  type Settlement,
} from '../../../../campaign/weather/one-time.ts';
import { awaitedText, oneTimeText, zonesText } from '../../../../campaign/words.ts';
import { listText } from '../../../../kernel/text.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { Dice } from '../../../parts/Dice.tsx';
import { DialogButton } from '../../../parts/DialogButton.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { Stepper } from '../../../parts/Field.tsx';
import { Disclosure } from '../../../parts/Page.tsx';
import { PromptDialog } from '../../../parts/PromptDialog.tsx';
import { SubmitButton } from '../../../parts/SubmitButton.tsx';
import { useSheet } from '../context.ts';
import { Changed } from '../Step.tsx';

/** `no. 3 and no. 9`: which of the dice hit. */
const hitPlaces = ({ rule, result }: OneTime): string =>
  listText((result?.roll?.faces ?? []).flatMap((face, i) => (isHit(rule, face) ? `no.\u00a0${i + 1}` : [])));

/** A weather rule that strikes once, on the turn when it does. It starts folded, and its line says what is due. */
export default function OneTimeCard(props: { due: OneTime }): JSX.Element {
  const game = useGame();
  const { live, turn, editable, draftKey, act } = useSheet();
  const [count, setCount] = createDraft(
    () => draftKey(`count.${props.due.rule.id}.${props.due.zone}`),
    v.number(),
    0,
  );
  const command = (settlement: Settlement): ReturnType<typeof settleOneTime> =>
    settleOneTime(turn(), props.due.zone, props.due.rule.id, settlement);
  const title = (): string =>
    props.due.rule.name + (game.zones.length > 1 ? `, ${zonesText(game, [props.due.zone])}` : '');
  const awaited = (): string => awaitedText(game, props.due.rule.id);
  const useFaces = (text: string): Promise<void> =>
    live.dispatch(command({ typed: parseFaces(text, count()) }));
  return (
    <div class="one-time" classList={{ due: !props.due.result }} role="group" aria-label={title()}>
      <Disclosure
        summary={
          <span>
            <b>{title()}:</b> {props.due.result ? oneTimeText(game, props.due.result) : 'due this turn'}
          </span>
        }
      >
        <div class="one-time-rule">
          <p>
            {props.due.rule.effect} <small>{props.due.rule.rule}</small>
          </p>
          <Show when={editable() && !props.due.result && !props.due.rule.die}>
            <button type="button" onClick={() => act(command({ outcome: 'done' }))}>
              Done
            </button>
          </Show>
        </div>
        <Show when={props.due.result?.roll}>
          {(roll) => (
            <>
              <Dice roll={roll()} />
              <Show when={hitPlaces(props.due)}>
                {(places) => (
                  <p>
                    Count your counters off in a fixed order, such as north to south. Hit: <b>{places()}</b>.
                  </p>
                )}
              </Show>
            </>
          )}
        </Show>
        <Show when={editable() && !props.due.result}>
          <Show when={props.due.early}>
            <p>
              One source also wants an earlier {awaited()} turn, and this campaign has had none here. The
              booklet does not ask for one.{' '}
              {!props.due.canWait && `No ${awaited()} can come any more this year.`}
            </p>
          </Show>
          <Show when={props.due.rule.die}>
            {(die) => (
              <Stepper
                label={`How many ${die().each}s?`}
                value={count()}
                min={0}
                max={MAX_ONE_TIME_DICE}
                onChange={setCount}
              />
            )}
          </Show>
          <div class="row">
            <Show when={props.due.rule.die}>
              <SubmitButton disabled={count() === 0} onClick={() => act(command({ count: count() }))}>
                Roll
              </SubmitButton>
              <DialogButton class="quiet" text="Type dice">
                {(close) => (
                  <PromptDialog
                    draft={draftKey(`dice.${title()}`)}
                    title={title()}
                    label="Each die, such as 1 4 4 6"
                    initial=""
                    submit="Use these dice"
                    onSubmit={useFaces}
                    onClose={close}
                  />
                )}
              </DialogButton>
              <button type="button" class="quiet" onClick={() => act(command({ outcome: 'skipped' }))}>
                Skip
              </button>
            </Show>
            <Show when={props.due.canWait}>
              <button type="button" class="quiet" onClick={() => act(command({ outcome: 'postponed' }))}>
                Wait for {awaited()}
              </button>
            </Show>
          </div>
        </Show>
      </Disclosure>
      <Changed about={({ event }) => event === props.due.result}>
        <button type="button" onClick={() => act(command({ outcome: 'withdrawn' }))}>
          Take it back
        </button>
      </Changed>
    </div>
  );
}
