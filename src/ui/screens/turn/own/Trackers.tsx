import { createMemo, For, Show, type JSX } from 'solid-js';
import { trackerText } from '../../../../campaign/own/words.ts';
import {
  addToTracker,
  dropTracker,
  MAX_COUNT,
  renameTracker,
  trackersOn,
  type Tracker,
} from '../../../../campaign/own/trackers.ts';
import { turnText } from '../../../../ocs/calendar.ts';
import { Dialog } from '../../../parts/Dialog.tsx';
import { DialogButton } from '../../../parts/DialogButton.tsx';
import { Stepper } from '../../../parts/Field.tsx';
import { Section } from '../../../parts/Page.tsx';
import { PromptDialog } from '../../../parts/PromptDialog.tsx';
import { Working } from '../../../parts/Working.tsx';
import { useSheet } from '../context.ts';
import '../play.css';

function History(props: { tracker: Tracker; onClose: () => void }): JSX.Element {
  const { live, turn, editable, draftKey, act } = useSheet();
  return (
    <Dialog title={props.tracker.name} onClose={props.onClose}>
      <Working
        lines={props.tracker.history
          .map(({ event, total }) => ({
            label: `${turnText(event.turn)}: ${trackerText(event)}`,
            value: total,
          }))
          .reverse()}
      />
      <Show when={editable()}>
        <div class="row spread">
          <DialogButton text="Rename">
            {(close) => (
              <PromptDialog
                draft={draftKey(`rename.${props.tracker.name}`)}
                title="Rename the count"
                label="Name"
                initial={props.tracker.name}
                submit="Rename it"
                onSubmit={(name) => live.dispatch(renameTracker(turn(), props.tracker.name, name))}
                onClose={close}
              />
            )}
          </DialogButton>
          <button type="button" class="danger" onClick={() => act(dropTracker(turn(), props.tracker.name))}>
            Stop tracking it
          </button>
        </div>
      </Show>
    </Dialog>
  );
}

function Row(props: { tracker: Tracker }): JSX.Element {
  const { turn, editable, act } = useSheet();
  return (
    <div class="tracker">
      <DialogButton
        class="quiet user-text"
        text={props.tracker.name}
        label={`History of ${props.tracker.name}`}
      >
        {(close) => <History tracker={props.tracker} onClose={close} />}
      </DialogButton>
      <Show when={editable()} fallback={<b class="big">{props.tracker.value}</b>}>
        <Stepper
          label={props.tracker.name}
          hideLabel
          decimals
          whenDone
          min={-MAX_COUNT}
          max={MAX_COUNT}
          value={props.tracker.value}
          onChange={(value) => act(addToTracker(turn(), props.tracker.name, value - props.tracker.value))}
        />
      </Show>
    </div>
  );
}

/** The player's own counts. A name opens its history. */
export default function Trackers(): JSX.Element {
  const { campaign, record } = useSheet();
  const trackers = createMemo(() => trackersOn(campaign(), record()));
  return (
    <Show when={trackers().length > 0}>
      <Section title="Trackers" class="trackers">
        {/* Keyed by name, so that a row keeps its focus when the campaign is folded again. */}
        <For each={trackers().map(({ name }) => name)}>
          {(name) => (
            <Show when={trackers().find((one) => one.name === name)}>{(one) => <Row tracker={one()} />}</Show>
          )}
        </For>
      </Section>
    </Show>
  );
}
