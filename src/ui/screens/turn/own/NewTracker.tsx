import { Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { MAX_COUNT, scenarioCounts, startTrackers } from '../../../../campaign/own/trackers.ts';
import { CommandForm } from '../../../parts/CommandForm.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { Stepper, TextField } from '../../../parts/Field.tsx';
import { Working } from '../../../parts/Working.tsx';
import { useSheet } from '../context.ts';

const COUNT = v.object({ name: v.string(), value: v.number() });

/** Starts a count of the player's own, or those that the scenario gives. */
export default function NewTracker(props: { onClose: () => void }): JSX.Element {
  const { live, campaign, turn, draftKey, act } = useSheet();
  const [count, setCount, clear] = createDraft(draftKey('tracker'), COUNT, { name: '', value: 0 });
  const offered = scenarioCounts(untrack(campaign));
  const takeOffered = (): void => {
    act(startTrackers(turn(), offered));
    props.onClose();
  };
  const finish = (): void => {
    props.onClose();
    clear();
  };
  return (
    <Dialog title="Track a count" onClose={props.onClose}>
      <CommandForm
        live={live}
        submit="Track it"
        command={() => startTrackers(turn(), [count()])}
        onDone={finish}
      >
        <div class="fields">
          <TextField
            label="Name"
            placeholder="VP"
            autofocus={offered.length === 0}
            value={count().name}
            onInput={(name) => setCount({ ...count(), name })}
          />
          <Stepper
            label="Starts at"
            decimals
            min={-MAX_COUNT}
            max={MAX_COUNT}
            value={count().value}
            onChange={(value) => setCount({ ...count(), value })}
          />
        </div>
      </CommandForm>
      <Show when={offered.length > 0}>
        <h3>The scenario starts with</h3>
        <Working lines={offered.map(({ name, value }) => ({ label: name, value }))} />
        <button type="button" onClick={takeOffered}>
          Track all of these
        </button>
      </Show>
    </Dialog>
  );
}
